package io.kerf.plan;

import io.kerf.KerfException;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import io.kerf.plan.Storage.Entry;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The files that some paths stand for, each once.
 *
 * @param roots the qualified files and folders that the paths name or match; partition folders lie below them
 * @param files in the order of the roots, and under each root in the order of their paths
 */
public record Listing(List<String> roots, List<ListedFile> files) {
    private static final int REMOTE_THREADS = 16;

    /**
     * Lists files, folders and globs. A path that exists is never taken for a glob, and is read even if its name is
     * hidden. Partition folders ({@code key=value}) are entered. Data in any other subfolder needs {@code
     * recursiveFileLookup}, and is an error without it.
     */
    public static Listing of(List<String> paths, Options options, ZoneId sessionZone, Configuration conf) {
        Storage storage = new Storage(conf);
        FileFilter filter = new FileFilter(options, sessionZone);
        List<Entry> roots = each(paths, path -> resolve(storage, path, conf)).stream()
                .flatMap(List::stream)
                .toList();

        List<List<ListedFile>> found = new ArrayList<>();
        List<Folder> level = new ArrayList<>();
        for (Entry root : roots) {
            List<ListedFile> files = new ArrayList<>(1);
            found.add(files);
            if (root.isFolder()) {
                level.add(new Folder(root.path(), files, null));
            } else if (filter.test(root.listed().file())) {
                files.add(root.listed());
            }
        }
        while (!level.isEmpty()) {
            level = descend(storage, level, filter, options);
        }

        Set<String> seen = new HashSet<>();
        List<ListedFile> files = found.stream()
                .flatMap(ofRoot -> ofRoot.stream()
                        .sorted(Comparator.comparing(listed -> listed.file().path())))
                .filter(listed -> roots.size() == 1 || seen.add(listed.file().path()))
                .toList();
        return new Listing(roots.stream().map(Entry::path).distinct().toList(), files);
    }

    /** The files that an engine has listed itself, less those that are hidden or that the options leave out. */
    public static List<ListedFile> select(
            List<FileStatus> statuses, Options options, ZoneId sessionZone, Configuration conf) {
        Storage storage = new Storage(conf);
        FileFilter filter = new FileFilter(options, sessionZone);
        List<ListedFile> files = new ArrayList<>();
        for (FileStatus status : statuses) {
            if (status.isSymlink()) {
                throw KerfException.reading(
                        status.getPath().toString(),
                        "it is a link or a mount point, which the engine does not follow. Name it as the location.");
            }
            try {
                ListedFile listed = storage.describe(status, null);
                if (!FileFilter.isHidden(status.getPath().getName(), false) && filter.test(listed.file())) {
                    files.add(listed);
                }
            } catch (IOException e) {
                throw KerfException.reading(status.getPath().toString(), "its blocks cannot be located.", e);
            }
        }
        files.sort(Comparator.comparing(listed -> listed.file().path()));
        return files;
    }

    public List<SourceFile> sourceFiles() {
        return files.stream().map(ListedFile::file).toList();
    }

    /**
     * A folder that is still to be listed.
     *
     * @param files gathers the files of its root
     * @param stray the folder, this one or one above it, that needs {@code recursiveFileLookup}
     */
    private record Folder(
            String path, List<ListedFile> files, @Nullable String stray) {}

    private static List<Folder> descend(Storage storage, List<Folder> level, FileFilter filter, Options options) {
        boolean recursive = options.get(Vocabulary.RECURSIVE_FILE_LOOKUP);
        List<List<Entry>> contents = each(level.stream().map(Folder::path).toList(), path -> {
            try {
                return storage.children(path, name -> !FileFilter.isHidden(name, true));
            } catch (FileNotFoundException | NoSuchFileException e) {
                if (options.get(Vocabulary.IGNORE_MISSING_FILES)) {
                    return List.of();
                }
                throw e;
            }
        });
        List<Folder> below = new ArrayList<>();
        for (int i = 0; i < level.size(); i++) {
            Folder folder = level.get(i);
            for (Entry entry : contents.get(i)) {
                if (entry.isFolder()) {
                    boolean settled = recursive || folder.stray() != null || FileFilter.isPartition(entry.name());
                    below.add(new Folder(entry.path(), folder.files(), settled ? folder.stray() : entry.path()));
                } else if (!FileFilter.isHidden(entry.name(), false)
                        && filter.test(entry.listed().file())) {
                    if (folder.stray() != null) {
                        throw KerfException.reading(
                                folder.stray(),
                                "this subfolder holds files, but is not a partition folder (key=value). To read them"
                                        + " too, set recursiveFileLookup=true. To leave them out, use a glob that"
                                        + " matches only files, such as *.txt.");
                    }
                    folder.files().add(entry.listed());
                }
            }
        }
        return below;
    }

    private static List<Entry> resolve(Storage storage, String given, Configuration conf) throws IOException {
        if (given.isEmpty()) {
            throw new KerfException("A path is empty. Name a file, a folder or a glob.");
        }
        Path path = new Path(given);
        path = path.getFileSystem(conf).makeQualified(path);
        Optional<Entry> literal = storage.find(path.toString());
        if (literal.isPresent()) {
            return List.of(literal.get());
        }
        String pattern = path.toUri().getPath();
        if (!Glob.isPattern(pattern)) {
            throw KerfException.reading(path.toString(), "the path does not exist.");
        }
        List<Entry> matches = Glob.expand(storage, new Path(path, "/").toString(), pattern);
        if (matches.isEmpty()) {
            throw KerfException.reading(path.toString(), "the path does not exist, and as a glob it matches nothing.");
        }
        return matches;
    }

    /** Overlaps the round trips, where there are any. */
    private static List<List<Entry>> each(List<String> paths, Workers.Job<String, List<Entry>> job) {
        int threads = paths.stream().allMatch(SourceFile::isLocal) ? 1 : REMOTE_THREADS;
        try {
            return Workers.map("kerf-list", threads, paths, path -> {
                try {
                    return job.run(path);
                } catch (AccessDeniedException e) {
                    throw KerfException.reading(path, "access is denied (" + e.getMessage() + ").", e);
                } catch (IOException | IllegalArgumentException e) {
                    throw KerfException.reading(path, "it cannot be listed (" + e.getMessage() + ").", e);
                }
            });
        } catch (IOException e) {
            throw new KerfException("Cannot list the files: " + e.getMessage(), e);
        }
    }
}
