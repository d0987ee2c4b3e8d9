package io.kerf.cli.splits;

import io.kerf.cli.print.Text;
import io.kerf.options.Vocabulary;
import io.kerf.plan.ListedFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.task.JobContextImpl;

/** Hadoop's own planner, run on the files that Kerf has listed. */
final class HadoopPlan extends TextInputFormat {
    private static final long MOST_SPLITS = 1_000_000;

    private final List<FileStatus> files = new ArrayList<>();
    private final Map<String, Boolean> splittableByExtension = new HashMap<>();
    private final JobContext job;
    private long blockSize;

    HadoopPlan(Plan plan) throws IOException {
        Configuration conf = new Configuration(plan.conf());
        if (plan.table().options().has(Vocabulary.SPLIT_SIZE)) {
            conf.setLong(SPLIT_MINSIZE, plan.maxSize());
        }
        conf.setLong(SPLIT_MINSIZE, Math.max(1, conf.getLongBytes(SPLIT_MINSIZE, 1)));
        if (plan.table().options().has(Vocabulary.SPLIT_SIZE) || !plan.setting().equals(Vocabulary.SPLIT_SIZE.name())) {
            conf.setLong(SPLIT_MAXSIZE, plan.maxSize());
        }
        job = new JobContextImpl(conf, new JobID());
        long longest = -1;
        for (ListedFile listed : plan.files()) {
            FileStatus status = status(listed, conf);
            files.add(status);
            if (status.getLen() > longest) {
                longest = status.getLen();
                blockSize = status.getBlockSize();
            }
        }
    }

    private static FileStatus status(ListedFile listed, Configuration conf) throws IOException {
        Path path = new Path(listed.file().path());
        long length = listed.file().length();
        long firstBlock =
                listed.blocks().isEmpty() ? 0 : listed.blocks().getFirst().end();
        long blockSize = listed.blocks().size() > 1
                ? firstBlock
                : Math.max(firstBlock, path.getFileSystem(conf).getDefaultBlockSize(path));
        // Hosts have no bearing on where Hadoop cuts.
        BlockLocation[] anywhere = {new BlockLocation(new String[0], new String[0], 0, length)};
        return new LocatedFileStatus(new FileStatus(length, false, 1, blockSize, 0, path), anywhere);
    }

    /** The splits' sizes, from the smallest; none if they are too many to make. */
    long[] sizes() throws IOException {
        if (files.stream().mapToLong(FileStatus::getLen).sum() / splitSize() > MOST_SPLITS) {
            return new long[0];
        }
        return getSplits(job).stream()
                .mapToLong(split -> ((FileSplit) split).getLength())
                .sorted()
                .toArray();
    }

    String explanation() {
        long max = getMaxSplitSize(job);
        return "It cuts at max(minSize, min(maxSize, blockSize)) = max(%s, min(%s, %s)) = %s."
                        .formatted(
                                Text.size(getMinSplitSize(job)),
                                max == Long.MAX_VALUE ? "unset" : Text.size(max),
                                Text.size(blockSize),
                                Text.size(splitSize()))
                + " A file's last split may be 10% larger, and no split holds two files.";
    }

    private long splitSize() {
        return Math.max(1, computeSplitSize(blockSize, getMinSplitSize(job), getMaxSplitSize(job)));
    }

    @Override
    protected List<FileStatus> listStatus(JobContext context) {
        return files;
    }

    /** Hadoop would load all its codecs again for each file. */
    @Override
    protected boolean isSplitable(JobContext context, Path file) {
        String extension = file.getName().substring(Math.max(0, file.getName().lastIndexOf('.')));
        return splittableByExtension.computeIfAbsent(
                extension.startsWith(".") ? extension : "", _ -> super.isSplitable(context, file));
    }
}
