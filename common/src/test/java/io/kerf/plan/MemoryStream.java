package io.kerf.plan;

import java.io.EOFException;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import org.apache.hadoop.fs.FSInputStream;

/** A file's bytes for the test file systems, in short reads and with a failure on demand. */
public final class MemoryStream extends FSInputStream {
    private final byte[] content;
    private final IntUnaryOperator longestReadAt;
    private final long failAt;
    private final AtomicInteger openStreams;
    private int position;
    private boolean closed;

    /** @param openStreams counts this stream until it is closed */
    public MemoryStream(byte[] content, IntUnaryOperator longestReadAt, long failAt, AtomicInteger openStreams) {
        this.content = content;
        this.longestReadAt = longestReadAt;
        this.failAt = failAt;
        this.openStreams = openStreams;
        openStreams.incrementAndGet();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (position >= failAt) {
            throw new IOException("the wire broke");
        } else if (position == content.length) {
            return -1;
        }
        int left = (int) Math.min(content.length, failAt) - position;
        int count = Math.min(Math.min(length, left), longestReadAt.applyAsInt(position));
        System.arraycopy(content, position, into, offset, count);
        position += count;
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    /** As in HDFS, a seek past the end fails. */
    @Override
    public void seek(long to) throws IOException {
        if (to > content.length) {
            throw new EOFException();
        }
        position = (int) to;
    }

    @Override
    public long getPos() {
        return position;
    }

    @Override
    public boolean seekToNewSource(long target) {
        return false;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            openStreams.decrementAndGet();
        }
    }
}
