package io.kerf.hive;

import io.kerf.hive.write.Destination;
import io.kerf.hive.write.FileWriter;
import io.kerf.hive.write.OutgoingRow;
import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FileSinkOperator;
import org.apache.hadoop.hive.ql.io.HiveOutputFormat;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/** The output format of every Kerf table. It writes what the table's options read, or refuses. */
public final class KerfOutputFormat extends FileOutputFormat<NullWritable, Writable>
        implements HiveOutputFormat<NullWritable, Writable>, Configurable {
    private @Nullable Configuration conf;

    public KerfOutputFormat() {}

    @Override
    public void setConf(Configuration job) {
        conf = job;
        Destination.approach(job);
    }

    @Override
    public @Nullable Configuration getConf() {
        return conf;
    }

    @Override
    public FileSinkOperator.RecordWriter getHiveRecordWriter(
            JobConf job,
            Path path,
            Class<? extends Writable> valueClass,
            boolean compressed,
            Properties table,
            @Nullable Progressable progress)
            throws IOException {
        return valueClass == OutgoingRow.class
                ? new FileWriter(path, table, job, progress)
                : FileWriter.ofNothing(table);
    }

    @Override
    public RecordWriter<NullWritable, Writable> getRecordWriter(
            FileSystem ignored, JobConf job, String name, Progressable progress) {
        throw new UnsupportedOperationException("KerfOutputFormat writes only Hive tables.");
    }
}
