package io.kerf.cases;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares rows across engines, which spell the same value in different ways. */
public final class Rows {
    private Rows() {}

    /**
     * Whether these are the same rows, in any order. An expected number matches any spelling of it, and any other value
     * matches an object with the same text.
     */
    public static boolean same(List<? extends List<?>> expected, List<? extends List<?>> actual) {
        List<List<?>> unmatched = new ArrayList<>(actual);
        for (List<?> row : expected) {
            int match = IntStream.range(0, unmatched.size())
                    .filter(i -> sameRow(row, unmatched.get(i)))
                    .findFirst()
                    .orElse(-1);
            if (match < 0) {
                return false;
            }
            unmatched.remove(match);
        }
        return unmatched.isEmpty();
    }

    private static boolean sameRow(List<?> expected, List<?> actual) {
        return expected.size() == actual.size()
                && IntStream.range(0, expected.size()).allMatch(i -> sameValue(expected.get(i), actual.get(i)));
    }

    private static boolean sameValue(@Nullable Object expected, @Nullable Object actual) {
        if (expected == null || actual == null) {
            return expected == null && actual == null;
        } else if (!(expected instanceof Number)) {
            return expected.toString().equals(actual.toString());
        }
        try {
            return new BigDecimal(expected.toString()).compareTo(new BigDecimal(actual.toString())) == 0;
        } catch (NumberFormatException _) {
            return false;
        }
    }
}
