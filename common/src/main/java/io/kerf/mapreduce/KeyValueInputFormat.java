package io.kerf.mapreduce;

import static io.kerf.options.Vocabulary.ESCAPE;
import static io.kerf.options.Vocabulary.QUOTE;
import static io.kerf.options.Vocabulary.SEP;

import io.kerf.KerfException;
import io.kerf.options.Format;
import io.kerf.table.Table;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.KeyValueLineRecordReader;

/**
 * Stands in for KeyValueTextInputFormat: the key ends at a record's first separator, and the value is the rest. A record
 * without one is all key.
 */
public class KeyValueInputFormat extends KerfInputFormat<Text, Text> {
    @Override
    Table table(Configuration conf) {
        JobOptions job = new JobOptions(Format.DELIMITED, conf);
        job.orElse(QUOTE, "");
        if (!job.options().get(QUOTE).isEmpty() || !job.options().get(ESCAPE).isEmpty()) {
            throw new KerfException("KeyValueInputFormat takes keys and values as they stand. Remove kerf.quote and"
                    + " kerf.escape, or use DelimitedInputFormat.");
        }
        job.orElse(SEP, JobOptions.literal(conf.get(KeyValueLineRecordReader.KEY_VALUE_SEPARATOR, "\t")));
        return job.ofRecords(false);
    }

    @Override
    public RecordReader<Text, Text> createRecordReader(InputSplit split, TaskAttemptContext task) {
        Table table = table(task.getConfiguration());
        return TextRecords.reader(table, new Text(), new Text(), (source, records, record, key, value) -> {
            // The framer notes a cut one separator before the record, and then one at the end of each field.
            int first = records.firstCuts[record];
            int start = records.starts[record];
            int end = records.ends[record];
            int keyEnd = records.cuts[first + 1];
            source.copy(start, keyEnd, key);
            source.copy(Math.min(end, keyEnd + start - records.cuts[first]), end, value);
        });
    }
}
