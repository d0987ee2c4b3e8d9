package io.kerf.write;

import static io.kerf.options.Vocabulary.BASE_YEAR;
import static io.kerf.options.Vocabulary.DATE_FORMAT;
import static io.kerf.options.Vocabulary.NULL_VALUE;
import static io.kerf.options.Vocabulary.TIMESTAMP_FORMAT;
import static io.kerf.options.Vocabulary.TIME_ZONE;

import io.kerf.KerfException;
import io.kerf.cut.Fields;
import io.kerf.decode.DatePattern;
import io.kerf.decode.Decoder;
import io.kerf.decode.Offsets;
import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.vector.Vector;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Dates and timestamps. A stencil takes the common patterns. Anything else is spelt by java.time and then decoded, as
 * nothing but reading it shows that a pattern has kept all of a value.
 */
final class CalendarFormat implements ValueFormat {
    private static final int DAY = 86_400;
    private static final long MICROS = 1_000_000;

    private static final DateTimeFormatter ISO_LOCAL = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendLiteral(' ')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .toFormatter(Locale.US);
    private static final DateTimeFormatter ISO_WITH_OFFSET =
            new DateTimeFormatterBuilder().append(ISO_LOCAL).appendOffsetId().toFormatter(Locale.US);

    private final Type type;
    private final boolean date;
    private final boolean nanos;
    private final boolean iso;
    private final Option<String> option;
    private final DatePattern pattern;
    private final DateTimeFormatter formatter;
    private final @Nullable Stencil stencil;

    /** Whether the value is a reading of the session's clocks, and whether that reading is what is written. */
    private final boolean wallClock;

    private final boolean keepsClock;
    private final ZoneId zone;
    private final Offsets ofText;
    private final Offsets ofSession;

    private final Decoder decoder;
    private final Fields fields = new Fields();
    private final Vector decoded;

    CalendarFormat(String path, Type type, Options options, ZoneId sessionZone) {
        this.type = type;
        date = !(type instanceof Type.Timestamp);
        nanos = type instanceof Type.Timestamp timestamp && timestamp.nanos();
        wallClock = !(type instanceof Type.Timestamp timestamp) || timestamp.wallClock();
        keepsClock = date || (wallClock && !options.has(TIME_ZONE));
        option = date ? DATE_FORMAT : TIMESTAMP_FORMAT;
        iso = !options.has(option);
        pattern = new DatePattern(
                options.find(option).orElse(date ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss"), options.get(BASE_YEAR));
        formatter = !iso ? pattern.formatter() : date ? DateTimeFormatter.ISO_LOCAL_DATE : ISO_LOCAL;
        stencil = Stencil.of(pattern);
        zone = date ? ZoneOffset.UTC : options.find(TIME_ZONE).orElse(sessionZone);
        ofText = new Offsets(zone);
        ofSession = date || zone.equals(sessionZone) ? ofText : new Offsets(sessionZone);
        decoder = Decoder.ofText(type, options.with(NULL_VALUE, ""), sessionZone);
        decoded = Vector.of(type);
        if (!iso) {
            checkPattern(path);
        }
    }

    /** A pattern that cannot give back even a year's first moment can give back nothing. */
    private void checkPattern(String path) {
        int year = pattern.baseYear() + 51;
        if (!decodes(spell(formatter, ZonedDateTime.of(year, 1, 1, 0, 0, 0, 0, zone)))) {
            throw new KerfException("Column " + path + " cannot be written, as what " + option + " "
                    + KerfException.quote(pattern.text()) + " spells cannot be read as a " + type + ". It needs a year"
                    + " (yyyy), and any hour as HH or as hh with a.");
        }
    }

    @Override
    public Optional<String> alphabet() {
        String literals = iso ? (date ? "" : " :.Z") : pattern.text();
        return stencil == null ? Optional.empty() : Optional.of("0123456789+-" + literals);
    }

    @Nullable
    Stencil dateStencil() {
        return date ? stencil : null;
    }

    @Override
    public void append(Row row, int index, Scratch out) {
        long value = row.getLong(index, type);
        if (!date) {
            appendTimestamp(value, nanos ? row.getNanos(index) : 0, out);
        } else if (stencil == null || !stencil.append(value, out)) {
            appendChecked(formatter, at(value * DAY, 0, 0), value, 0, out);
        }
    }

    private void appendTimestamp(long micros, int extraNanos, Scratch out) {
        long second = Math.floorDiv(micros, MICROS);
        int nano = (int) Math.floorMod(micros, MICROS) * 1000 + extraNanos;
        int offset = 0;
        boolean repeated = false;
        if (!keepsClock) {
            int sessionOffset = wallClock ? ofSession.atLocal(second) : 0;
            if (sessionOffset == Offsets.SKIPPED) {
                throw new Unwritable("is a time that the session's clocks skip, so it has none in timeZone.");
            }
            second -= sessionOffset;
            offset = ofText.atInstant(second);
            second += offset;
            // Of a time that the clocks show twice, a reader takes the first.
            repeated = ofText.atLocal(second) != offset;
        }
        if (repeated
                || stencil == null
                || !stencil.append(Math.floorDiv(second, DAY), Math.floorMod(second, DAY), iso ? 0 : nano, out)) {
            appendChecked(
                    iso && repeated ? ISO_WITH_OFFSET : formatter, at(second, nano, offset), micros, extraNanos, out);
        } else if (iso && nano != 0) {
            byte[] target = out.reserve(10);
            target[out.end] = '.';
            int end = Numerals.putPadded(nano, 9, target, out.end + 1);
            out.end = end - (nano % 1_000_000 == 0 ? 6 : nano % 1000 == 0 ? 3 : 0);
        }
    }

    private ZonedDateTime at(long localSecond, int nano, int offset) {
        LocalDateTime local = LocalDateTime.ofEpochSecond(localSecond, nano, ZoneOffset.UTC);
        // A wall clock may show a time that the zone skips.
        return ofText.atLocal(localSecond) == Offsets.SKIPPED
                ? local.atZone(ZoneOffset.UTC)
                : ZonedDateTime.ofLocal(local, zone, keepsClock ? null : ZoneOffset.ofTotalSeconds(offset));
    }

    private void appendChecked(DateTimeFormatter speller, ZonedDateTime time, long value, int extraNanos, Scratch out) {
        String text = spell(speller, time);
        boolean same = decodes(text)
                && (decoded instanceof Vector.Timestamps times
                        ? times.micros[0] == value && times.nanos[0] == extraNanos
                        : ((Vector.Longs) decoded).values[0] == value);
        if (!same) {
            throw new Unwritable(whyLost(time));
        }
        out.append(text);
    }

    private String whyLost(ZonedDateTime time) {
        String lost = "would not read back from " + option + " " + KerfException.quote(pattern.text());
        int base = pattern.baseYear();
        if (pattern.parts().stream().anyMatch(part -> part.equals("yy") || part.equals("uu"))
                && (time.getYear() < base || time.getYear() >= base + 100)) {
            return lost + ", where yy runs from " + base + " to " + (base + 99) + ". Set baseYear, or use yyyy.";
        } else if (!time.equals(time.withEarlierOffsetAtOverlap())) {
            return lost + ", as the clocks of " + zone
                    + " show that time twice. Add the offset (XXX), or set timeZone=UTC.";
        }
        return lost + ", and Kerf never cuts. Give the pattern the parts that it lacks, or truncate the value.";
    }

    /** Empty, which reads as NULL, if some part has no room for the value. */
    private static String spell(DateTimeFormatter speller, ZonedDateTime time) {
        try {
            return speller.format(time);
        } catch (DateTimeException e) {
            return "";
        }
    }

    private boolean decodes(String text) {
        Scratch bytes = new Scratch();
        int start = bytes.end;
        bytes.append(text);
        fields.reset(bytes.bytes, 1, Encoding.UTF8);
        fields.starts[0] = start;
        fields.ends[0] = bytes.end;
        decoded.reset(1);
        decoder.decode(fields, decoded, (row, reason) -> decoded.setNull(row));
        return !decoded.nulls[0];
    }
}
