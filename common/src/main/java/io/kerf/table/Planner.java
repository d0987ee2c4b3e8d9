package io.kerf.table;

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
        return Packer.pack(
                files,
                table.options(),
                sizing,
                file -> table.whyNotSplittable(file.path()).isEmpty());
    }
}
