package io.kerf.mapreduce;

import io.kerf.plan.ListedFile;
import io.kerf.plan.Listing;
import io.kerf.plan.Sizing;
import io.kerf.table.Planner;
import io.kerf.table.Table;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;

/** Lists and plans for all of Kerf's input formats, by the settings of Hadoop's FileInputFormat. */
public abstract class KerfInputFormat<K, V> extends FileInputFormat<K, V> {
    KerfInputFormat() {}

    /** The job's checked options. The schema has {@code _offset} if the keys need offsets. */
    abstract Table table(Configuration conf);

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        Configuration conf = job.getConfiguration();
        Table table = table(conf);
        Path[] paths = getInputPaths(job);
        if (paths.length == 0) {
            throw new IOException("The job has no input. Call FileInputFormat.addInputPath.");
        }
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), paths, conf);
        Listing listing = Listing.of(
                Arrays.stream(paths).map(Path::toString).toList(), table.options(), ZoneId.systemDefault(), conf);
        List<ListedFile> files = accepted(listing, getInputPathFilter(job));
        conf.setLong(NUM_INPUT_FILES, files.size());
        Sizing sizing = Sizing.of(conf, conf.getInt(MRJobConfig.NUM_MAPS, 1));
        // The job's submitter may sort the list.
        return Planner.splits(table, files, sizing, conf).stream()
                .map(KerfSplit::new)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** As in Hadoop, the filter must accept the file and each folder up to the one that the job names. */
    private static List<ListedFile> accepted(Listing listing, @Nullable PathFilter filter) {
        if (filter == null) {
            return listing.files();
        }
        Set<String> roots = Set.copyOf(listing.roots());
        return listing.files().stream()
                .filter(listed -> {
                    Path path = new Path(listed.file().path());
                    while (filter.accept(path)) {
                        if (roots.contains(path.toString()) || path.isRoot()) {
                            return true;
                        }
                        path = path.getParent();
                    }
                    return false;
                })
                .toList();
    }
}
