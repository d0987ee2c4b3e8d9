package io.kerf.cli.splits;

import io.kerf.KerfException;
import io.kerf.options.Vocabulary;
import io.kerf.plan.ListedFile;
import io.kerf.plan.Sizing;
import io.kerf.plan.Split;
import io.kerf.table.Planner;
import io.kerf.table.Table;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/**
 * The splits that an engine would read, with all that decided them.
 *
 * @param setting the name of the setting that bounds a split's size
 * @param maxSize its value
 */
public record Plan(
        Table table,
        List<ListedFile> files,
        Configuration conf,
        int cores,
        String setting,
        long maxSize,
        List<Split> splits) {

    public static final String SPARK_MAX_SIZE = "spark.sql.files.maxPartitionBytes";

    public static Plan of(Table table, List<ListedFile> files, Configuration conf, int cores) {
        boolean spark = conf.get(SPARK_MAX_SIZE) != null;
        Sizing sizing = spark ? new Sizing(1, size(conf, SPARK_MAX_SIZE), cores) : Sizing.of(conf, cores);
        String setting = spark ? SPARK_MAX_SIZE : FileInputFormat.SPLIT_MAXSIZE;
        if (table.options().has(Vocabulary.SPLIT_SIZE) || conf.get(setting) == null) {
            setting = Vocabulary.SPLIT_SIZE.name();
        }
        long maxSize = table.options().find(Vocabulary.SPLIT_SIZE).orElse(sizing.maxSize());
        return new Plan(table, files, conf, cores, setting, maxSize, Planner.splits(table, files, sizing, conf));
    }

    private static long size(Configuration conf, String name) {
        try {
            return Vocabulary.SPLIT_SIZE.parser().apply(conf.get(name));
        } catch (IllegalArgumentException e) {
            throw new KerfException(name + " cannot be " + conf.get(name) + ": expected " + e.getMessage() + ".", e);
        }
    }

    long bytes() {
        return files.stream().mapToLong(listed -> listed.file().length()).sum();
    }

    /** The splits' sizes, from the smallest. */
    long[] sizes() {
        return splits.stream().mapToLong(Split::size).sorted().toArray();
    }
}
