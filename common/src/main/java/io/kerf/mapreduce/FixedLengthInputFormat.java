package io.kerf.mapreduce;

import static io.kerf.options.Vocabulary.ENCODING;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.RECORD_PREFIX;

import io.kerf.KerfException;
import io.kerf.options.Format;
import io.kerf.table.Table;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Stands in for Hadoop's format of this name: binary records, of one length or following their lengths, as stored. */
public class FixedLengthInputFormat extends KerfInputFormat<LongWritable, BytesWritable> {
    @Override
    Table table(Configuration conf) {
        JobOptions job = new JobOptions(Format.FIXEDWIDTH, conf);
        if (!job.has(RECORD_LENGTH) && !job.has(RECORD_PREFIX)) {
            throw new KerfException("FixedLengthInputFormat needs kerf.recordLength or kerf.recordPrefix. Set one.");
        }
        // In a UTF encoding, the first bytes could be taken for a byte-order mark.
        job.orElse(ENCODING, "ISO-8859-1");
        return job.ofRecords(true);
    }

    @Override
    public RecordReader<LongWritable, BytesWritable> createRecordReader(InputSplit split, TaskAttemptContext task) {
        return TextRecords.reader(
                table(task.getConfiguration()),
                new LongWritable(),
                new BytesWritable(),
                (source, records, record, key, bytes) -> {
                    key.set(records.offset(record));
                    bytes.set(
                            records.window.bytes,
                            records.starts[record],
                            records.ends[record] - records.starts[record]);
                });
    }
}
