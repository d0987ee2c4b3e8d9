package io.kerf.cases;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table, a query and its right outcome, which holds at every split size.
 *
 * @param group the features that it needs: splits, real-files, multi-line or record-types
 * @param path a file or a directory
 * @param schema null if Kerf supplies it
 * @param sql a query on a table named {@code t}
 * @param rows in any order; empty if the query must fail
 * @param errorWords what the message must contain; empty if the query must succeed
 */
public record Case(
        String group,
        String name,
        String format,
        Path path,
        @Nullable String schema,
        Map<String, String> options,
        String sql,
        List<List<@Nullable Object>> rows,
        List<String> errorWords) {

    public static final String WHOLE_TABLE = "SELECT * FROM t";

    private static final int TINY = 512;

    public boolean fails() {
        return !errorWords.isEmpty();
    }

    /** Every size up to that of a tiny table's longest file; for a larger table, the same as {@link #fewSplitSizes}. */
    public List<Long> splitSizes() {
        long longest = longestFile();
        return longest > TINY
                ? fewSplitSizes()
                : LongStream.rangeClosed(1, longest).boxed().toList();
    }

    /** For engines, where each split costs a task: sizes that cut the longest file in about 23, 7 and 2 pieces. */
    public List<Long> fewSplitSizes() {
        long longest = longestFile();
        return LongStream.of(23, 7, 2)
                .map(pieces -> Math.max(1, Math.ceilDiv(longest, pieces)))
                .distinct()
                .boxed()
                .toList();
    }

    /** Runs the query, and throws an AssertionError that starts with {@code setting} unless its outcome is right. */
    public void verify(String setting, Callable<? extends List<? extends List<?>>> query) {
        String label = this + " (" + setting + ")";
        List<? extends List<?>> actual;
        try {
            actual = query.call();
        } catch (Exception failure) {
            String messages = messages(failure).toLowerCase(Locale.ROOT);
            if (fails() && errorWords.stream().allMatch(word -> messages.contains(word.toLowerCase(Locale.ROOT)))) {
                return;
            }
            throw new AssertionError(label + ": expected " + expectation() + ", but got " + messages(failure), failure);
        }
        if (fails() || !Rows.same(rows, actual)) {
            throw new AssertionError(label + ": expected " + expectation() + ", but got " + actual);
        }
    }

    /** The messages of a failure and of its causes, a line each. */
    public static String messages(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure + (cause == null ? "" : "\n" + messages(cause));
    }

    private String expectation() {
        return fails() ? "an error with " + errorWords : rows.toString();
    }

    private long longestFile() {
        try (Stream<Path> files = Files.walk(path)) {
            return files.filter(Files::isRegularFile)
                    .mapToLong(file -> file.toFile().length())
                    .max()
                    .orElse(1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return group + "/" + name;
    }
}
