package io.kerf.spark.write;

import io.kerf.spark.bridge.Scala;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.spark.sql.execution.datasources.SQLHadoopMapReduceCommitProtocol;
import org.jspecify.annotations.Nullable;

/**
 * Spark's default commit protocol, except that an overwrite in one of Kerf's formats deletes the old files after the
 * new ones are committed. Spark would delete them before any task runs, and 3.5 even before it checks the options.
 *
 * <p>Spark asks for the deletion before it says which format writes, so every deletion waits for the job's setup. A job
 * in any other format gets it then, and goes on as it would without this class.
 */
public final class SafeOverwriteProtocol extends SQLHadoopMapReduceCommitProtocol {
    private static final long serialVersionUID = 1L;
    private static final String PROTECTED = "io.kerf.spark.protectOldFiles";

    /** Null once the job is set up, and in tasks. */
    private transient @Nullable List<Path> doomed = new ArrayList<>();

    public SafeOverwriteProtocol(String jobId, String path, boolean dynamicPartitionOverwrite) {
        super(jobId, path, dynamicPartitionOverwrite);
    }

    public static void protect(Job job) {
        job.getConfiguration().setBoolean(PROTECTED, true);
        // With version 2, the tasks that succeed leave their files behind when the job fails.
        job.getConfiguration().setInt("mapreduce.fileoutputcommitter.algorithm.version", 1);
    }

    @Override
    public boolean deleteWithJob(FileSystem fs, Path path, boolean recursive) {
        return (doomed == null || !recursive) ? super.deleteWithJob(fs, path, recursive) : doomed.add(path);
    }

    /** On the driver this is the first step of the job's setup. */
    @Override
    public OutputCommitter setupCommitter(TaskAttemptContext context) {
        List<Path> targets = doomed;
        doomed = null;
        if (targets == null || targets.isEmpty()) {
            return super.setupCommitter(context);
        }
        try {
            if (context.getConfiguration().getBoolean(PROTECTED, false)) {
                return new ReplacingCommitter(super.setupCommitter(context), targets);
            }
            deleteNow(context, targets);
            return super.setupCommitter(context);
        } catch (IOException e) {
            throw Scala.<RuntimeException>rethrow(e);
        }
    }

    private static void deleteNow(JobContext job, List<Path> paths) throws IOException {
        for (Path path : paths) {
            ReplacingCommitter.delete(path.getFileSystem(job.getConfiguration()), path);
        }
    }
}
