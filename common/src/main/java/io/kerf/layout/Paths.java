package io.kerf.layout;

import io.kerf.KerfException;
import java.util.List;
import java.util.Locale;

/** Finds the values that options name. */
final class Paths {
    private Paths() {}

    /** The value at a dotted path, or the only one whose path ends so. Values in arrays cannot be named. */
    static Item find(List<Item> items, String path, String option, String source) {
        List<Item> values = Items.values(items);
        List<Item> found = matching(values, path);
        if (found.size() == 1) {
            return found.get(0);
        }
        String problem = "Option " + option + " names " + KerfException.quote(path) + ", ";
        throw new KerfException(
                found.isEmpty()
                        ? problem + "which is not a single value in " + source + "." + Items.advice(path, values)
                        : problem + "which could be any of "
                                + found.stream()
                                        .map(item -> item.place().path())
                                        .toList() + ". Give its whole path.");
    }

    /** The items with this path or, if there is none, those whose path ends in it. Hyphens match underscores. */
    private static List<Item> matching(List<Item> items, String path) {
        String wanted = plain(path);
        List<Item> exact = items.stream()
                .filter(item -> plain(item.place().path()).equals(wanted))
                .toList();
        return exact.isEmpty()
                ? items.stream()
                        .filter(item -> plain(item.place().path()).endsWith("." + wanted))
                        .toList()
                : exact;
    }

    static String plain(String path) {
        return path.toLowerCase(Locale.ROOT).replace('-', '_');
    }
}
