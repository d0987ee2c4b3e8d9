package io.kerf.open;

import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.snappy.SnappyFramedInputStream;
import io.airlift.compress.snappy.SnappyHadoopStreams;
import io.airlift.compress.zstd.ZstdInputStream;
import io.airlift.compress.zstd.ZstdOutputStream;
import io.kerf.KerfException;
import io.kerf.open.Input.Access;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** The codecs. None needs a native library. */
public enum Compression {
    NONE(""),
    GZIP(".gz"),
    BZIP2(".bz2"),
    ZSTD(".zst"),
    LZ4(".lz4"),
    SNAPPY(".snappy"),
    DEFLATE(".deflate");

    private static final List<Compression> CODECS = List.of(GZIP, BZIP2, ZSTD, LZ4, SNAPPY, DEFLATE);
    private static final int BUFFER = 64 << 10;

    private final String extension;

    Compression(String extension) {
        this.extension = extension;
    }

    /** The codec that a file's name asks for. */
    public static Compression of(String path) {
        for (Compression codec : CODECS) {
            if (endsWith(path, codec.extension)) {
                return codec;
            }
        }
        return NONE;
    }

    public static Compression named(String name) {
        return Arrays.stream(values())
                .filter(codec -> codec.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new KerfException("There is no compression " + KerfException.quote(name)
                        + ". The choices are " + Arrays.toString(values()) + "."));
    }

    /** Where reading can begin in a file of this name, which may be an archive's. */
    public static Access access(String path) {
        return isArchive(path) ? Access.STREAM : of(path).access();
    }

    /** Whether the file of this name is read as its entries. */
    public static boolean isArchive(String path) {
        return Archive.isArchive(path);
    }

    /** With its dot; empty for NONE. */
    public String extension() {
        return extension;
    }

    /** Closing the result closes {@code out}. LZ4 and Snappy get Hadoop's framing, which the engines' own readers need. */
    public OutputStream compress(OutputStream out) throws IOException {
        return switch (this) {
            case NONE -> out;
            case GZIP -> new GZIPOutputStream(out, BUFFER);
            case BZIP2 -> new BZip2CompressorOutputStream(new BufferedOutputStream(out, BUFFER));
            case ZSTD -> new ZstdOutputStream(out);
            case LZ4 -> new Lz4HadoopStreams().createOutputStream(out);
            case SNAPPY -> new SnappyHadoopStreams().createOutputStream(out);
            case DEFLATE -> new DeflaterOutputStream(new BufferedOutputStream(out, BUFFER));
        };
    }

    /** Takes the framing of the codec's own tools, or Hadoop's. It may read from {@code in} at once. */
    public InputStream decompress(InputStream in) throws IOException {
        return switch (this) {
            case NONE -> in;
            case GZIP -> new Inflating(in, true);
            case BZIP2 -> new Bzip2Stream(in);
            case ZSTD -> new ZstdInputStream(new ZstdFrames(in));
            case LZ4, SNAPPY -> eitherFraming(new BufferedInputStream(in, BUFFER));
            case DEFLATE -> new Inflating(in, false);
        };
    }

    Access access() {
        return switch (this) {
            case NONE -> Access.BYTES;
            case BZIP2 -> Access.BLOCKS;
            default -> Access.STREAM;
        };
    }

    static boolean endsWith(String path, String extension) {
        return path.regionMatches(true, path.length() - extension.length(), extension, 0, extension.length());
    }

    private InputStream eitherFraming(BufferedInputStream in) throws IOException {
        in.mark(4);
        byte[] magic = in.readNBytes(4);
        in.reset();
        if (this == LZ4) {
            return Lz4Frames.startsWith(magic) ? new Lz4Frames(in) : new HadoopBlocks(in, new Lz4Decompressor());
        }
        return magic.length > 0 && magic[0] == (byte) 0xFF
                ? new SnappyFramedInputStream(in, true)
                : new HadoopBlocks(in, new SnappyDecompressor());
    }

    /** The name that users write. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
