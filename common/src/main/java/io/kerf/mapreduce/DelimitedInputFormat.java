package io.kerf.mapreduce;

import static io.kerf.options.Vocabulary.QUOTE;
import static io.kerf.options.Vocabulary.SEP;

import io.kerf.options.Format;
import io.kerf.table.Table;
import org.apache.hadoop.conf.Configuration;

/**
 * Stands in for TextInputFormat and CombineTextInputFormat. Quotes are plain text unless the job sets {@code kerf.sep}
 * or {@code kerf.quote}.
 */
public class DelimitedInputFormat extends RecordInputFormat {
    @Override
    Table table(Configuration conf) {
        JobOptions job = new JobOptions(Format.DELIMITED, conf);
        job.orElse(SEP, job.has(QUOTE) ? null : "");
        return job.ofRecords(true);
    }
}
