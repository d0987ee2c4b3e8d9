package io.kerf.benchmark.spark;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** The local disk, under the scheme {@code slow}, with an object store's wait for each open. */
public final class SlowFileSystem extends RawLocalFileSystem {
    private static final int OPEN_MILLIS = 20;

    @Override
    public URI getUri() {
        return URI.create("slow:///");
    }

    @Override
    public String getScheme() {
        return "slow";
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        try {
            Thread.sleep(OPEN_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        return super.open(path, bufferSize);
    }
}
