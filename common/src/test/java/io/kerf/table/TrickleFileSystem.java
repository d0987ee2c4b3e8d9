package io.kerf.table;

import io.kerf.plan.SourceFile;
import java.io.EOFException;
import java.io.IOException;
import java.net.URI;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Files in memory whose streams give short reads. One whose name starts with "failing" throws at its end. */
public final class TrickleFileSystem extends RawLocalFileSystem {
    public static final Configuration CONF = new Configuration(false);

    private static final int FILES_KEPT = 5_000;
    private static final Map<String, byte[]> FILES = Collections.synchronizedMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, byte[]> eldest) {
            return size() > FILES_KEPT;
        }
    });
    static final AtomicLong OPEN_STREAMS = new AtomicLong();

    private static final AtomicLong NUMBER = new AtomicLong();

    static {
        CONF.set("fs.trickle.impl", TrickleFileSystem.class.getName());
    }

    public static SourceFile put(String name, byte[] bytes) {
        String path = "trickle:/" + NUMBER.incrementAndGet() + "/" + name;
        FILES.put(path, bytes);
        return new SourceFile(path, bytes.length, 0);
    }

    @Override
    public URI getUri() {
        return URI.create("trickle:///");
    }

    @Override
    public String getScheme() {
        return "trickle";
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) {
        byte[] bytes = FILES.get(path.toString());
        boolean fails = path.getName().startsWith("failing");
        OPEN_STREAMS.incrementAndGet();
        return new FSDataInputStream(new FSInputStream() {
            private int position;
            private boolean closed;

            @Override
            public void close() {
                OPEN_STREAMS.addAndGet(closed ? 0 : -1);
                closed = true;
            }

            @Override
            public void seek(long target) throws IOException {
                if (target > bytes.length) {
                    throw new EOFException();
                }
                position = (int) target;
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
            public int read() {
                return position < bytes.length ? bytes[position++] & 0xFF : -1;
            }

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                if (position == bytes.length && fails) {
                    throw new IOException("the disk is gone");
                } else if (position == bytes.length) {
                    return -1;
                }
                int count = Math.min(Math.min(length, bytes.length - position), 1 + position % 5 + bytes.length / 50);
                System.arraycopy(bytes, position, target, offset, count);
                position += count;
                return count;
            }
        });
    }
}
