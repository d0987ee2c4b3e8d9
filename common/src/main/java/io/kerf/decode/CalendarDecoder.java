package io.kerf.decode;

import static io.kerf.options.Vocabulary.BASE_YEAR;

import io.kerf.KerfException;
import io.kerf.cut.Fields;
import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.vector.Vector;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What dates and timestamps share: the pattern, the way through java.time for any text, and dates of zeros. */
abstract class CalendarDecoder extends TextDecoder {
    private static final Pattern ZEROS = Pattern.compile("0[0T\\W]*");

    /** Null if the pattern has parts of varying width. */
    final @Nullable FixedPattern fixed;

    final boolean iso;
    final DatePattern compiled;

    private final Option<String> option;
    private final String pattern;
    private final DateTimeFormatter formatter;

    /** @param isoPattern the commonest of the spellings that {@code isoFormatter} takes */
    CalendarDecoder(
            Type type, Options options, Option<String> option, String isoPattern, DateTimeFormatter isoFormatter) {
        super(type, options);
        this.option = option;
        iso = !options.has(option);
        // Blanks around a value never matter, so they cannot be part of its pattern.
        pattern = options.find(option).orElse(isoPattern).replaceAll("^(?: |' +')+|(?: |' +')+$", "");
        compiled = new DatePattern(pattern, options.get(BASE_YEAR));
        fixed = FixedPattern.of(compiled);
        formatter = iso ? isoFormatter : compiled.formatter();
    }

    /** Stores what java.time has parsed, and returns whether it fits. */
    abstract boolean store(TemporalAccessor parsed, LocalDate date, Vector out, int row);

    final void parseSlowly(Fields fields, int row, Vector out, Rejects rejects) {
        String text = fields.show(row).trim();
        if (ZEROS.matcher(text).matches()) {
            out.setNull(row);
            return;
        }
        try {
            TemporalAccessor parsed = parse(text);
            if (parsed != null && store(parsed, dateOf(parsed), out, row)) {
                return;
            }
        } catch (DateTimeException | ArithmeticException e) {
            // It has the pattern's shape, but is no real date.
        }
        refuse(fields, row, out, rejects);
    }

    /** Null, which is far cheaper than an exception, for text that lacks the pattern's shape. */
    final @Nullable TemporalAccessor parse(String text) {
        ParsePosition position = new ParsePosition(0);
        return formatter.parseUnresolved(text, position) == null || position.getIndex() < text.length()
                ? null
                : formatter.parse(text);
    }

    /** A pattern of a year, or of a year and month, means its first day. */
    static LocalDate dateOf(TemporalAccessor parsed) {
        LocalDate date = parsed.query(TemporalQueries.localDate());
        if (date != null) {
            return date;
        } else if (parsed.isSupported(ChronoField.DAY_OF_MONTH)) {
            throw new DateTimeException("a day needs a year and a month");
        }
        int month = parsed.isSupported(ChronoField.MONTH_OF_YEAR) ? parsed.get(ChronoField.MONTH_OF_YEAR) : 1;
        return LocalDate.of(parsed.get(ChronoField.YEAR), month, 1);
    }

    @Override
    String remedy(String value) {
        try {
            TemporalAccessor parsed = parse(value);
            if (parsed != null) {
                return " The pattern " + KerfException.quote(pattern) + " leaves it incomplete. In " + option
                        + ", yyyy is the year, MM the month, dd the day, HH the hour from 0 to 23 and mm the minute.";
            }
        } catch (DateTimeException e) {
            return " The calendar has no such day or time. Check the order of the parts in " + option + ", now "
                    + KerfException.quote(pattern) + ".";
        }
        return " It is not spelt as " + KerfException.quote(pattern) + ". Set " + option + " to its java.time pattern,"
                + " such as dd/MM/yyyy" + (type == Type.Simple.DATE ? "." : " HH:mm.");
    }
}
