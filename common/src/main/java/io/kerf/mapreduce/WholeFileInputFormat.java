package io.kerf.mapreduce;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.options.Format;
import io.kerf.plan.Slice;
import io.kerf.schema.Schema;
import io.kerf.table.BatchReader;
import io.kerf.table.Scan;
import io.kerf.table.Table;
import io.kerf.vector.Vector;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Gives each file, or each entry of an archive, as its path and its plain bytes. */
public class WholeFileInputFormat extends KerfInputFormat<Text, BytesWritable> {
    @Override
    Table table(Configuration conf) {
        return new Table(new JobOptions(Format.WHOLEFILE, conf).options(), Schema.parse("path STRING, content BINARY"));
    }

    @Override
    public RecordReader<Text, BytesWritable> createRecordReader(InputSplit split, TaskAttemptContext task) {
        Scan scan = Scan.all(table(task.getConfiguration()), ZoneOffset.UTC);
        return new KerfRecordReader<>(
                new Text(), new BytesWritable(), (slices, conf, onFile) -> new Files(scan.open(slices, conf), onFile));
    }

    /** A batch never spans two files, so here it is one row. */
    private record Files(BatchReader batches, BiConsumer<String, Slice> onFile)
            implements KerfRecordReader.Source<Text, BytesWritable> {
        @Override
        public boolean next(Text key, BytesWritable value) throws IOException {
            if (batches.next() == 0) {
                return false;
            }
            Vector.Bytes path = (Vector.Bytes) batches.vectors().get(0);
            Vector.Bytes content = (Vector.Bytes) batches.vectors().get(1);
            key.set(path.data, path.starts[0], path.lengths[0]);
            value.set(content.data, content.starts[0], content.lengths[0]);
            onFile.accept(new String(path.data, path.starts[0], path.lengths[0], UTF_8), batches.slice());
            return true;
        }

        @Override
        public long bytesRead() {
            return batches.bytesRead();
        }

        @Override
        public void close() throws IOException {
            batches.close();
        }
    }
}
