package io.kerf.hive;

import io.kerf.KerfException;
import io.kerf.hive.read.Fetch;
import io.kerf.hive.read.KerfSplit;
import io.kerf.hive.read.Plan;
import io.kerf.hive.read.SplitReader;
import io.kerf.hive.read.Work;
import io.kerf.hive.table.Declaration;
import io.kerf.options.Format;
import io.kerf.plan.FileFilter;
import io.kerf.plan.ListedFile;
import io.kerf.plan.Sizing;
import io.kerf.plan.Split;
import io.kerf.table.Planner;
import io.kerf.table.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedInputFormatInterface;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedSupport;
import org.apache.hadoop.hive.ql.io.CombineHiveInputFormat;
import org.apache.hadoop.hive.ql.io.RecordIdentifier;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.security.TokenCache;

/** Plans and reads the splits of any format. It is no TextInputFormat, whose files Hive would cut at newlines. */
public abstract class KerfInputFormat extends FileInputFormat<RecordIdentifier, Writable>
        implements VectorizedInputFormatInterface, CombineHiveInputFormat.AvoidSplitCombination, JobConfigurable {
    private final Format format;
    private final String serDe;

    KerfInputFormat(Format format, Class<? extends KerfSerDe> serDe) {
        this.format = format;
        this.serDe = serDe.getName();
    }

    /** Fetch tasks share any other input format between sessions, though each session loads an added jar anew. */
    @Override
    public void configure(JobConf job) {}

    @Override
    public boolean shouldSkipCombine(Path path, Configuration conf) {
        return true;
    }

    @Override
    public VectorizedSupport.Support[] getSupportedFeatures() {
        return new VectorizedSupport.Support[] {VectorizedSupport.Support.DECIMAL_64};
    }

    /** A split never spans two partitions, since Hive looks up one partition for it. */
    @Override
    public InputSplit[] getSplits(JobConf job, int wantedSplits) throws IOException {
        Path[] locations = getInputPaths(job);
        List<InputSplit> splits = new ArrayList<>();
        if (Fetch.isFetch(job)) {
            for (Path location : locations) {
                roots(location, job).forEach(root -> splits.add(new FileSplit(new Path(root), 0, 1, new String[0])));
            }
            return splits.toArray(InputSplit[]::new);
        }
        // Tasks on a secure cluster have no other way to a NameNode that holds only the input.
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), locations, job);
        Sizing sizing = Sizing.of(job, wantedSplits / Math.max(1, locations.length));
        Map<Declaration, Table> tables = new HashMap<>();
        for (Path location : locations) {
            Optional<Plan> plan = Plan.of(location, job);
            if (!plan.map(Plan::serDe)
                    .orElse(job.get("serialization.lib", serDe))
                    .equals(serDe)) {
                throw wrongSerDe();
            }
            Declaration declaration =
                    plan.map(known -> known.declaration(format)).orElseGet(() -> Declaration.inJob(format, job));
            Table table = tables.computeIfAbsent(declaration, declared -> declared.define(job));
            List<ListedFile> files = declaration.list(roots(location, job), job);
            List<List<ListedFile>> groups = plan.filter(Plan::isBucketed).isPresent()
                    ? files.stream().map(List::of).toList()
                    : List.of(files);
            for (List<ListedFile> group : groups) {
                for (Split split : Planner.splits(table, group, sizing, job)) {
                    splits.add(new KerfSplit(new Work(declaration, table, split)));
                }
            }
        }
        return splits.toArray(InputSplit[]::new);
    }

    @Override
    public RecordReader<RecordIdentifier, Writable> getRecordReader(InputSplit split, JobConf job, Reporter reporter)
            throws IOException {
        Path path = ((FileSplit) split).getPath();
        if (split instanceof KerfSplit planned) {
            return SplitReader.open(planned.work(), path, job, reporter);
        }
        Declaration declaration = Fetch.announced(job)
                .filter(announced -> announced.format() == format)
                .orElseThrow(this::wrongSerDe);
        return SplitReader.open(Fetch.work(declaration, path.toString(), job), path, job, reporter);
    }

    /**
     * The location, or only the files directly in it. Hive asks for those in a table that became transactional after it
     * got them. It names the valid subfolders apart, and the others hold aborted or replaced rows.
     */
    private static List<String> roots(Path location, JobConf job) throws IOException {
        if (!job.getBoolean(INPUT_DIR_NONRECURSIVE_IGNORE_SUBDIRS, false)
                || job.getBoolean(INPUT_DIR_RECURSIVE, false)) {
            return List.of(location.toString());
        }
        return Arrays.stream(location.getFileSystem(job).listStatus(location))
                .filter(status ->
                        status.isFile() && !FileFilter.isHidden(status.getPath().getName(), false))
                .map(status -> status.getPath().toString())
                .sorted()
                .toList();
    }

    private KerfException wrongSerDe() {
        return new KerfException(
                getClass().getName() + " needs its own SerDe. Declare ROW FORMAT SERDE '" + serDe + "'.");
    }
}
