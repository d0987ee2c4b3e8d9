package io.kerf.mapreduce;

import io.kerf.options.Format;
import io.kerf.table.Table;
import org.apache.hadoop.conf.Configuration;

/** Lines, records of one length, or records that follow their lengths. */
public class FixedWidthInputFormat extends RecordInputFormat {
    @Override
    Table table(Configuration conf) {
        return new JobOptions(Format.FIXEDWIDTH, conf).ofRecords(true);
    }
}
