package io.kerf.mapreduce;

import io.kerf.options.Format;
import io.kerf.table.Table;
import org.apache.hadoop.conf.Configuration;

/** XML elements, JSON values or log events. */
public class MultiLineInputFormat extends RecordInputFormat {
    @Override
    Table table(Configuration conf) {
        return new JobOptions(Format.MULTILINE, conf).ofRecords(true);
    }
}
