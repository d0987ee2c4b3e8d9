package io.kerf.decode;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A java.time pattern as Kerf means it: strict, in English, with {@code yy} counted from a base year. */
public record DatePattern(String text, int baseYear) {
    /** Quoted text, a run of one letter with any pad letters before it, or any other character. */
    private static final Pattern PART = Pattern.compile("'(?:[^']|'')*'|p*([a-zA-Z])\\1*|.", Pattern.DOTALL);

    public List<String> parts() {
        List<String> parts = new ArrayList<>();
        for (Matcher part = PART.matcher(text); part.find(); ) {
            parts.add(part.group());
        }
        return parts;
    }

    /** Whether a part is always as many digits as it has letters. */
    public static boolean isFixedNumber(String part) {
        return part.matches("yyyy|uuuu|yy|uu|MM|dd|HH|mm|ss|S{1,9}");
    }

    /** Whether a part stands for itself, less its quotes. */
    public static boolean isPlainText(String part) {
        return part.matches("'[^']+'|[^a-zA-Z'\\[\\]]");
    }

    public DateTimeFormatter formatter() {
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        List<String> parts = parts();
        // Strict parsing refuses a year of an era that the text does not name.
        boolean hasEra = parts.stream().anyMatch(part -> part.startsWith("G"));
        for (String part : parts) {
            if (part.equals("yy") || part.equals("uu")) {
                builder.appendValueReduced(ChronoField.YEAR, 2, 2, LocalDate.of(baseYear, 1, 1));
            } else if (part.equals("]")) {
                builder.optionalEnd();
            } else if (part.matches("y{4}") && !hasEra) {
                builder.appendValue(ChronoField.YEAR, 4);
            } else {
                builder.appendPattern(hasEra || part.startsWith("'") ? part : part.replace('y', 'u'));
            }
        }
        return builder.toFormatter(Locale.US).withResolverStyle(ResolverStyle.STRICT);
    }
}
