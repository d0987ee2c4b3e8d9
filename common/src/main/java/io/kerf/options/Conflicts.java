package io.kerf.options;

import static io.kerf.options.Vocabulary.COPYBOOK;
import static io.kerf.options.Vocabulary.DECIMAL_SEPARATOR;
import static io.kerf.options.Vocabulary.EMPTY_ROWS;
import static io.kerf.options.Vocabulary.ESCAPE;
import static io.kerf.options.Vocabulary.FIELD_PATTERN;
import static io.kerf.options.Vocabulary.FLOAT_FORMAT;
import static io.kerf.options.Vocabulary.GROUPING_SEPARATOR;
import static io.kerf.options.Vocabulary.JSON_PATH;
import static io.kerf.options.Vocabulary.LAYOUT;
import static io.kerf.options.Vocabulary.LINE_SEP;
import static io.kerf.options.Vocabulary.PARENTS;
import static io.kerf.options.Vocabulary.POSITIONS;
import static io.kerf.options.Vocabulary.QUOTE;
import static io.kerf.options.Vocabulary.RECORDS_PER_SPLIT;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.RECORD_PREFIX;
import static io.kerf.options.Vocabulary.RECORD_TYPE;
import static io.kerf.options.Vocabulary.RECORD_TYPE_FIELD;
import static io.kerf.options.Vocabulary.REDEFINES;
import static io.kerf.options.Vocabulary.ROW_TAG;
import static io.kerf.options.Vocabulary.SEP;
import static io.kerf.options.Vocabulary.SPLIT_SIZE;
import static io.kerf.options.Vocabulary.START_PATTERN;
import static io.kerf.options.Vocabulary.TRAILER_COUNT;
import static io.kerf.options.Vocabulary.TRAILER_SUM;
import static io.kerf.options.Vocabulary.TRAILER_TYPE;
import static io.kerf.options.Vocabulary.WIDTHS;

import io.kerf.KerfException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Refuses options that contradict each other. */
final class Conflicts {
    private final Map<String, String> values;

    private Conflicts(Map<String, String> values) {
        this.values = values;
    }

    static void check(Map<String, String> values) {
        Conflicts conflicts = new Conflicts(values);
        conflicts.atMostOne(SPLIT_SIZE, RECORDS_PER_SPLIT);
        conflicts.atMostOne(LINE_SEP, RECORD_LENGTH, RECORD_PREFIX);
        conflicts.atMostOne(EMPTY_ROWS, RECORD_LENGTH, RECORD_PREFIX);
        conflicts.atMostOne(WIDTHS, POSITIONS, LAYOUT, COPYBOOK);
        conflicts.atMostOne(ROW_TAG, JSON_PATH, START_PATTERN);
        if (values.containsKey(COPYBOOK.name())) {
            conflicts.need(LINE_SEP, EMPTY_ROWS);
        }
        conflicts.need(START_PATTERN, FIELD_PATTERN);
        conflicts.need(COPYBOOK, REDEFINES, FLOAT_FORMAT);
        conflicts.need(RECORD_TYPE_FIELD, RECORD_TYPE, PARENTS, TRAILER_TYPE, REDEFINES);
        conflicts.need(TRAILER_TYPE, TRAILER_COUNT, TRAILER_SUM);
        conflicts.differ(DECIMAL_SEPARATOR, GROUPING_SEPARATOR);
        conflicts.apart(SEP, QUOTE);
        conflicts.apart(SEP, ESCAPE);
        if (values.containsKey(SEP.name())) {
            conflicts.differ(SEP, LINE_SEP);
        }
    }

    private void atMostOne(Option<?>... options) {
        List<String> set = Arrays.stream(options)
                .map(Option::name)
                .filter(values::containsKey)
                .toList();
        if (set.size() > 1) {
            throw new KerfException("Options " + String.join(" and ", set) + " contradict each other. Set only one.");
        }
    }

    private void need(Option<?> needed, Option<?>... options) {
        for (Option<?> option : options) {
            if (values.containsKey(option.name()) && !values.containsKey(needed.name())) {
                throw new KerfException("Option " + option + " needs " + needed + ". Set that too.");
            }
        }
    }

    private void differ(Option<String> first, Option<String> second) {
        if (text(first).equals(text(second)) && !text(first).isEmpty()) {
            throw new KerfException("Options " + first + " and " + second + " are both "
                    + KerfException.quote(text(first)) + ". Set them to different values.");
        }
    }

    private void apart(Option<String> whole, Option<String> part) {
        if (!text(part).isEmpty() && text(whole).contains(text(part))) {
            throw new KerfException("Option " + whole + " holds " + KerfException.quote(text(part)) + ", which is the "
                    + part + ". Set " + part + " to another character, or to nothing.");
        }
    }

    private String text(Option<String> option) {
        return Parsers.token(values.getOrDefault(option.name(), Objects.requireNonNullElse(option.fallback(), "")));
    }
}
