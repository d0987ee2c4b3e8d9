package io.kerf.options;

import io.kerf.KerfException;
import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One table's options. Construction checks every name and value, and that none contradicts another.
 *
 * @param values as the user wrote them, under each option's declared name
 */
public record Options(Format format, Map<String, String> values) implements Serializable {
    private static final String COLUMN = "column.";
    private static final Map<String, Option<?>> BY_NAME = byName();

    public Options {
        values = Collections.unmodifiableMap(canonical(format, values));
        Conflicts.check(values);
    }

    /** The option with this name or alias, in any letter case. */
    public static Optional<Option<?>> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    public boolean has(Option<?> option) {
        return values.containsKey(option.name());
    }

    /** The value, or else the default, if there is one. */
    public <T> Optional<T> find(Option<T> option) {
        return Optional.ofNullable(values.getOrDefault(option.name(), option.fallback()))
                .map(option.parser());
    }

    /** The value of an option that is set or has a default. */
    public <T> T get(Option<T> option) {
        return find(option).orElseThrow();
    }

    public Options with(Option<?> option, String value) {
        Map<String, String> changed = new LinkedHashMap<>(values);
        changed.put(option.name(), value);
        return new Options(format, changed);
    }

    /**
     * The options as one column sees them: its own over those of its layout, over the table's.
     *
     * @param path the column's name, with dots inside structs
     */
    public Options forColumn(String path, Map<String, String> fromLayout) {
        Map<String, String> own = ofColumn(path, fromLayout);
        if (own.isEmpty()) {
            return this;
        }
        values.forEach((key, value) -> {
            if (!key.startsWith(COLUMN)) {
                own.putIfAbsent(key, value);
            }
        });
        return new Options(format, own);
    }

    /** The same without the table's. */
    public Map<String, String> ofColumn(String path, Map<String, String> fromLayout) {
        String prefix = COLUMN + path.toLowerCase(Locale.ROOT) + ".";
        Map<String, String> own = canonical(format, fromLayout);
        values.forEach((key, value) -> {
            if (key.startsWith(prefix) && key.indexOf('.', prefix.length()) < 0) {
                own.put(key.substring(prefix.length()), value);
            }
        });
        return own;
    }

    /** The columns, in lower case, that have options of their own. */
    public List<String> columnsWithOptions() {
        return values.keySet().stream()
                .filter(key -> key.startsWith(COLUMN))
                .map(key -> key.substring(COLUMN.length(), key.lastIndexOf('.')))
                .distinct()
                .toList();
    }

    public int maxRecordSize() {
        long fallback = switch (format) {
            case FIXEDWIDTH, DELIMITED -> 4 << 20;
            case MULTILINE -> 16 << 20;
            case WHOLEFILE, SEQUENCEFILE -> 1 << 30;
        };
        return find(Vocabulary.MAX_RECORD_SIZE).orElse(fallback).intValue();
    }

    private static Map<String, String> canonical(Format format, Map<String, String> given) {
        Map<String, String> values = new TreeMap<>();
        given.forEach((key, value) -> {
            int dot = key.lastIndexOf('.');
            boolean ofColumn = key.regionMatches(true, 0, COLUMN, 0, COLUMN.length()) && dot > COLUMN.length();
            Option<?> option = resolve(format, ofColumn ? key.substring(dot + 1) : key);
            if (ofColumn && !option.perColumn()) {
                throw new KerfException(
                        "Option " + option + " applies to a whole table, so " + key + " cannot be set.");
            }
            checkValue(option, key, value);
            String name = (ofColumn ? key.substring(0, dot + 1).toLowerCase(Locale.ROOT) : "") + option.name();
            String earlier = values.put(name, value);
            if (earlier != null && !earlier.equals(value)) {
                throw new KerfException("Option " + name + " is set twice, to " + KerfException.quote(earlier)
                        + " and to " + KerfException.quote(value) + ". Its other names are " + option.aliases() + ".");
            }
        });
        return values;
    }

    private static Option<?> resolve(Format format, String name) {
        Option<?> option = BY_NAME.get(name);
        if (option == null) {
            List<String> names = Vocabulary.all().stream()
                    .filter(known ->
                            known.formats().contains(format) && !known.meaning().isEmpty())
                    .map(Option::name)
                    .toList();
            String suggestion = Spelling.suggest(name, names);
            throw new KerfException("There is no option " + KerfException.quote(name) + " for " + format + "."
                    + (suggestion.isEmpty() ? " Its options are " + String.join(", ", names) + "." : suggestion));
        }
        if (!option.formats().contains(format)) {
            throw new KerfException("Option " + option + " does not apply to " + format + ", only to "
                    + option.formats().stream().sorted().toList() + ".");
        }
        return option;
    }

    private static void checkValue(Option<?> option, String key, String value) {
        try {
            Object unused = option.parser().apply(value);
        } catch (IllegalArgumentException e) {
            throw Option.refuse(key, value, String.valueOf(e.getMessage()));
        }
    }

    private static Map<String, Option<?>> byName() {
        Map<String, Option<?>> names = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Option<?> option : Vocabulary.all()) {
            names.put(option.name(), option);
            option.aliases().forEach(alias -> names.put(alias, option));
        }
        return names;
    }
}
