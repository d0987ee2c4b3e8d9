package io.kerf.table;

import static io.kerf.options.Vocabulary.RECORDS_PER_SPLIT;

import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.plan.ListedFile;
import io.kerf.plan.Packer;
import io.kerf.plan.Sizing;
import io.kerf.plan.Split;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Plans the splits of a table's files. */
public final class Planner {
    private Planner() {}

    public static List<Split> splits(Table table, List<ListedFile> files, Sizing sizing, Configuration conf) {
        Options options = table.options();
        if (options.format() == Format.WHOLEFILE && options.has(RECORDS_PER_SPLIT)) {
            return Packer.byCount(files, options.get(RECORDS_PER_SPLIT), options);
        }
        long bytesPerCore = Packer.totalBytes(files) / sizing.cores();
        return Packer.pack(files, options, sizing, new RecordCuts(table, bytesPerCore, conf));
    }
}
