package io.kerf.open;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A file that is not an archive. */
final class FileInput implements Input, Closeable {
    private final StoredFile stored;
    private final Compression compression;
    private @Nullable InputStream decoder;
    private @Nullable Bzip2Block bzip2;

    FileInput(StoredFile stored) {
        this.stored = stored;
        // As in Spark, a file of no bytes is empty whatever its name.
        compression = stored.file().length() == 0 ? Compression.NONE : Compression.of(name());
    }

    @Override
    public String name() {
        return stored.file().path();
    }

    @Override
    public long modificationTime() {
        return stored.file().modificationTime();
    }

    @Override
    public long length() {
        return compression == Compression.NONE ? stored.file().length() : -1;
    }

    @Override
    public Access access() {
        return compression.access();
    }

    boolean canBeginIn(long start, long end) throws IOException {
        return start == 0 || access() != Access.BLOCKS || Bzip2Stream.hasBlockIn(stored, start, end);
    }

    @Override
    public PlainStream from(long cut) throws IOException {
        close();
        if (compression == Compression.NONE) {
            return new Uncompressed(stored, cut);
        }
        if (compression == Compression.BZIP2) {
            bzip2 = bzip2 == null ? new Bzip2Block() : bzip2;
            Bzip2Stream blocks = new Bzip2Stream(stored, cut, bzip2);
            return new Decoded(name(), compression.toString(), () -> blocks, blocks::distanceTo);
        }
        if (cut != 0) {
            throw new IllegalArgumentException(name() + " can only be read from its start");
        }
        PlainStream plain = Decoded.of(name(), compression, stored.streamFrom(0));
        decoder = plain;
        return plain;
    }

    @Override
    public void close() throws IOException {
        if (decoder != null) {
            decoder.close();
        }
    }

    private static final class Uncompressed extends PlainStream {
        private final StoredFile stored;
        private final long start;
        private long position;

        Uncompressed(StoredFile stored, long cut) {
            this.stored = stored;
            start = Math.min(cut, stored.file().length());
            position = start;
        }

        @Override
        protected int readSome(byte[] into, int offset, int length) throws IOException {
            int count = stored.read(position, into, offset, length);
            position += Math.max(0, count);
            return count;
        }

        @Override
        public long skip(long count) {
            long skipped = Math.max(0, Math.min(count, stored.file().length() - position));
            position += skipped;
            return skipped;
        }

        @Override
        public long distanceTo(long cut) {
            return Math.min(cut, stored.file().length()) - start;
        }
    }
}
