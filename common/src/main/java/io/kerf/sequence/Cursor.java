package io.kerf.sequence;

import io.kerf.open.Input;
import io.kerf.open.Input.Access;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.hadoop.fs.FSInputStream;

/**
 * An input as the stream that Hadoop's reader takes. That reader would take an EOFException inside a block for the end
 * of the file, so running out of bytes is an unchecked exception here.
 */
final class Cursor extends FSInputStream {
    /** How far back a stream that cannot seek can be rewound, which is enough to peek at a record's start. */
    private static final int KEPT = 64;

    private final Input input;
    private final byte[] buffer;
    private InputStream in;
    /** The offset of the buffer's start. */
    private long origin;

    private int position;
    private int limit;

    Cursor(Input input) throws IOException {
        this.input = input;
        buffer = new byte[(int) (KEPT + (input.length() < 0 ? 64 << 10 : Math.min(64 << 10, input.length() + 1)))];
        in = input.from(0);
    }

    boolean canSeek() {
        return input.access() == Access.BYTES;
    }

    boolean hasMore() throws IOException {
        if (position == limit) {
            int kept = Math.min(KEPT, limit);
            System.arraycopy(buffer, limit - kept, buffer, 0, kept);
            origin += limit - kept;
            position = kept;
            limit = kept + in.readNBytes(buffer, kept, buffer.length - kept);
        }
        return position < limit;
    }

    @Override
    public int read() throws IOException {
        require();
        return buffer[position++] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        require();
        int count = Math.min(length, limit - position);
        System.arraycopy(buffer, position, into, offset, count);
        position += count;
        return count;
    }

    @Override
    public void seek(long to) throws IOException {
        if (to < origin || (to > origin + limit && canSeek())) {
            if (to < 0 || to > input.length()) {
                throw new UncheckedIOException(new EOFException());
            }
            in = input.from(to);
            origin = to;
            limit = 0;
        }
        while (to > origin + limit) {
            position = limit;
            require();
        }
        position = (int) (to - origin);
    }

    @Override
    public long getPos() {
        return origin + position;
    }

    @Override
    public boolean seekToNewSource(long target) {
        return false;
    }

    private void require() throws IOException {
        if (!hasMore()) {
            throw new UncheckedIOException(new EOFException());
        }
    }
}
