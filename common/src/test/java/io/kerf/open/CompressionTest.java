package io.kerf.open;

import static io.kerf.open.Samples.encode;
import static io.kerf.open.Samples.join;
import static io.kerf.open.Samples.noise;
import static io.kerf.open.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import io.kerf.KerfException;
import io.kerf.open.Input.Access;
import io.kerf.open.Samples.Encoder;
import io.kerf.plan.SimulatedFileSystem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.lz4.LZ4FrameOutputStream.BLOCKSIZE;
import net.jpountz.lz4.LZ4FrameOutputStream.FLG.Bits;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorOutputStream.Parameters;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.xerial.snappy.SnappyFramedOutputStream;

/** One suite that every codec must pass, against other implementations. */
class CompressionTest {
    private static final CompressionCodecFactory HADOOP = new CompressionCodecFactory(new Configuration());

    private final SimulatedFileSystem fs = SimulatedFileSystem.create();

    /**
     * @param checked whether the format has a checksum
     * @param cleanEnds the lengths at which a cut cannot be noticed, as the format has no end mark
     */
    record Writer(String path, Encoder encoder, boolean checked, List<Integer> cleanEnds) {
        Writer(String path, Encoder encoder, boolean checked) {
            this(path, encoder, checked, List.of());
        }

        static Writer hadoop(String path, boolean checked) {
            return new Writer(path, codec(path)::createOutputStream, checked);
        }

        @Override
        public String toString() {
            return path;
        }
    }

    static List<Writer> writers() {
        GzipParameters described = new GzipParameters();
        described.setFileName("name.txt");
        described.setComment("comment");
        described.setHeaderCRC(true);
        return List.of(
                Writer.hadoop("/hadoop.gz", true),
                Writer.hadoop("/hadoop.bz2", true),
                Writer.hadoop("/hadoop.deflate", false),
                Writer.hadoop("/hadoop.lz4", false),
                Writer.hadoop("/hadoop.snappy", false),
                new Writer("/tool.GZ", out -> new GzipCompressorOutputStream(out, described), true),
                new Writer("/tool.Bz2", out -> new BZip2CompressorOutputStream(out, 1), true),
                new Writer("/tool.zst", out -> new ZstdOutputStream(out).setChecksum(true), true),
                new Writer(
                        "/tool.lz4",
                        out -> new LZ4FrameOutputStream(
                                out, BLOCKSIZE.SIZE_64KB, Bits.BLOCK_INDEPENDENCE, Bits.CONTENT_CHECKSUM),
                        true),
                new Writer("/tool.snappy", SnappyFramedOutputStream::new, false, List.of(4, 5, 6, 7, 8, 9, 10)));
    }

    @ParameterizedTest
    @MethodSource("writers")
    void readsWhatOthersWrite(Writer writer) throws IOException {
        for (byte[] plain : List.of(text(0), text(1), text(300_000), noise(70_000), new byte[300_000])) {
            assertThat(read(writer.path, encode(writer.encoder, plain))).isEqualTo(plain);
        }
    }

    @ParameterizedTest
    @MethodSource("writers")
    void readsFilesThatWereConcatenated(Writer writer) throws IOException {
        byte[] stored = join(
                encode(writer.encoder, text(5000)), encode(writer.encoder, text(0)), encode(writer.encoder, text(70)));
        assertThat(read(writer.path, stored)).isEqualTo(join(text(5000), text(70)));
    }

    @ParameterizedTest
    @MethodSource("writers")
    void aFileCutAnywhereInItsFirstOrSecondMemberIsAnError(Writer writer) throws IOException {
        byte[] member = encode(writer.encoder, text(150));
        for (int length = 1; length < member.length; length++) {
            byte[] cut = Arrays.copyOf(member, length);
            for (byte[] stored :
                    writer.cleanEnds.contains(length) ? List.<byte[]>of() : List.of(cut, join(member, cut))) {
                assertThatThrownBy(() -> read(writer.path, stored), "%d of %d bytes", stored.length, member.length)
                        .isInstanceOf(KerfException.class)
                        .hasMessageContainingAll(writer.path, "truncated");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("writers")
    void aFlippedBitGivesAnErrorOrTheRightBytes(Writer writer) throws IOException {
        byte[] plain = text(150);
        byte[] sound = encode(writer.encoder, plain);
        for (int bit = 0; bit < sound.length * 8; bit += 3) {
            byte[] stored = sound.clone();
            stored[bit / 8] ^= (byte) (1 << bit % 8);
            try {
                byte[] read = read(writer.path, stored);
                assertThat(!writer.checked || Arrays.equals(read, plain))
                        .as("bit %d", bit)
                        .isTrue();
            } catch (KerfException e) {
                assertThat(e).hasMessageContaining(writer.path);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("writers")
    void textThatIsNotCompressedIsAnError(Writer writer) throws IOException {
        for (byte[] stored : List.of(text(1000), join(encode(writer.encoder, text(9)), text(1000)))) {
            assertThatThrownBy(() -> read(writer.path, stored))
                    .isInstanceOf(KerfException.class)
                    .hasMessageContaining(writer.path);
        }
    }

    @ParameterizedTest
    @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
    void othersReadWhatKerfWrites(Compression compression) throws IOException {
        String path = "/out" + compression.extension();
        for (byte[] plain : List.of(text(0), text(600_000), noise(300_000))) {
            byte[] stored = encode(compression::compress, plain);
            InputStream bytes = new ByteArrayInputStream(stored);
            try (InputStream in = compression == Compression.ZSTD
                    ? new ZstdInputStream(bytes)
                    : codec(path).createInputStream(bytes)) {
                assertThat(in.readAllBytes()).isEqualTo(plain);
            }
            assertThat(read(path, stored)).isEqualTo(plain);
        }
    }

    @Test
    void zerosAfterGzipAndBzip2ArePadding() throws IOException {
        for (Compression compression : List.of(Compression.GZIP, Compression.BZIP2)) {
            byte[] stored = join(encode(compression::compress, text(99)), new byte[20_000]);
            assertThat(read("/a" + compression.extension(), stored)).isEqualTo(text(99));
        }
    }

    @Test
    void deflateMayLackTheZlibWrapper() throws IOException {
        try (Deflater bare = new Deflater(6, true)) {
            assertThat(read("/a.deflate", encode(out -> new DeflaterOutputStream(out, bare), text(9000))))
                    .isEqualTo(text(9000));
        }
    }

    @Test
    void lz4BlocksMayReferToEarlierOnes() throws IOException {
        byte[] unit = noise(20_000);
        byte[] plain =
                join(noise(65_536), Arrays.copyOfRange(noise(65_536), 30_000, 65_536), unit, unit, unit, text(9));
        Parameters linked = new Parameters(FramedLZ4CompressorOutputStream.BlockSize.K64, true, true, true);
        byte[] stored = encode(out -> new FramedLZ4CompressorOutputStream(out, linked), plain);
        assertThat(stored.length).isLessThan(100_000);
        assertThat(read("/a.lz4", stored)).isEqualTo(plain);
    }

    @Test
    void zstdMayHaveSkippableFramesAndSingleSegments() throws IOException {
        byte[] skippable = HexFormat.of().parseHex("502a4d1802000000abcd");
        byte[] stored = join(skippable, Zstd.compress(text(10)), Zstd.compress(text(400_000)), skippable);
        assertThat(read("/a.zst", stored)).isEqualTo(join(text(10), text(400_000)));
    }

    @Test
    void aZstdWindowPastTheLimitIsRefusedWithTheRemedy() throws IOException {
        byte[] stored = encode(out -> new ZstdOutputStream(out).setLong(24), text(1000));
        assertThatThrownBy(() -> read("/a.zst", stored)).hasMessageContainingAll("/a.zst", "16 MiB", "--long");
    }

    @Test
    void theNameSaysWhereReadingCanBegin() {
        assertThat(List.of("a", "a.gzip.txt")).map(Compression::access).containsOnly(Access.BYTES);
        assertThat(Compression.access("a.txt.BZ2")).isEqualTo(Access.BLOCKS);
        assertThat(List.of("a.gz", "a.zst", "a.ZIP", "a.tar", "a.tgz", "a.tar.bz2"))
                .map(Compression::access)
                .containsOnly(Access.STREAM);
    }

    private static CompressionCodec codec(String path) {
        return HADOOP.getCodec(new Path(path));
    }

    private byte[] read(String path, byte[] stored) throws IOException {
        return Samples.read(fs, path, stored).get(path);
    }
}
