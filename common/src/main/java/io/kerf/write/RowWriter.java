package io.kerf.write;

import java.io.Closeable;
import java.io.IOException;

/** Writes one file. Not thread-safe. After a failure the file is worthless, and the engine must discard it. */
public interface RowWriter extends Closeable {
    /** Throws a KerfException, with the column and the value, if the row would not read back equal. */
    void write(Row row) throws IOException;

    /** Ends the file and closes the stream. It too can throw a KerfException, for a last row that would be lost. */
    @Override
    void close() throws IOException;
}
