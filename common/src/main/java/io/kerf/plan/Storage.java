package io.kerf.plan;

import io.kerf.KerfException;
import io.kerf.plan.ListedFile.Block;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.jspecify.annotations.Nullable;

/** Asks file systems what they hold, in the cheapest way that each has. Thread-safe. */
final class Storage {
    /** These send block locations with a listing. Others may look up each file's owner to build a LocatedFileStatus. */
    private static final Set<String> LISTS_BLOCKS = Set.of("hdfs", "viewfs");

    private final Configuration conf;
    private final Map<Host, Host> knownHosts = new ConcurrentHashMap<>();

    Storage(Configuration conf) {
        this.conf = conf;
    }

    /** A file or a folder. */
    record Entry(String name, boolean isFolder, ListedFile listed) {
        String path() {
            return listed.file().path();
        }
    }

    Optional<Entry> find(String path) throws IOException {
        Path parsed = new Path(path);
        if (SourceFile.isLocal(path)) {
            return describe(SourceFile.onDisk(path).toPath(), parsed.getName(), parsed.toString());
        }
        FileSystem fs = parsed.getFileSystem(conf);
        try {
            return Optional.of(entry(fs, fs.getFileStatus(parsed)));
        } catch (FileNotFoundException e) {
            return Optional.empty();
        }
    }

    /** The folder's entries whose names are wanted, in the order of their names. */
    List<Entry> children(String folder, Predicate<String> wanted) throws IOException {
        List<Entry> entries = SourceFile.isLocal(folder) ? onDisk(folder, wanted) : inFileSystem(folder, wanted);
        entries.sort(Comparator.comparing(Entry::name));
        return entries;
    }

    static String child(String folder, String name) {
        return folder.endsWith("/") ? folder + name : folder + "/" + name;
    }

    /** Hadoop's local file system makes six system calls and parses several URIs for each file. This makes one call. */
    private static List<Entry> onDisk(String folder, Predicate<String> wanted) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<java.nio.file.Path> children =
                Files.newDirectoryStream(SourceFile.onDisk(folder).toPath())) {
            for (java.nio.file.Path child : children) {
                String name = child.getFileName().toString();
                if (wanted.test(name)) {
                    describe(child, name, child(folder, name)).ifPresent(entries::add);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException(e.getMessage(), e);
        }
        return entries;
    }

    private static Optional<Entry> describe(java.nio.file.Path onDisk, String name, String path) throws IOException {
        BasicFileAttributes facts;
        try {
            facts = Files.readAttributes(onDisk, BasicFileAttributes.class);
        } catch (NoSuchFileException e) {
            if (Files.isSymbolicLink(onDisk)) {
                throw KerfException.reading(path, "it is a link to something that does not exist.", e);
            }
            return Optional.empty();
        }
        if (facts.isOther()) {
            // Its length is 0, so it would pass for an empty file.
            throw KerfException.reading(path, "it is a pipe or a device. Save its data to a file first.");
        }
        SourceFile file =
                new SourceFile(path, facts.size(), facts.lastModifiedTime().toMillis());
        return Optional.of(new Entry(name, facts.isDirectory(), new ListedFile(file)));
    }

    private List<Entry> inFileSystem(String folder, Predicate<String> wanted) throws IOException {
        Path path = new Path(folder);
        FileSystem fs = path.getFileSystem(conf);
        RemoteIterator<? extends FileStatus> statuses =
                LISTS_BLOCKS.contains(path.toUri().getScheme())
                        ? fs.listLocatedStatus(path)
                        : fs.listStatusIterator(path);
        List<Entry> entries = new ArrayList<>();
        while (statuses.hasNext()) {
            FileStatus status = statuses.next();
            if (wanted.test(status.getPath().getName())) {
                // ViewFS lists each mount point as a link, which would pass for an empty file.
                entries.add(entry(fs, status.isSymlink() ? fs.getFileStatus(status.getPath()) : status));
            }
        }
        return entries;
    }

    private Entry entry(FileSystem fs, FileStatus status) throws IOException {
        return new Entry(status.getPath().getName(), status.isDirectory(), describe(status, fs));
    }

    /** Without a file system to ask, only a LocatedFileStatus gives blocks. */
    ListedFile describe(FileStatus status, @Nullable FileSystem fs) throws IOException {
        SourceFile file = new SourceFile(status.getPath().toString(), status.getLen(), status.getModificationTime());
        // An erasure-coded file is striped, so no host holds any run of its records.
        boolean placeless = status.isDirectory() || status.isErasureCoded() || file.length() == 0;
        return new ListedFile(file, placeless ? List.of() : blocks(fs, status));
    }

    private List<Block> blocks(@Nullable FileSystem fs, FileStatus status) throws IOException {
        BlockLocation[] locations = status instanceof LocatedFileStatus located
                ? located.getBlockLocations()
                : fs == null ? null : fs.getFileBlockLocations(status, 0, status.getLen());
        List<Block> blocks = new ArrayList<>();
        long start = 0;
        boolean located = false;
        // Whatever the file system says, the blocks must tile the listed length: the last block of an open file grows.
        for (int i = 0; locations != null && i < locations.length; i++) {
            long end = i + 1 < locations.length
                    ? Math.min(locations[i + 1].getOffset(), status.getLen())
                    : status.getLen();
            if (end > start) {
                List<Host> hosts = hosts(locations[i]);
                blocks.add(new Block(start, end, hosts));
                located |= !hosts.isEmpty();
                start = end;
            }
        }
        return located ? List.copyOf(blocks) : List.of();
    }

    private List<Host> hosts(BlockLocation location) throws IOException {
        String[] names = location.getHosts();
        String[] topology = location.getTopologyPaths();
        List<Host> hosts = new ArrayList<>(names.length);
        for (int i = 0; i < names.length; i++) {
            // Object stores say "localhost", for which a scheduler would wait in vain.
            if (!names[i].equals("localhost")) {
                String rack =
                        i < topology.length ? topology[i].substring(0, Math.max(0, topology[i].lastIndexOf('/'))) : "";
                hosts.add(knownHosts.computeIfAbsent(new Host(names[i], rack), host -> host));
            }
        }
        return List.copyOf(hosts);
    }
}
