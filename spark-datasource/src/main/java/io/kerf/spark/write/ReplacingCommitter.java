package io.kerf.spark.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/**
 * The driver's committer for an overwrite. It notes what the folders hold when the job starts, and deletes that once the
 * job is committed. New files never take an old name, as Spark puts the job's id in each.
 */
final class ReplacingCommitter extends OutputCommitter {
    private final OutputCommitter committer;
    private final List<Path> targets;
    private final List<Path> oldFiles = new ArrayList<>();
    private final List<Path> oldFoldersDeepestFirst = new ArrayList<>();

    /** A file or a link that stands where a new folder may go waits under a hidden name. */
    private final Map<Path, Path> movedAside = new HashMap<>();

    ReplacingCommitter(OutputCommitter committer, List<Path> targets) {
        this.committer = committer;
        this.targets = targets;
    }

    static void delete(FileSystem fs, Path path) throws IOException {
        if (!fs.delete(path, true) && fs.exists(path)) {
            throw new IOException("Cannot delete " + path + " to overwrite it.");
        }
    }

    @Override
    public void setupJob(JobContext job) throws IOException {
        for (Path target : targets) {
            FileSystem fs = target.getFileSystem(job.getConfiguration());
            if (fs.getFileStatus(target).isDirectory()) {
                note(fs, target, true);
            } else {
                moveAside(fs, target);
            }
        }
        committer.setupJob(job);
    }

    private void note(FileSystem fs, Path folder, boolean top) throws IOException {
        for (FileStatus child : fs.listStatus(folder)) {
            Path path = child.getPath();
            if (path.getName().equals(FileOutputCommitter.PENDING_DIR_NAME)) {
                // The tasks of a job that died are committed with this one, if their files are still here.
                delete(fs, path);
            } else if (child.isDirectory() && isLink(fs, path)) {
                moveAside(fs, path);
            } else if (child.isDirectory()) {
                note(fs, path, false);
                oldFoldersDeepestFirst.add(path);
            } else if (!top || !path.getName().equals(FileOutputCommitter.SUCCEEDED_FILE_NAME)) {
                oldFiles.add(path);
            }
        }
    }

    private void moveAside(FileSystem fs, Path path) throws IOException {
        Path aside = new Path(path.getParent(), "_replaced-" + UUID.randomUUID());
        rename(fs, path, aside);
        movedAside.put(path, aside);
        oldFiles.add(aside);
    }

    /** A local listing follows links, but what a linked folder holds is not the table's to delete. */
    private static boolean isLink(FileSystem fs, Path path) {
        return fs.getUri().getScheme().equals("file")
                && Files.isSymbolicLink(Paths.get(path.toUri().getPath()));
    }

    @Override
    public void commitJob(JobContext job) throws IOException {
        committer.commitJob(job);
        movedAside.clear();
        for (Path file : oldFiles) {
            delete(file.getFileSystem(job.getConfiguration()), file);
        }
        for (Path folder : oldFoldersDeepestFirst) {
            FileSystem fs = folder.getFileSystem(job.getConfiguration());
            if (fs.exists(folder) && fs.listStatus(folder).length == 0) {
                delete(fs, folder);
            }
        }
    }

    @Override
    public void abortJob(JobContext job, JobStatus.State state) throws IOException {
        committer.abortJob(job, state);
        for (Map.Entry<Path, Path> moved : movedAside.entrySet()) {
            FileSystem fs = moved.getKey().getFileSystem(job.getConfiguration());
            delete(fs, moved.getKey());
            rename(fs, moved.getValue(), moved.getKey());
        }
        movedAside.clear();
    }

    private static void rename(FileSystem fs, Path from, Path to) throws IOException {
        if (!fs.rename(from, to)) {
            throw new IOException("Cannot rename " + from + " to " + to + ".");
        }
    }

    @Override
    public void setupTask(TaskAttemptContext task) throws IOException {
        committer.setupTask(task);
    }

    @Override
    public boolean needsTaskCommit(TaskAttemptContext task) throws IOException {
        return committer.needsTaskCommit(task);
    }

    @Override
    public void commitTask(TaskAttemptContext task) throws IOException {
        committer.commitTask(task);
    }

    @Override
    public void abortTask(TaskAttemptContext task) throws IOException {
        committer.abortTask(task);
    }
}
