package io.kerf.mapreduce;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** The formats that give each record's offset in the plain file, and its text. */
public abstract class RecordInputFormat extends KerfInputFormat<LongWritable, Text> {
    RecordInputFormat() {}

    @Override
    public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext task) {
        return TextRecords.reader(
                table(task.getConfiguration()),
                new LongWritable(),
                new Text(),
                (source, records, record, key, text) -> {
                    key.set(records.offset(record));
                    source.copy(records.starts[record], records.ends[record], text);
                });
    }
}
