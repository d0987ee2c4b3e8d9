package io.kerf.open;

import static io.kerf.open.Samples.encode;
import static io.kerf.open.Samples.join;
import static io.kerf.open.Samples.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.plan.SimulatedFileSystem;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.junit.jupiter.api.Test;

class Bzip2Test {
    private final SimulatedFileSystem fs = SimulatedFileSystem.create();

    @Test
    void slicesOfAnySizeGiveEveryByteOnce() throws IOException {
        byte[] stored = join(bzip2(text(0)), bzip2(text(40)), bzip2(text(0)), bzip2(text(90)), bzip2(text(7)));
        for (int size = 1; size <= stored.length; size++) {
            assertThat(join(pieces(stored, size).toArray(byte[][]::new))).isEqualTo(join(text(40), text(90), text(7)));
        }
    }

    @Test
    void blocksThatDoNotStartOnAByteGoToDifferentSlices() throws IOException {
        byte[] stored = bzip2(text(650_000));
        for (int size : List.of(97, 4096, 30_000)) {
            List<byte[]> pieces = pieces(stored, size);
            assertThat(pieces).hasSizeBetween(4, 7);
            assertThat(join(pieces.toArray(byte[][]::new))).isEqualTo(text(650_000));
        }
    }

    @Test
    void damageToAnyBlockFailsSomeSlice() throws IOException {
        byte[] sound = bzip2(text(350_000));
        for (int at = 1000; at < sound.length; at += sound.length / 8) {
            byte[] flipped = sound.clone();
            flipped[at] ^= 4;
            for (byte[] stored : List.of(flipped, Arrays.copyOf(sound, at))) {
                assertThatThrownBy(() -> pieces(stored, 5000))
                        .isInstanceOf(KerfException.class)
                        .hasMessageContaining("/a.bz2");
            }
        }
    }

    /** A block lists the bytes that it uses as bits, and these spell the mark that starts a block. */
    @Test
    void aMarkInsideABlockIsNotTakenForOne() throws IOException {
        ByteArrayOutputStream alphabet = new ByteArrayOutputStream();
        for (int bit = 0; bit < 48; bit++) {
            if ((0x314159265359L >> (47 - bit) & 1) == 1) {
                alphabet.write(bit);
            }
        }
        byte[] plain = alphabet.toByteArray();
        byte[] stored = join(bzip2(plain), bzip2(plain));
        for (int size = 1; size < stored.length; size++) {
            assertThat(join(pieces(stored, size).toArray(byte[][]::new))).isEqualTo(join(plain, plain));
        }
    }

    @Test
    void runsAndRepeatsOfEveryLengthSurvive() throws IOException {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            ByteArrayOutputStream unit = new ByteArrayOutputStream();
            for (int runs = 1 + random.nextInt(12); runs > 0; runs--) {
                byte[] run = new byte[1 + random.nextInt(random.nextBoolean() ? 6 : 520)];
                Arrays.fill(run, (byte) random.nextInt(4));
                unit.writeBytes(run);
            }
            byte[] plain = unit.toString(UTF_8)
                    .repeat(1 + random.nextInt(1 << round % 8))
                    .getBytes(UTF_8);
            assertThat(pieces(bzip2(plain), Integer.MAX_VALUE)).containsExactly(plain);
        }
    }

    @Test
    void readsTheScrambledBlocksThatHadoopWritesForRepetitiveText() throws IOException {
        BZip2Codec codec = new BZip2Codec();
        codec.setConf(new Configuration());
        byte[] plain = "the same line\n".repeat(25_000).getBytes(UTF_8);
        byte[] stored = encode(codec::createOutputStream, plain);
        assertThat(stored[14] & 0x80).as("the scrambled flag").isNotZero();
        assertThat(pieces(stored, Integer.MAX_VALUE)).containsExactly(plain);
    }

    private static byte[] bzip2(byte[] plain) throws IOException {
        return encode(out -> new BZip2CompressorOutputStream(out, 1), plain);
    }

    /** The plain bytes of each slice that has an input. */
    private List<byte[]> pieces(byte[] stored, int size) throws IOException {
        SourceFile file = fs.put("/a.bz2", stored);
        List<Slice> slices = new ArrayList<>();
        for (long at = 0; at < stored.length; at += size) {
            slices.add(new Slice(file, at, Math.min(stored.length, at + size)));
        }
        List<byte[]> pieces = new ArrayList<>();
        try (Inputs inputs = new Inputs(slices, fs.getConf(), false)) {
            for (Input input = inputs.next(); input != null; input = inputs.next()) {
                long end = inputs.slice().end();
                PlainStream plain = input.from(inputs.slice().start());
                ByteArrayOutputStream piece = new ByteArrayOutputStream();
                while (plain.distanceTo(end) == Long.MAX_VALUE) {
                    piece.writeBytes(plain.readNBytes(1000));
                }
                pieces.add(Arrays.copyOf(piece.toByteArray(), (int) plain.distanceTo(end)));
            }
        }
        return pieces;
    }
}
