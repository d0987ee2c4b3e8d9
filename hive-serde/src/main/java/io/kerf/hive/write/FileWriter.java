package io.kerf.hive.write;

import io.kerf.write.RowWriter;
import io.kerf.write.Sink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator.RecordWriter;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/** Writes one file in Hive's staging folder. Hive moves it into the table only if the whole job succeeds. */
public final class FileWriter implements RecordWriter {
    private final OutputStream out;
    private final RowWriter rows;

    public FileWriter(Path path, Properties table, Configuration job, @Nullable Progressable progress)
            throws IOException {
        Sink sink = Destination.open(table, job);
        out = path.getFileSystem(job).create(path, progress);
        rows = sink.open(out, table.getProperty("name"));
    }

    /**
     * For rows that are not from a Kerf SerDe. MapReduce asks for such a writer to make a stand-in for an empty table
     * that it reads. It makes no file, since even an empty one is a row of {@code wholefile}.
     */
    public static RecordWriter ofNothing(Properties table) {
        return new RecordWriter() {
            @Override
            public void write(Writable value) {
                throw Destination.needsKerfSerDe(table.getProperty("name"), table.getProperty("serialization.lib"));
            }

            @Override
            public void close(boolean abort) {}
        };
    }

    @Override
    public void write(Writable value) throws IOException {
        rows.write(((OutgoingRow) value).row());
    }

    @Override
    public void close(boolean abort) throws IOException {
        try (out) {
            if (!abort) {
                rows.close();
            }
        }
    }
}
