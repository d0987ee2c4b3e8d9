package io.kerf.embedded;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.util.functional.RemoteIterators;

/**
 * The local disk, with a located listing that leaves out owners and permissions. Without its native library Hadoop
 * starts a process to learn those of each file, and Hive's planner lists a table's files just to add up their sizes.
 */
public final class ListingFileSystem extends LocalFileSystem {
    @Override
    public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path path) throws IOException {
        return RemoteIterators.mappingRemoteIterator(
                RemoteIterators.remoteIteratorFromIterable(Arrays.asList(listStatus(path))), this::locate);
    }

    private LocatedFileStatus locate(FileStatus file) throws IOException {
        FileStatus bare = new FileStatus(
                file.getLen(),
                file.isDirectory(),
                file.getReplication(),
                file.getBlockSize(),
                file.getModificationTime(),
                file.getPath());
        return new LocatedFileStatus(bare, file.isFile() ? getFileBlockLocations(bare, 0, bare.getLen()) : null);
    }
}
