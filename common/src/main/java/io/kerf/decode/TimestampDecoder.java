package io.kerf.decode;

import static io.kerf.options.Vocabulary.TIMESTAMP_FORMAT;
import static io.kerf.options.Vocabulary.TIME_ZONE;

import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Words;
import io.kerf.vector.Vector;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Timestamps. Text without a zone is in {@code timeZone}, else in the session's. A wall-clock type shows an instant as
 * the session's clocks do, so that engines print the same; with no zone given anywhere, it keeps the text as it is.
 */
final class TimestampDecoder extends CalendarDecoder {
    private static final int NO_OFFSET = Integer.MAX_VALUE;
    private static final int BAD_OFFSET = Integer.MIN_VALUE;

    private static final DateTimeFormatter ISO = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendPattern("['T'][ ]")
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[[ ][XXXXX][XX][X]]")
            .toFormatter(Locale.US)
            .withResolverStyle(ResolverStyle.STRICT);

    private static final FixedPattern ISO_WITH_T =
            Objects.requireNonNull(FixedPattern.of(new DatePattern("yyyy-MM-dd'T'HH:mm:ss", 0)));

    private final Type.Timestamp timestamp;
    private final boolean keepsText;
    private final ZoneId zone;
    private final Offsets ofText;
    private final Offsets ofSession;

    TimestampDecoder(Type.Timestamp timestamp, Options options, ZoneId sessionZone) {
        super(timestamp, options, TIMESTAMP_FORMAT, "yyyy-MM-dd HH:mm:ss", ISO);
        this.timestamp = timestamp;
        keepsText = timestamp.wallClock() && !options.has(TIME_ZONE);
        zone = options.find(TIME_ZONE).orElse(sessionZone);
        ofText = new Offsets(zone);
        ofSession = zone.equals(sessionZone) ? ofText : new Offsets(sessionZone);
    }

    @Override
    void parse(Fields fields, Vector vector, Rejects rejects) {
        Vector.Timestamps out = (Vector.Timestamps) vector;
        byte[] bytes = fields.bytes;
        for (int row = 0; row < fields.count; row++) {
            int start = Words.skipBlanks(bytes, fields.starts[row], fields.ends[row]);
            int end = Words.dropBlanks(bytes, start, fields.ends[row]);
            if (start == end) {
                out.setNull(row);
            } else if (!quickly(bytes, start, end, out, row)) {
                parseSlowly(fields, row, out, rejects);
            }
        }
    }

    private boolean quickly(byte[] bytes, int start, int end, Vector.Timestamps out, int row) {
        FixedPattern pattern = iso && bytes[start + 10] == 'T' ? ISO_WITH_T : fixed;
        if (pattern == null || end - start < pattern.length || !pattern.fits(bytes, start)) {
            return false;
        }
        int days = pattern.epochDay(bytes, start);
        int seconds = pattern.secondOfDay(bytes, start);
        int nano = pattern.nano(bytes, start);
        int at = start + pattern.length;
        if (iso && at < end && bytes[at] == '.') {
            int first = ++at;
            while (at < end && bytes[at] >= '0' && bytes[at] <= '9') {
                at++;
            }
            nano = FixedPattern.nano(bytes, first, at - first);
        }
        int offset = at == end ? NO_OFFSET : iso ? offset(bytes, at, end) : BAD_OFFSET;
        return days != EpochDays.INVALID
                && (seconds | nano) >= 0
                && offset != BAD_OFFSET
                && store(days * 86_400L + seconds, nano, offset, out, row);
    }

    /** Z, or a sign with hh:mm. */
    private static int offset(byte[] bytes, int start, int end) {
        if (end - start == 1 && bytes[start] == 'Z') {
            return 0;
        } else if (end - start != 6 || bytes[start + 3] != ':' || (bytes[start] != '+' && bytes[start] != '-')) {
            return BAD_OFFSET;
        }
        long hours = Digits.parse(bytes, start + 1, start + 3);
        long minutes = Digits.parse(bytes, start + 4, end);
        return (hours | minutes) < 0 || hours > 17 || minutes > 59
                ? BAD_OFFSET
                : (int) (hours * 60 + minutes) * (bytes[start] == '-' ? -60 : 60);
    }

    @Override
    boolean store(TemporalAccessor parsed, LocalDate date, Vector out, int row) {
        LocalTime time = parsed.query(TemporalQueries.localTime());
        // Such as hh without a: taking it for midnight would lose the time.
        if (time == null
                && Stream.of(ChronoField.values())
                        .anyMatch(field -> field.isTimeBased() && parsed.isSupported(field))) {
            return false;
        }
        LocalDateTime local = date.atTime(time == null ? LocalTime.MIDNIGHT : time);
        ZoneOffset written = parsed.query(TemporalQueries.offset());
        ZoneId named = parsed.query(TemporalQueries.zoneId());
        int offset = NO_OFFSET;
        if (written != null) {
            offset = written.getTotalSeconds();
        } else if (named != null) {
            // The instant knows whether the name meant summer time.
            offset = (int) (local.toEpochSecond(ZoneOffset.UTC)
                    - ZonedDateTime.from(parsed).toEpochSecond());
        }
        return store(
                local.toEpochSecond(ZoneOffset.UTC),
                local.get(ChronoField.NANO_OF_SECOND),
                offset,
                (Vector.Timestamps) out,
                row);
    }

    private boolean store(long localSecond, int nano, int written, Vector.Timestamps out, int row) {
        long second = localSecond;
        if (written != NO_OFFSET || !keepsText) {
            int offset = written != NO_OFFSET ? written : ofText.atLocal(localSecond);
            if (offset == Offsets.SKIPPED) {
                return false;
            }
            second -= offset;
            second += timestamp.wallClock() ? ofSession.atInstant(second) : 0;
        }
        out.micros[row] = Math.addExact(Math.multiplyExact(second, 1_000_000), nano / 1000);
        out.nanos[row] = (short) (nano % 1000);
        return timestamp.nanos() || nano % 1000 == 0;
    }

    @Override
    String remedy(String value) {
        try {
            TemporalAccessor parsed = parse(value);
            if (parsed != null) {
                return LocalDateTime.from(parsed).get(ChronoField.NANO_OF_SECOND) % 1000 != 0 && !timestamp.nanos()
                        ? " It has digits below the microsecond, and Kerf never cuts: declare it as STRING."
                        : " The clocks of " + zone + " never show this time. Set timeZone to the zone that wrote it.";
            }
        } catch (DateTimeException e) {
            // The pattern is at fault, not the zone.
        }
        return super.remedy(value);
    }
}
