package io.kerf.write;

import io.kerf.table.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.time.ZoneId;
import org.apache.hadoop.conf.Configuration;

/** A table that can be written. Construction refuses one that cannot, so build it before any task starts. */
public record Sink(Table table, ZoneId sessionZone) implements Serializable {
    /** What a file's name ends in, such as {@code .txt} or {@code .csv.gz}. */
    public String extension() {
        return ".txt" + compressionExtension();
    }

    /** The part of {@link #extension} without which the file cannot be read: {@code .gz}, say, or nothing. */
    public String compressionExtension() {
        return "";
    }

    /**
     * Starts a file. The writer buffers, compresses, and closes the stream.
     *
     * @param file its name, for messages
     */
    public RowWriter open(OutputStream out, String file, Configuration conf) throws IOException {
        throw new UnsupportedOperationException();
    }
}
