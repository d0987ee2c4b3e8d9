package io.kerf.options;

import io.kerf.KerfException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The declaration of one option.
 *
 * @param parser throws IllegalArgumentException, with what it expected, on a bad value
 * @param fallback the default as a user would write it, or null if there is none or it depends on other things
 * @param perColumn whether it can also be set as {@code column.<name>.<option>}
 * @param aliases the names that Spark, Hive and Hadoop have for it
 * @param meaning its entry in the manual, in Markdown; empty for an option that only Kerf sets
 */
public record Option<T>(
        String name,
        Set<Format> formats,
        Function<String, T> parser,
        @Nullable String fallback,
        boolean perColumn,
        List<String> aliases,
        String meaning) {

    static <T> Option<T> of(String name, Set<Format> formats, Function<String, T> parser, String meaning) {
        return new Option<>(name, formats, parser, null, false, List.of(), meaning);
    }

    Option<T> byDefault(String value) {
        return new Option<>(name, formats, parser, value, perColumn, aliases, meaning);
    }

    Option<T> alsoPerColumn() {
        return new Option<>(name, formats, parser, fallback, true, aliases, meaning);
    }

    Option<T> alias(String... names) {
        return new Option<>(name, formats, parser, fallback, perColumn, List.of(names), meaning);
    }

    /** The error for a value that is not what the option takes. */
    public KerfException refuse(String value, String expected) {
        return refuse(name, value, expected);
    }

    /** @param key the name as the user wrote it */
    static KerfException refuse(String key, String value, String expected) {
        return new KerfException(
                "Option " + key + " cannot be " + KerfException.quote(value) + ": expected " + expected + ".");
    }

    @Override
    public String toString() {
        return name;
    }
}
