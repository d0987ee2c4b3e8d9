package io.kerf.cli.infer;

import static io.kerf.options.Vocabulary.DATE_FORMAT;
import static io.kerf.options.Vocabulary.DECIMAL_SEPARATOR;
import static io.kerf.options.Vocabulary.GROUPING_SEPARATOR;
import static io.kerf.options.Vocabulary.NULL_VALUE;
import static io.kerf.options.Vocabulary.TIMESTAMP_FORMAT;

import io.kerf.options.Format;
import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.table.TypeInference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A column's type, with the options under which the readers' own decoders accept all its values. */
record Typing(
        Type type,
        Map<Option<String>, String> options,
        @Nullable String doubt) {
    static final Typing STRING = new Typing(Type.STRING, Map.of(), null);

    private static final Pattern LIKELY_NULL = Pattern.compile("(?i)null|n/?a|#n/a|none|nil|\\\\N|[-.?]");
    private static final Pattern LEADING_ZERO = Pattern.compile("[+-]?0[0-9].*");
    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9][0-9.,' \u00A0\u202F]*[-+]?");
    private static final Pattern THOUSANDS_OR_FRACTION = Pattern.compile("[-+]?[1-9][0-9]{0,2}([.,][0-9]{3})?");
    private static final Pattern COMPACT_MOMENT = Pattern.compile("(19|20)[0-9]{6}([0-9]{6})?");
    private static final Pattern MOMENT =
            Pattern.compile("(?:[0-9]{1,4}|[A-Za-z]{3,9})[-/. ]+(?:[0-9]{1,2}|[A-Za-z]{3,9})[-/., ]+[0-9]{1,4}.*");

    /** Where day and month could change places, the two patterns stand side by side. */
    private static final List<String> DATES = List.of(
            "yyyy-MM-dd",
            "yyyy-M-d",
            "yyyy/M/d",
            "yyyy.M.d",
            "d.M.yyyy",
            "d/M/yyyy",
            "M/d/yyyy",
            "d-M-yyyy",
            "M-d-yyyy",
            "d.M.yy",
            "d/M/yy",
            "M/d/yy",
            "d-MMM-yyyy",
            "d-MMM-yy",
            "d MMM yyyy",
            "d MMMM yyyy",
            "MMM d, yyyy",
            "MMMM d, yyyy",
            "MMM d yyyy");

    private static final List<String> TIMES =
            List.of("H:mm:ss", "H:mm", "H:mm:ss.SSS", "H:mm:ss,SSS", "h:mm:ss a", "h:mm a");

    /** Each is a decimal point and a grouping mark. */
    private static final List<String> MARKS = List.of(".,", ",", ",.", ". ", ", ", ",\u00A0", ",\u202F", ".'");

    /** Types some values, reading {@code 1,234} as a fraction only if {@code decimalComma} says so. */
    static Typing of(List<String> cells, boolean decimalComma) {
        List<String> values = cells.stream()
                .map(String::trim)
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
        List<String> nulls =
                values.stream().filter(LIKELY_NULL.asMatchPredicate()).toList();
        if (nulls.size() != 1) {
            return ofPresent(values, decimalComma);
        }
        Typing rest = ofPresent(
                values.stream().filter(value -> !nulls.contains(value)).toList(), decimalComma);
        if (!rest.isString() || nulls.getFirst().equals("\\N")) {
            Map<Option<String>, String> options = new HashMap<>(rest.options);
            options.put(NULL_VALUE, nulls.getFirst());
            return new Typing(rest.type, options, rest.doubt);
        }
        return rest;
    }

    boolean isString() {
        return type.equals(Type.STRING);
    }

    boolean isMoment() {
        return type == Type.Simple.DATE || type instanceof Type.Timestamp;
    }

    private static Typing ofPresent(List<String> values, boolean decimalComma) {
        if (values.isEmpty()) {
            return STRING;
        }
        Optional<Typing> moment = moment(values);
        if (moment.isPresent()) {
            return moment.get();
        } else if (!values.stream().allMatch(NUMBER.asMatchPredicate())) {
            // The first value alone rules out most columns of text, at little cost.
            boolean hopeful = values.getFirst().matches("(?i)true|false|[-+.0-9e]+");
            return hopeful ? attempt(values, Map.of()).orElse(STRING) : STRING;
        } else if (values.stream().anyMatch(LEADING_ZERO.asMatchPredicate())) {
            return STRING.doubting("kept as STRING for the leading zeros. If these are amounts and not codes, declare"
                    + " a number, with impliedDecimals=true if the point is left out.");
        }
        return number(values, decimalComma);
    }

    private static Typing number(List<String> values, boolean decimalComma) {
        boolean ambiguous = values.stream().allMatch(THOUSANDS_OR_FRACTION.asMatchPredicate())
                && values.stream().anyMatch(value -> value.contains(",") || value.contains("."));
        Typing typing = Stream.concat(decimalComma && ambiguous ? Stream.of(",.") : Stream.of("."), MARKS.stream())
                .map(marks -> marks.equals(".")
                        ? Map.<Option<String>, String>of()
                        : Map.of(DECIMAL_SEPARATOR, marks.substring(0, 1), GROUPING_SEPARATOR, marks.substring(1)))
                .flatMap(options -> attempt(values, options).stream())
                .findFirst()
                .orElse(STRING);
        return ambiguous && !typing.isString()
                ? typing.doubting("the mark before three digits could be a decimal point or group thousands. If the"
                        + " preview is wrong, change decimalSeparator, groupingSeparator and the type.")
                : typing;
    }

    private static Optional<Typing> moment(List<String> values) {
        String first = values.getFirst();
        if (values.stream().allMatch(COMPACT_MOMENT.asMatchPredicate())) {
            return (first.length() == 8
                            ? inPattern(values, DATE_FORMAT, "yyyyMMdd")
                            : inPattern(values, TIMESTAMP_FORMAT, "yyyyMMddHHmmss"))
                    .map(typing -> typing.doubting("these look like dates, but could be numbers or codes."));
        } else if (!MOMENT.matcher(first).matches()) {
            return Optional.empty();
        }
        Optional<Typing> standard = attempt(values, Map.of()).filter(Typing::isMoment);
        if (standard.isPresent()) {
            return standard;
        }
        Option<String> option = first.contains(":") ? TIMESTAMP_FORMAT : DATE_FORMAT;
        List<String> fitting = new ArrayList<>();
        Typing chosen = null;
        for (String pattern : patterns(first)) {
            Optional<Typing> typing = inPattern(values, option, pattern);
            if (typing.isPresent()) {
                fitting.add(pattern);
                chosen = chosen == null ? typing.get() : chosen;
            }
        }
        if (chosen != null && fitting.size() > 1 && fitting.get(1).matches("M[/-].*")) {
            chosen = chosen.doubting("day and month could be either way round. The day is taken to come first; if the"
                    + " month does, set " + option + "=" + fitting.get(1) + ".");
        }
        return Optional.ofNullable(chosen);
    }

    /** The patterns that have this value's punctuation, as each trial costs a decoder. */
    private static List<String> patterns(String value) {
        String punctuation = value.replaceAll("[A-Za-z0-9]", "");
        return DATES.stream()
                .flatMap(date -> Stream.concat(Stream.of(date), TIMES.stream().map(time -> date + " " + time)))
                .filter(pattern -> pattern.replaceAll("[A-Za-z]", "").equals(punctuation))
                .toList();
    }

    private static Optional<Typing> attempt(List<String> values, Map<Option<String>, String> options) {
        Map<String, String> byName = new HashMap<>();
        options.forEach((option, value) -> byName.put(option.name(), value));
        Options checked = new Options(Format.DELIMITED, byName);
        Type type = TypeInference.typeOf(values, checked);
        return Optional.of(new Typing(type == Type.Simple.DOUBLE ? fraction(values, checked) : type, options, null))
                .filter(typing -> !typing.isString());
    }

    /** Amounts, which always have the same few decimals, are not left to floating point. */
    private static Type fraction(List<String> values, Options options) {
        String point = options.get(DECIMAL_SEPARATOR);
        List<Integer> scales = values.stream()
                .filter(value -> value.contains(point))
                .map(value -> value.substring(value.indexOf(point))
                        .replaceAll("[^0-9]", "")
                        .length())
                .distinct()
                .toList();
        if (scales.size() != 1 || scales.getFirst() < 2 || scales.getFirst() > 4) {
            return Type.Simple.DOUBLE;
        }
        Type amount = new Type.Decimal(Type.Decimal.MAX_LONG_PRECISION, scales.getFirst());
        return TypeInference.fits(values, amount, options) ? amount : Type.Simple.DOUBLE;
    }

    private static Optional<Typing> inPattern(List<String> values, Option<String> option, String pattern) {
        Type type = option.equals(DATE_FORMAT) ? Type.Simple.DATE : Type.Timestamp.INSTANT;
        return Optional.of(new Typing(type, Map.of(option, pattern), null))
                .filter(_ -> TypeInference.fits(
                        values, type, new Options(Format.DELIMITED, Map.of(option.name(), pattern))));
    }

    private Typing doubting(String sentences) {
        return new Typing(type, options, sentences);
    }
}
