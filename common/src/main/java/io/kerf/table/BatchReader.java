package io.kerf.table;

import io.kerf.frame.Records;
import io.kerf.plan.Slice;
import io.kerf.vector.Vector;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Reads one task's slices, in order, as batches of rows. A batch never spans two files. Not thread-safe. */
public interface BatchReader extends Closeable {
    /** The most rows in a batch, which is also the size of Hive's. */
    int MAX_ROWS = Records.CAPACITY;

    /**
     * Decodes the next batch over the previous one. An interrupt of the thread ends it with an InterruptedIOException.
     *
     * @return the number of rows, or 0 at the end
     */
    int next() throws IOException;

    /** Runs inside {@link #next} for each batch of records, also one that gives no row. It may throw to stop the read. */
    default void onProgress(Runnable callback) {}

    /** One vector for each of the scan's columns: the same objects for every batch. */
    List<Vector> vectors();

    /** The slice that the current batch came from: one of the objects that the reader was opened with. */
    Slice slice();

    /** Bytes read from storage so far. */
    long bytesRead();

    long filesRead();

    /** Records so far that were dropped, or had a field made NULL, because they are malformed. */
    long malformedRecords();
}
