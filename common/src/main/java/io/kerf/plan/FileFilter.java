package io.kerf.plan;

import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Predicate;

/** Which files a table's options select. */
public final class FileFilter implements Predicate<SourceFile> {
    private final Predicate<String> names;
    private final long after;
    private final long before;

    public FileFilter(Options options, ZoneId sessionZone) {
        ZoneId zone = options.find(Vocabulary.TIME_ZONE).orElse(sessionZone);
        names = options.find(Vocabulary.PATH_GLOB_FILTER).map(Glob::matcher).orElse(name -> true);
        after = millis(options, Vocabulary.MODIFIED_AFTER, zone).orElse(Long.MIN_VALUE);
        before = millis(options, Vocabulary.MODIFIED_BEFORE, zone).orElse(Long.MAX_VALUE);
    }

    /** Whether a file, folder or archive entry is a marker, a checksum or work in progress, and so no data. */
    public static boolean isHidden(String name, boolean isFolder) {
        return name.startsWith(".")
                || (name.startsWith("_") && !(isFolder && isPartition(name)))
                || name.endsWith("._COPYING_");
    }

    static boolean isPartition(String folderName) {
        return folderName.indexOf('=') > 0;
    }

    @Override
    public boolean test(SourceFile file) {
        return file.modificationTime() > after
                && file.modificationTime() < before
                && names.test(file.path().substring(file.path().lastIndexOf('/') + 1));
    }

    private static Optional<Long> millis(Options options, Option<LocalDateTime> option, ZoneId zone) {
        return options.find(option).map(time -> time.atZone(zone).toInstant().toEpochMilli());
    }
}
