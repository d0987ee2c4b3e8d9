package io.kerf.table;

import io.kerf.plan.MemoryStream;
import io.kerf.plan.SourceFile;
import java.net.URI;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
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
    static final AtomicInteger OPEN_STREAMS = new AtomicInteger();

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
        long failAt = path.getName().startsWith("failing") ? bytes.length : Long.MAX_VALUE;
        return new FSDataInputStream(
                new MemoryStream(bytes, position -> 1 + position % 5 + bytes.length / 50, failAt, OPEN_STREAMS));
    }
}
