package io.kerf.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.LongFunction;

/** Spells one column's values in UTF-8, so that the decoder with the same options gives them back. */
interface ValueFormat {
    /** The width of a field that has none. */
    int ANY_WIDTH = Integer.MAX_VALUE;

    /** Appends a value that is not NULL, or throws {@link Unwritable}. The caller checks that it fits. */
    void append(Row row, int index, Scratch out);

    /** All the characters that it writes, if they are known. */
    default Optional<String> alphabet() {
        return Optional.empty();
    }

    /**
     * The format of a scalar type.
     *
     * @param options as the column sees them
     * @param width in characters; a value that has a shorter spelling takes it if it must
     */
    static ValueFormat of(String path, Type type, Options options, Encoding encoding, ZoneId sessionZone, int width) {
        if (type instanceof Type.Text || type == Simple.BINARY) {
            return new TextFormat(type);
        } else if (type instanceof Type.Timestamp || type == Simple.DATE) {
            return new CalendarFormat(path, type, options, sessionZone);
        } else if (Type.isNumber(type)) {
            return new NumberFormat(type, new NumberStyle(path, type, options, encoding, width));
        }
        return switch ((Simple) type) {
            case BOOLEAN -> width < "false".length() ? booleans("F", "T") : booleans("false", "true");
            case TIME -> spelt(type, ValueFormat::time);
            case INTERVAL_YEAR_MONTH ->
                spelt(type, months -> sign(months) + Math.abs(months / 12) + "-" + Math.abs(months % 12));
            default -> spelt(type, ValueFormat::dayTime);
        };
    }

    static Unwritable readsAsNull() {
        return new Unwritable("would be written as nullValue, and so read as NULL. Set another nullValue.");
    }

    private static ValueFormat booleans(String no, String yes) {
        byte[][] words = {no.getBytes(US_ASCII), yes.getBytes(US_ASCII)};
        return (row, index, out) -> {
            byte[] word = words[row.getLong(index, Simple.BOOLEAN) == 0 ? 0 : 1];
            out.append(word, 0, word.length);
        };
    }

    private static ValueFormat spelt(Type type, LongFunction<String> spelling) {
        return (row, index, out) -> {
            byte[] text = spelling.apply(row.getLong(index, type)).getBytes(US_ASCII);
            out.append(text, 0, text.length);
        };
    }

    private static String time(long nanoOfDay) {
        if (nanoOfDay % 1000 != 0) {
            throw new Unwritable("has digits below the microsecond. Cut them off first.");
        }
        return DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.ofNanoOfDay(nanoOfDay));
    }

    private static String dayTime(long micros) {
        Duration length = Duration.of(micros, ChronoUnit.MICROS).abs();
        return sign(micros) + length.toDays() + " "
                + time(length.minusDays(length.toDays()).toNanos());
    }

    private static String sign(long value) {
        return value < 0 ? "-" : "";
    }
}
