package io.kerf.spark.write;

import io.kerf.spark.bridge.Scala;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.spark.sql.execution.datasources.SQLHadoopMapReduceCommitProtocol;
import org.jspecify.annotations.Nullable;
import scala.collection.Seq;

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

    private transient @Nullable Overwrite uncommitted;
    private final String writeId;

    public SafeOverwriteProtocol(String jobId, String path, boolean dynamicPartitionOverwrite) {
        super(jobId, path, dynamicPartitionOverwrite);
        writeId = jobId;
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

    @Override
    public void setupJob(JobContext job) {
        List<Path> targets = doomed;
        doomed = null;
        try {
            if (targets != null && !targets.isEmpty()) {
                Overwrite overwrite = new Overwrite(targets, writeId, job.getConfiguration());
                if (job.getConfiguration().getBoolean(PROTECTED, false)) {
                    uncommitted = overwrite;
                    overwrite.begin();
                } else {
                    overwrite.deleteTargets();
                }
            }
            super.setupJob(job);
        } catch (IOException | RuntimeException e) {
            // Spark aborts only a job that was set up.
            undo();
            throw Scala.<RuntimeException>rethrow(e);
        }
    }

    /** The signature under Scala 2.12. */
    @Override
    public void commitJob(JobContext job, Seq<TaskCommitMessage> tasks) {
        commit(job, tasks, Seq.class);
    }

    /** The signature under Scala 2.13. */
    public void commitJob(JobContext job, scala.collection.immutable.Seq<TaskCommitMessage> tasks) {
        commit(job, tasks, scala.collection.immutable.Seq.class);
    }

    /** Hadoop's committer is not the last step: Spark then moves the files of partitions that have their own locations. */
    private void commit(JobContext job, Seq<TaskCommitMessage> tasks, Class<?> seq) {
        MethodType signature = MethodType.methodType(void.class, JobContext.class, seq);
        run(() -> MethodHandles.lookup()
                .findSpecial(
                        SQLHadoopMapReduceCommitProtocol.class, "commitJob", signature, SafeOverwriteProtocol.class)
                .invoke(this, job, tasks));
        Overwrite committed = uncommitted;
        uncommitted = null;
        if (committed != null) {
            run(committed::deleteOldFiles);
        }
    }

    @Override
    public void abortJob(JobContext job) {
        super.abortJob(job);
        undo();
    }

    private void undo() {
        Overwrite failed = uncommitted;
        uncommitted = null;
        if (failed != null) {
            run(failed::undo);
        }
    }

    private interface Step {
        void run() throws Throwable;
    }

    private static void run(Step step) {
        try {
            step.run();
        } catch (Throwable e) {
            throw Scala.<RuntimeException>rethrow(e);
        }
    }
}
