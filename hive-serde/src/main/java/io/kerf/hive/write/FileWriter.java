package io.kerf.hive.write;

import io.kerf.KerfException;
import io.kerf.hive.table.Declaration;
import io.kerf.write.RowWriter;
import io.kerf.write.Sink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/**
 * Writes one file in Hive's staging folder. It starts at the first row, because Hive also makes empty files to stand in
 * for tables that it only reads.
 */
public final class FileWriter implements FileSinkOperator.RecordWriter {
    private final Properties table;
    private final Configuration job;
    private final OutputStream out;
    private @Nullable RowWriter rows;

    public FileWriter(Path path, Properties table, Configuration job, @Nullable Progressable progress)
            throws IOException {
        this.table = table;
        this.job = job;
        this.out = path.getFileSystem(job).create(path, progress);
    }

    @Override
    public void write(Writable value) throws IOException {
        if (!(value instanceof OutgoingRow row)) {
            throw new KerfException(
                    "Cannot write " + table.getProperty("name") + ": KerfOutputFormat needs one of Kerf's SerDes, not "
                            + table.getProperty("serialization.lib") + ".");
        }
        if (rows == null) {
            Sink sink = Destination.open(Declaration.of(row.format(), table, null), table, job);
            rows = sink.open(out, table.getProperty("name"), job);
        }
        rows.write(row.row());
    }

    @Override
    public void close(boolean abort) throws IOException {
        try (out) {
            if (rows != null && !abort) {
                rows.close();
            }
        }
    }
}
