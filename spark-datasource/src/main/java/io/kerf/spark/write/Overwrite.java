package io.kerf.spark.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;

/**
 * What some folders held when a job began to overwrite them. New files never take an old name, as Spark puts the job's
 * id in each, so both can stand together until one set is deleted.
 */
final class Overwrite {
    private final List<Path> targets;
    private final String jobId;
    private final Configuration conf;
    private final List<Path> oldFiles = new ArrayList<>();
    private final List<Path> oldFoldersDeepestFirst = new ArrayList<>();

    /** A file or a link that stands where a new folder may go waits under a hidden name. */
    private final Map<Path, Path> movedAside = new HashMap<>();

    Overwrite(List<Path> targets, String jobId, Configuration conf) {
        this.targets = targets;
        this.jobId = jobId;
        this.conf = conf;
    }

    /** Spark's own order: the old files go before the job starts. */
    void deleteTargets() throws IOException {
        for (Path target : targets) {
            delete(target);
        }
    }

    void begin() throws IOException {
        for (Path target : targets) {
            if (fileSystem(target).getFileStatus(target).isDirectory()) {
                note(target, true);
            } else {
                moveAside(target);
            }
        }
    }

    /** Once every new file is in its place. */
    void deleteOldFiles() throws IOException {
        for (Path file : oldFiles) {
            delete(file);
        }
        for (Path folder : oldFoldersDeepestFirst) {
            if (fileSystem(folder).exists(folder) && fileSystem(folder).listStatus(folder).length == 0) {
                delete(folder);
            }
        }
    }

    /** A commit moves files one by one, so one that failed may have left some of them. */
    void undo() throws IOException {
        for (Map.Entry<Path, Path> moved : movedAside.entrySet()) {
            delete(moved.getKey());
            rename(moved.getValue(), moved.getKey());
        }
        for (Path target : targets) {
            deleteNewFiles(target);
        }
    }

    private void note(Path folder, boolean top) throws IOException {
        for (FileStatus child : fileSystem(folder).listStatus(folder)) {
            Path path = child.getPath();
            if (isPending(path)) {
                // The tasks of a job that died are committed with this one, if their files are still here.
                delete(path);
            } else if (child.isDirectory() && isLink(path)) {
                moveAside(path);
            } else if (child.isDirectory()) {
                note(path, false);
                oldFoldersDeepestFirst.add(path);
            } else if (!top || !path.getName().equals(FileOutputCommitter.SUCCEEDED_FILE_NAME)) {
                oldFiles.add(path);
            }
        }
    }

    private void deleteNewFiles(Path folder) throws IOException {
        for (FileStatus child : fileSystem(folder).listStatus(folder)) {
            Path path = child.getPath();
            if (path.getName().contains(jobId)) {
                delete(path);
            } else if (child.isDirectory() && !isPending(path) && !isLink(path)) {
                deleteNewFiles(path);
            }
        }
    }

    private void moveAside(Path path) throws IOException {
        Path aside = new Path(path.getParent(), "_replaced-" + UUID.randomUUID());
        rename(path, aside);
        movedAside.put(path, aside);
        oldFiles.add(aside);
    }

    private static boolean isPending(Path path) {
        return path.getName().equals(FileOutputCommitter.PENDING_DIR_NAME);
    }

    /** A local listing follows links, but what a linked folder holds is not the table's to delete. */
    private boolean isLink(Path path) throws IOException {
        return fileSystem(path).getUri().getScheme().equals("file")
                && Files.isSymbolicLink(Paths.get(path.toUri().getPath()));
    }

    private void delete(Path path) throws IOException {
        if (!fileSystem(path).delete(path, true) && fileSystem(path).exists(path)) {
            throw new IOException("Cannot delete " + path + " to overwrite it.");
        }
    }

    private void rename(Path from, Path to) throws IOException {
        if (!fileSystem(from).rename(from, to)) {
            throw new IOException("Cannot rename " + from + " to " + to + ".");
        }
    }

    private FileSystem fileSystem(Path path) throws IOException {
        return path.getFileSystem(conf);
    }
}
