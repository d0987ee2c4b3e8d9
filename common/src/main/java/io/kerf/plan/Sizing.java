package io.kerf.plan;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/**
 * An engine's own settings for the size of a task. The option {@code splitSize} overrides all three.
 *
 * @param minSize wins over the other two, as in Hadoop; 1 if the engine has no such setting
 * @param cores the tasks that can run at once
 */
public record Sizing(long minSize, long maxSize, int cores) {
    public static final long DEFAULT_MAX_SIZE = 128L << 20;

    public Sizing {
        minSize = Math.max(1, minSize);
        maxSize = Math.max(minSize, maxSize);
        cores = Math.max(1, cores);
    }

    /** Hadoop's standard settings. */
    public static Sizing of(Configuration conf, int cores) {
        return new Sizing(
                conf.getLongBytes(FileInputFormat.SPLIT_MINSIZE, 1),
                conf.getLongBytes(FileInputFormat.SPLIT_MAXSIZE, DEFAULT_MAX_SIZE),
                cores);
    }
}
