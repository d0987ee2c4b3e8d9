package io.kerf.open;

import io.kerf.KerfException;
import io.kerf.plan.SourceFile;
import io.kerf.plan.Workers;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.atomic.LongAdder;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FutureDataInputStreamBuilder;
import org.apache.hadoop.fs.Path;

/**
 * A file's bytes as stored, up to its planned length. A failure of storage is a KerfException, so that it passes through
 * a codec without being taken for corruption.
 */
final class StoredFile implements Closeable {
    /**
     * A slice finds its end and then seeks back, after which S3A makes a request for each read, of at least this size.
     * Its sequential policy is no remedy: in Hadoop 3.5 that fetches 128 MB for the first read, which is of the head.
     */
    private static final String S3_REQUEST = String.valueOf(4 << 20);

    private final SourceFile file;
    private final Device device;
    private final Closeable handle;
    private final LongAdder bytesRead;
    private long position;

    private interface Device {
        int read(long position, boolean moved, byte[] into, int offset, int length) throws IOException;
    }

    private StoredFile(SourceFile file, Device device, Closeable handle, LongAdder bytesRead) {
        this.file = file;
        this.device = device;
        this.handle = handle;
        this.bytesRead = bytesRead;
    }

    static StoredFile onDisk(SourceFile file, LongAdder bytesRead) throws IOException {
        LocalFile in = new LocalFile(SourceFile.onDisk(file.path()), file.length());
        Device device = (position, moved, into, offset, length) -> in.read(position, into, offset, length);
        return new StoredFile(file, device, in, bytesRead);
    }

    /** @param lazily saves an object store a request, but then only the first read finds that the file is missing */
    static StoredFile inFileSystem(SourceFile file, FileSystem fs, boolean lazily, LongAdder bytesRead)
            throws IOException {
        FutureDataInputStreamBuilder builder =
                fs.openFile(new Path(file.path())).opt("fs.s3a.readahead.range", S3_REQUEST);
        if (lazily) {
            builder = builder.opt("fs.option.openfile.length", Long.toString(file.length()));
        }
        FSDataInputStream in = Workers.await(builder.build());
        Device device = (position, moved, into, offset, length) -> {
            if (moved) {
                in.seek(position);
            }
            return in.read(into, offset, length);
        };
        return new StoredFile(file, device, in, bytesRead);
    }

    /** Reads a small file into memory, and closes it. */
    StoredFile load() throws IOException {
        byte[] bytes = new byte[Math.toIntExact(file.length())];
        try (handle) {
            for (int at = 0; at < bytes.length; ) {
                at += readOrThrow(at, bytes, at, bytes.length - at);
            }
        }
        Device memory = (position, moved, into, offset, length) -> {
            System.arraycopy(bytes, (int) position, into, offset, length);
            return length;
        };
        return new StoredFile(file, memory, () -> {}, new LongAdder());
    }

    SourceFile file() {
        return file;
    }

    /** Reads at least one byte, or returns -1 at the planned length. */
    int read(long at, byte[] into, int offset, int length) throws InterruptedIOException {
        if (at >= file.length()) {
            return -1;
        }
        try {
            return readOrThrow(at, into, offset, (int) Math.min(length, file.length() - at));
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    InputStream streamFrom(long start) {
        return new BulkStream() {
            private long at = start;

            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                int count = StoredFile.this.read(at, into, offset, length);
                at += Math.max(0, count);
                return count;
            }
        };
    }

    /** Explains a failure of storage. Whatever an interrupt caused is reported as the interrupt. */
    static KerfException failure(SourceFile file, IOException cause) throws InterruptedIOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("Interrupted while reading " + file.path());
        }
        String reason;
        if (cause instanceof FileNotFoundException) {
            reason = "it has been deleted or moved since it was listed. To pass over such files, set"
                    + " ignoreMissingFiles=true.";
        } else if (cause instanceof EOFException) {
            reason = "it ends before the " + file.length() + " bytes that it had when it was listed. Run the query"
                    + " again once nothing is writing to it.";
        } else {
            reason = "the file system failed (" + cause.getMessage() + ").";
        }
        return KerfException.reading(file.path(), reason, cause);
    }

    private int readOrThrow(long at, byte[] into, int offset, int length) throws IOException {
        int count = 0;
        while (count == 0) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            count = device.read(at, at != position, into, offset, length);
        }
        if (count < 0) {
            throw new EOFException();
        }
        position = at + count;
        bytesRead.add(count);
        return count;
    }

    @Override
    public void close() throws IOException {
        handle.close();
    }
}
