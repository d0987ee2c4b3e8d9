package io.kerf.decode;

import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type.Simple;
import io.kerf.vector.Vector;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalTime;
import java.time.Period;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times of day and intervals, in SQL's spelling or ISO 8601. They are rare in flat files, and read through java.time. */
final class SpanDecoder extends TextDecoder {
    private static final Pattern LITERAL = Pattern.compile("(?i)INTERVAL '([^']*)' (?:YEAR TO MONTH|DAY TO SECOND)");
    private static final Pattern YEAR_MONTH = Pattern.compile("([-+]?)(\\d+)-(1[01]|0?\\d)$");
    private static final Pattern DAY_TIME = Pattern.compile("([-+]?)(\\d+) +(\\S+)");

    SpanDecoder(Simple type, Options options) {
        super(type, options);
    }

    @Override
    void parse(Fields fields, Vector vector, Rejects rejects) {
        Vector.Longs out = (Vector.Longs) vector;
        for (int row = 0; row < fields.count; row++) {
            String text = fields.show(row).trim();
            if (text.isEmpty() || !read(text, out.values, row)) {
                refuse(fields, row, out, rejects);
            }
        }
    }

    private boolean read(String text, long[] values, int row) {
        Matcher literal = LITERAL.matcher(text);
        String span = literal.matches() ? literal.group(1) : text;
        try {
            if (type == Simple.INTERVAL_YEAR_MONTH) {
                Period period = Period.parse(YEAR_MONTH.matcher(span).replaceFirst("$1P$2Y$3M"));
                values[row] = Math.toIntExact(period.toTotalMonths());
                return period.withYears(0).withMonths(0).isZero();
            }
            Duration duration = type == Simple.TIME ? timeOfDay(text) : duration(span);
            values[row] = type == Simple.TIME ? duration.toNanos() : duration.dividedBy(Duration.ofNanos(1000));
            return duration.toNanosPart() % 1000 == 0;
        } catch (DateTimeException | ArithmeticException | NumberFormatException e) {
            return false;
        }
    }

    private static Duration duration(String text) {
        Matcher sql = DAY_TIME.matcher(text);
        if (!sql.matches()) {
            return Duration.parse(text);
        }
        Duration length = timeOfDay(sql.group(3)).plusDays(Long.parseLong(sql.group(2)));
        return sql.group(1).equals("-") ? length.negated() : length;
    }

    private static Duration timeOfDay(String text) {
        return Duration.ofNanos(
                LocalTime.parse(text.indexOf(':') == 1 ? "0" + text : text).toNanoOfDay());
    }

    @Override
    String remedy(String value) {
        String example =
                type == Simple.TIME ? "13:45:00.5" : type == Simple.INTERVAL_YEAR_MONTH ? "2-6" : "3 04:05:06.5";
        return " It must be spelt like " + example + ", to the microsecond. Declare any other spelling as STRING.";
    }
}
