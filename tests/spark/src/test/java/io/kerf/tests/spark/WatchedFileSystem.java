package io.kerf.tests.spark;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Local files under the scheme {@code watched}, read slowly, with a count of bytes and of open streams. */
public final class WatchedFileSystem extends RawLocalFileSystem {
    static final AtomicInteger OPEN = new AtomicInteger();
    static final AtomicLong BYTES = new AtomicLong();

    @Override
    public URI getUri() {
        return URI.create("watched:///");
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        FSDataInputStream in = super.open(path, bufferSize);
        OPEN.incrementAndGet();
        return new FSDataInputStream(new FSInputStream() {
            @Override
            public int read(byte[] bytes, int start, int length) throws IOException {
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
                int count = in.read(bytes, start, Math.min(length, 1 << 15));
                BYTES.addAndGet(count);
                return count;
            }

            @Override
            public int read() throws IOException {
                return in.read();
            }

            @Override
            public void seek(long position) throws IOException {
                in.seek(position);
            }

            @Override
            public long getPos() throws IOException {
                return in.getPos();
            }

            @Override
            public boolean seekToNewSource(long position) {
                return false;
            }

            @Override
            public void close() throws IOException {
                in.close();
                OPEN.decrementAndGet();
            }
        });
    }
}
