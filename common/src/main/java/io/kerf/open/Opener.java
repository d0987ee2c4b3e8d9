package io.kerf.open;

import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.plan.Workers;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Opens the files of a task's slices in order. Where opening is slow, the next small files are loaded meanwhile. */
final class Opener implements Closeable {
    private static final int SMALL_FILE = 2 << 20;
    private static final int MOST_BYTES_AHEAD = 16 << 20;
    private static final int MOST_FILES_AHEAD = 64;
    private static final int THREADS = 16;
    /** A warm local disk opens a file in a hundredth of this, which is less than a hand-over between threads. */
    private static final long SLOW_OPEN_NANOS = 500_000;

    private static final int SLOW_OPENS_IN_A_ROW = 4;

    private final List<Slice> slices;
    private final Configuration conf;
    private final boolean ignoreMissingFiles;
    private final LongAdder bytesRead = new LongAdder();
    private final Map<String, FileSystem> fileSystems = new HashMap<>();
    /** The loads of the slices from {@code next} on. Each holds no stream once it has ended, so none needs closing. */
    private final Queue<Future<StoredFile>> ahead = new ArrayDeque<>();

    private @Nullable Workers workers;
    private long bytesAhead;
    private int slowOpens;
    private int next;

    Opener(List<Slice> slices, Configuration conf, boolean ignoreMissingFiles) {
        this.slices = slices;
        this.conf = conf;
        this.ignoreMissingFiles = ignoreMissingFiles;
    }

    long bytesRead() {
        return bytesRead.sum();
    }

    /** The next slice's file, or null if it is missing and that is allowed. */
    @Nullable
    StoredFile openNext() throws IOException {
        Slice slice = slices.get(next++);
        Future<StoredFile> loading = ahead.poll();
        if (loading != null) {
            bytesAhead -= slice.file().length();
        }
        loadAhead();
        try {
            return loading != null ? Workers.await(loading) : open(slice);
        } catch (IOException e) {
            if (e instanceof FileNotFoundException && ignoreMissingFiles) {
                return null;
            }
            throw StoredFile.failure(slice.file(), e);
        }
    }

    private StoredFile open(Slice slice) throws IOException {
        SourceFile file = slice.file();
        FileSystem fs = fileSystem(file);
        if (fs != null) {
            return isSmall(slice) ? load(file, fs) : StoredFile.inFileSystem(file, fs, !ignoreMissingFiles, bytesRead);
        }
        long start = System.nanoTime();
        StoredFile stored = StoredFile.onDisk(file, bytesRead);
        slowOpens = System.nanoTime() - start > SLOW_OPEN_NANOS ? slowOpens + 1 : 0;
        return stored;
    }

    private StoredFile load(SourceFile file, @Nullable FileSystem fs) throws IOException {
        return (fs == null ? StoredFile.onDisk(file, bytesRead) : StoredFile.inFileSystem(file, fs, true, bytesRead))
                .load();
    }

    private void loadAhead() throws IOException {
        while (next + ahead.size() < slices.size() && ahead.size() < MOST_FILES_AHEAD) {
            Slice slice = slices.get(next + ahead.size());
            SourceFile file = slice.file();
            boolean slow = slowOpens >= SLOW_OPENS_IN_A_ROW || !SourceFile.isLocal(file.path());
            if (!slow || !isSmall(slice) || bytesAhead + file.length() > MOST_BYTES_AHEAD) {
                return;
            }
            if (workers == null) {
                workers = new Workers("kerf-read-ahead", THREADS);
            }
            FileSystem fs = fileSystem(file);
            ahead.add(workers.submit(() -> load(file, fs)));
            bytesAhead += file.length();
        }
    }

    private static boolean isSmall(Slice slice) {
        return slice.file().length() <= SMALL_FILE
                && slice.size() == slice.file().length();
    }

    /** Null for the local disk. Hadoop's own cache may be turned off, and then each call would make a new client. */
    private @Nullable FileSystem fileSystem(SourceFile file) throws IOException {
        String path = file.path();
        if (SourceFile.isLocal(path)) {
            return null;
        }
        int authority = path.indexOf("://");
        String root = path.substring(0, path.indexOf('/', authority < 0 ? 0 : authority + 3) + 1);
        FileSystem fs = fileSystems.get(root);
        if (fs == null) {
            fs = new Path(path).getFileSystem(conf);
            fileSystems.put(root, fs);
        }
        return fs;
    }

    @Override
    public void close() {
        ahead.clear();
        if (workers != null) {
            workers.close();
        }
    }
}
