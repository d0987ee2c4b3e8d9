package io.kerf.benchmark.spark;

import java.net.URI;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/**
 * A cluster of 100 hosts in 5 racks that can only be listed. Its folder {@code cluster:/N} holds N partitions of 1,000
 * files of 2 KB, each with three replicas.
 */
public final class SimulatedCluster extends RawLocalFileSystem {
    private static final int FILES_PER_PARTITION = 1000;
    private static final int FILE_SIZE = 2048;
    private static final String[] HOSTS =
            IntStream.range(0, 100).mapToObj(i -> "host-" + i).toArray(String[]::new);
    private static final String[] PLACES = IntStream.range(0, 100)
            .mapToObj(i -> "/rack-" + i % 5 + "/host-" + i)
            .toArray(String[]::new);

    @Override
    public URI getUri() {
        return URI.create("cluster:///");
    }

    @Override
    public String getScheme() {
        return "cluster";
    }

    @Override
    public FileStatus getFileStatus(Path path) {
        boolean isFolder = path.depth() < 3;
        return new FileStatus(isFolder ? 0 : FILE_SIZE, isFolder, 3, 128 << 20, 0, path);
    }

    @Override
    public FileStatus[] listStatus(Path folder) {
        boolean isTop = folder.depth() == 1;
        return IntStream.range(0, isTop ? Integer.parseInt(folder.getName()) : FILES_PER_PARTITION)
                .mapToObj(i -> getFileStatus(new Path(folder + (isTop ? "/day=" : "/part-") + i)))
                .toArray(FileStatus[]::new);
    }

    @Override
    public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) {
        int first = new SplittableRandom(file.getPath().hashCode()).nextInt(HOSTS.length);
        int[] replicas = {first, (first + 1) % HOSTS.length, (first + 36) % HOSTS.length};
        String[] hosts = Arrays.stream(replicas).mapToObj(i -> HOSTS[i]).toArray(String[]::new);
        String[] places = Arrays.stream(replicas).mapToObj(i -> PLACES[i]).toArray(String[]::new);
        return new BlockLocation[] {new BlockLocation(hosts, hosts, places, 0, length)};
    }
}
