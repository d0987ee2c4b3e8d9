package io.kerf.cli.infer;

import io.kerf.schema.Lineage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the guessers ask of rows of cells. */
final class Grid {
    /** Names that Spark and Hive both take between backquotes. */
    private static final Pattern PORTABLE = Pattern.compile("[\\p{L}\\p{M}\\p{N}_ ()\\[\\]%/#+?&@€£-]{1,128}");

    private Grid() {}

    static List<String> column(List<List<String>> rows, int index) {
        return rows.stream()
                .filter(row -> index < row.size())
                .map(row -> row.get(index))
                .toList();
    }

    static <T> double share(Collection<T> items, Predicate<? super T> test) {
        return items.isEmpty() ? 0 : (double) items.stream().filter(test).count() / items.size();
    }

    /** The items before those at the end that pass the test. The first is always kept. */
    static <T> List<T> withoutLast(List<T> items, Predicate<? super T> test) {
        int end = items.size();
        while (end > 1 && test.test(items.get(end - 1))) {
            end--;
        }
        return items.subList(0, end);
    }

    /** The most frequent number, and of those the largest; 0 if there are none. */
    static int mode(IntStream numbers) {
        TreeMap<Integer, Integer> counts = new TreeMap<>();
        numbers.forEach(number -> counts.merge(number, 1, Integer::sum));
        return counts.descendingMap().entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    static boolean isPortable(String name) {
        return PORTABLE.matcher(name).matches() && Lineage.of(name).isEmpty();
    }

    /** A distinct, portable name for each of {@code count} columns: the header's own where that will do. */
    static List<String> names(List<String> header, int count) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<String> names = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String given = i < header.size() ? header.get(i).trim() : "";
            String stem = isPortable(given)
                    ? given
                    : given.substring(0, Math.min(100, given.length()))
                            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "_")
                            .replaceAll("^_|_$", "");
            String name = stem.isEmpty() ? "c" + (i + 1) : stem;
            for (int copy = 2; !taken.add(name); copy++) {
                name = (stem.isEmpty() ? "c" + (i + 1) : stem) + "_" + copy;
            }
            names.add(name);
        }
        return names;
    }
}
