package io.kerf.plan;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.Progressable;

/** A remote file system in memory, which counts what is asked of it and fails on demand. */
public final class SimulatedFileSystem extends FileSystem {
    public final AtomicInteger statusCalls = new AtomicInteger();
    public final AtomicInteger listCalls = new AtomicInteger();
    public final AtomicInteger opens = new AtomicInteger();
    public final AtomicInteger openStreams = new AtomicInteger();
    public final Set<String> users = ConcurrentHashMap.newKeySet();
    /** Folders that are gone by the time that they are listed. */
    public final Set<String> vanished = ConcurrentHashMap.newKeySet();
    /** Each open counts it down, and then waits for it. */
    public volatile CountDownLatch gate = new CountDownLatch(0);

    public volatile int longestRead = Integer.MAX_VALUE;
    public volatile long failAt = Long.MAX_VALUE;
    public volatile long blockSize = 128L << 20;
    /** For a path and a block's number, its replicas as /rack/host. */
    public volatile BiFunction<String, Integer, List<String>> replicas = (path, block) -> List.of("/rack/localhost");

    private final Map<String, Long> lengths = new HashMap<>();
    private final Map<String, byte[]> contents = new ConcurrentHashMap<>();
    private final Map<String, List<String>> folders = new HashMap<>(Map.of("/", new ArrayList<>()));
    private URI uri;

    public static SimulatedFileSystem create() {
        Configuration conf = new Configuration();
        conf.setClass("fs.sim.impl", SimulatedFileSystem.class, FileSystem.class);
        try {
            return (SimulatedFileSystem) FileSystem.get(URI.create("sim://" + UUID.randomUUID()), conf);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public SourceFile put(String path, byte[] content) {
        contents.put(path, content);
        return put(path, content.length);
    }

    /** A file that can be listed, but not opened. */
    public SourceFile put(String path, long length) {
        if (lengths.put(path, length) == null) {
            enter(path);
        }
        return new SourceFile(uri + path, length, 0);
    }

    private void enter(String path) {
        String parent = path.substring(0, Math.max(1, path.lastIndexOf('/')));
        if (!folders.containsKey(parent)) {
            folders.put(parent, new ArrayList<>());
            enter(parent);
        }
        folders.get(parent).add(path);
    }

    @Override
    public void initialize(URI name, Configuration conf) throws IOException {
        super.initialize(name, conf);
        setConf(conf);
        uri = URI.create("sim://" + name.getAuthority());
    }

    @Override
    public URI getUri() {
        return uri;
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
        statusCalls.incrementAndGet();
        return status(path.toUri().getPath());
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
        listCalls.incrementAndGet();
        List<String> children = folders.get(path.toUri().getPath());
        if (vanished.contains(path.toUri().getPath())) {
            throw new FileNotFoundException(path.toString());
        }
        FileStatus[] statuses = new FileStatus[children.size()];
        for (int i = 0; i < statuses.length; i++) {
            statuses[i] = status(children.get(i));
        }
        return statuses;
    }

    private FileStatus status(String path) throws IOException {
        if (!lengths.containsKey(path) && !folders.containsKey(path)) {
            throw new FileNotFoundException(path);
        }
        return new FileStatus(lengths.getOrDefault(path, 0L), folders.containsKey(path), 1, 0, 0, new Path(uri + path));
    }

    @Override
    public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) {
        BlockLocation[] blocks = new BlockLocation[Math.toIntExact(Math.ceilDiv(length, blockSize))];
        for (int i = 0; i < blocks.length; i++) {
            String[] places =
                    replicas.apply(file.getPath().toUri().getPath(), i).toArray(String[]::new);
            String[] hosts = new String[places.length];
            for (int j = 0; j < hosts.length; j++) {
                hosts[j] = places[j].substring(places[j].lastIndexOf('/') + 1);
            }
            long offset = i * blockSize;
            blocks[i] = new BlockLocation(hosts, hosts, places, offset, Math.min(blockSize, length - offset));
        }
        return blocks;
    }

    @Override
    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        opens.incrementAndGet();
        users.add(UserGroupInformation.getCurrentUser().getUserName());
        try {
            gate.countDown();
            gate.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        byte[] content = contents.get(path.toUri().getPath());
        if (content == null) {
            throw new FileNotFoundException(path.toString());
        }
        return new FSDataInputStream(new MemoryStream(content, position -> longestRead, failAt, openStreams));
    }

    @Override
    public boolean delete(Path path, boolean recursive) {
        return contents.remove(path.toUri().getPath()) != null;
    }

    @Override
    public Path getWorkingDirectory() {
        return new Path(uri + "/");
    }

    @Override
    public void setWorkingDirectory(Path path) {}

    @Override
    public FSDataOutputStream create(
            Path path, FsPermission mode, boolean overwrite, int buffer, short copies, long block, Progressable p) {
        throw new UnsupportedOperationException();
    }

    @Override
    public FSDataOutputStream append(Path path, int bufferSize, Progressable progress) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean rename(Path from, Path to) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean mkdirs(Path path, FsPermission permission) {
        throw new UnsupportedOperationException();
    }
}
