package io.kerf.spark.write;

import io.kerf.KerfException;
import io.kerf.spark.bridge.Request;
import io.kerf.spark.bridge.Scala;
import io.kerf.spark.bridge.Types;
import io.kerf.table.Table;
import io.kerf.write.RowWriter;
import io.kerf.write.Sink;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.OutputWriter;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.types.StructType;

/** Opens the files of one write. Spark names them, commits them, and discards those of a failed task. */
public final class WriterFactory extends OutputWriterFactory {
    private static final long serialVersionUID = 1L;

    private final Sink sink;

    /** Refuses what cannot be written. */
    public WriterFactory(Request request, StructType columns) {
        Table table = request.table(columns, List::of);
        sink = new Sink(table, request.zone());
        if (!table.schema().equals(Types.toKerf(columns))) {
            throw new KerfException("Cannot write the columns " + Types.toKerf(columns) + ": the table has "
                    + table.schema() + ". Select and cast them to match.");
        }
    }

    @Override
    public String getFileExtension(TaskAttemptContext context) {
        return sink.extension();
    }

    @Override
    public OutputWriter newInstance(String file, StructType columns, TaskAttemptContext context) {
        Configuration conf = context.getConfiguration();
        Path path = new Path(file);
        try {
            return new Writer(file, sink.open(path.getFileSystem(conf).create(path, false), file));
        } catch (IOException e) {
            throw Scala.<RuntimeException>rethrow(e);
        }
    }

    private static final class Writer extends OutputWriter {
        private final String file;
        private final RowWriter writer;
        private final SparkRow view = new SparkRow();

        Writer(String file, RowWriter writer) {
            this.file = file;
            this.writer = writer;
        }

        @Override
        public void write(InternalRow row) {
            try {
                writer.write(view.of(row, row.numFields()));
            } catch (IOException e) {
                throw Scala.<RuntimeException>rethrow(e);
            }
        }

        @Override
        public void close() {
            try {
                writer.close();
            } catch (IOException e) {
                throw Scala.<RuntimeException>rethrow(e);
            }
        }

        @Override
        public String path() {
            return file;
        }
    }
}
