package io.kerf.cli.infer;

import io.kerf.options.Format;
import io.kerf.options.Option;
import io.kerf.options.Vocabulary;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A proposal as it is being made. */
final class Draft {
    /** What an option cannot hold as it is, or might lose on its way through a shell or a properties file. */
    private static final Pattern AWKWARD = Pattern.compile("[\\x00-\\x1F\\x7F-\\xA0]|\\\\(?=[nrtxu])|^ | $");

    private static final int NAMES_SHOWN = 5;

    private final boolean sawAll;
    private final Map<String, String> options = new LinkedHashMap<>();
    private final Map<String, Typing> typings = new LinkedHashMap<>();
    private final List<String> doubts = new ArrayList<>();
    private final Map<String, List<String>> columnsByDoubt = new LinkedHashMap<>();

    Draft(boolean sawAll) {
        this.sawAll = sawAll;
    }

    void set(Option<?> option, Object value) {
        options.put(option.name(), value.toString());
    }

    /** Sets one of the options that take escapes. */
    void setToken(Option<String> option, String token) {
        set(option, AWKWARD.matcher(token).replaceAll(match -> Matcher.quoteReplacement(escape(match.group()))));
    }

    private static String escape(String character) {
        int named = "\n\r\t".indexOf(character);
        return named >= 0 ? "\\" + "nrt".charAt(named) : "\\x%02X".formatted((int) character.charAt(0));
    }

    void skipEmptyRows() {
        set(Vocabulary.EMPTY_ROWS, "skip");
        doubt(
                "The data ends in rows with no values, which are taken for empty lines. If they are rows of NULLs, set emptyRows=keep.");
    }

    void doubt(String sentences) {
        doubts.add(sentences);
    }

    /** Chooses the type of the column at this dotted path, and notes the options that its values need. */
    Type type(String path, Typing typing) {
        typings.put(path, typing);
        if (typing.doubt() != null) {
            columnsByDoubt
                    .computeIfAbsent(typing.doubt(), _ -> new ArrayList<>())
                    .add(path);
        }
        // Numbers that were not seen may be larger.
        return !sawAll && typing.type() == Type.Simple.INT ? Type.Simple.BIGINT : typing.type();
    }

    /** Types each column of a grid, whose rows may end early. */
    List<Column> columns(List<String> names, List<List<String>> rows, boolean decimalComma) {
        List<Column> columns = new ArrayList<>();
        for (String name : names) {
            columns.add(new Column(name, type(name, Typing.of(Grid.column(rows, columns.size()), decimalComma))));
        }
        return columns;
    }

    Proposal finish(Format format, List<Column> columns) {
        Predicate<Typing> fractional = typing -> typing.type() instanceof Type.Decimal
                || typing.type() == Type.Simple.DOUBLE
                || typing.options().containsKey(Vocabulary.DECIMAL_SEPARATOR);
        share(typing -> typing.type() == Type.Simple.DATE, List.of(Vocabulary.DATE_FORMAT));
        share(typing -> typing.type() instanceof Type.Timestamp, List.of(Vocabulary.TIMESTAMP_FORMAT));
        share(fractional, List.of(Vocabulary.DECIMAL_SEPARATOR, Vocabulary.GROUPING_SEPARATOR));
        share(_ -> false, List.of(Vocabulary.NULL_VALUE));
        columnsByDoubt.forEach((doubt, names) -> {
            String rest = names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : "";
            doubt(String.join(", ", names.subList(0, Math.min(NAMES_SHOWN, names.size()))) + rest + ": " + doubt);
        });
        return new Proposal(format, columns.isEmpty() ? null : new Schema(columns), options, doubts);
    }

    /** Sets some options for the table if all the columns that they concern agree, and else for each column. */
    private void share(Predicate<Typing> concerned, List<Option<String>> group) {
        long opinions = typings.values().stream()
                .filter(concerned)
                .map(typing -> group.stream().map(typing.options()::get).toList())
                .distinct()
                .count();
        for (Option<String> option : group) {
            typings.forEach((path, typing) -> {
                String value = typing.options().get(option);
                if (value != null && !Objects.equals(value, option.fallback())) {
                    options.put(opinions == 1 ? option.name() : "column." + path + "." + option, value);
                }
            });
        }
    }
}
