package io.kerf.plan;

import io.kerf.KerfException;
import io.kerf.plan.Storage.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobPattern;

/** Hadoop's glob syntax, matched against listings, so that no match is asked for its status a second time. */
final class Glob {
    private static final String SPECIAL = "*?[{\\";

    private Glob() {}

    static boolean isPattern(String text) {
        return text.chars().anyMatch(c -> SPECIAL.indexOf(c) >= 0);
    }

    static Predicate<String> matcher(String glob) {
        try {
            return new GlobPattern(glob)::matches;
        } catch (RuntimeException e) {
            // The class of this exception differs between Hadoop's plain and shaded jars.
            throw new KerfException(KerfException.quote(glob) + " is not a glob: " + e.getMessage() + ".", e);
        }
    }

    /**
     * What matches a pattern. As in a shell, a hidden name matches only a part that starts as it does.
     *
     * @param root the qualified root of the file system
     * @param pattern an absolute path within it
     */
    static List<Entry> expand(Storage storage, String root, String pattern) throws IOException {
        List<Entry> matches = new ArrayList<>();
        for (String alternative : GlobExpander.expand(pattern)) {
            expand(storage, root, List.of(alternative.substring(1).split("/+", -1)), matches);
        }
        return matches;
    }

    private static void expand(Storage storage, String folder, List<String> parts, List<Entry> matches)
            throws IOException {
        int plain = (int) parts.stream().takeWhile(part -> !isPattern(part)).count();
        String path = plain == 0 ? folder : Storage.child(folder, String.join("/", parts.subList(0, plain)));
        if (plain == parts.size()) {
            storage.find(path).ifPresent(matches::add);
            return;
        }
        if (plain > 0 && storage.find(path).filter(Entry::isFolder).isEmpty()) {
            return;
        }
        String part = parts.get(plain);
        List<String> rest = parts.subList(plain + 1, parts.size());
        for (Entry entry : storage.children(path, matcher(part))) {
            if (FileFilter.isHidden(entry.name(), entry.isFolder()) && !FileFilter.isHidden(part, false)) {
                continue;
            }
            if (rest.isEmpty()) {
                matches.add(entry);
            } else if (entry.isFolder()) {
                expand(storage, entry.path(), rest, matches);
            }
        }
    }
}
