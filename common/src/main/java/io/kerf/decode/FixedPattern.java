package io.kerf.decode;

import static io.kerf.decode.DatePlaces.NOWHERE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.cut.Fields;
import io.kerf.text.Words;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A date pattern in which every part has a fixed place, compiled to masks and offsets. */
final class FixedPattern {
    /** In bytes. */
    final int length;

    /** For each word: what it is where every digit is 0, and what brings a digit over 9, or another literal, to 128. */
    private final long[] template;

    private final long[] headroom;
    private final long[] used;

    private final int year;
    private final boolean shortYear;
    private final int baseYear;
    private final int month;
    private final int day;
    private final int hour;
    private final int minute;
    private final int second;
    private final int fraction;
    private final int fractionDigits;

    private FixedPattern(DatePlaces places, int baseYear) {
        byte[] zeros = places.zeros();
        length = zeros.length;
        byte[] room = new byte[length];
        Arrays.fill(room, (byte) 0x7F);
        for (char unit : DatePlaces.UNITS.toCharArray()) {
            if (places.has(unit)) {
                Arrays.fill(room, places.offset(unit), places.offset(unit) + places.digits(unit), (byte) 0x76);
            }
        }
        int words = (length + 7) / 8;
        template = new long[words];
        headroom = new long[words];
        used = new long[words];
        for (int w = 0; w < words; w++) {
            template[w] = Words.at(Arrays.copyOfRange(zeros, 8 * w, 8 * w + 8), 0);
            headroom[w] = Words.at(Arrays.copyOfRange(room, 8 * w, 8 * w + 8), 0);
            used[w] = Words.firstBytes(length - 8 * w) & Words.HIGH_BITS;
        }
        this.baseYear = baseYear;
        shortYear = places.digits('y') == 2;
        year = places.offset('y');
        month = places.offset('M');
        day = places.offset('d');
        hour = places.offset('H');
        minute = places.offset('m');
        second = places.offset('s');
        fraction = places.offset('S');
        fractionDigits = places.digits('S');
    }

    /** Null unless the pattern has a year, month and day, then parts of a time in order, and nothing else but text. */
    static @Nullable FixedPattern of(DatePattern pattern) {
        return of(pattern, UTF_8);
    }

    /** The same for text in a charset whose digits are ten bytes in a row, from a multiple of 16. */
    static @Nullable FixedPattern of(DatePattern pattern, Charset charset) {
        DatePlaces places = DatePlaces.of(pattern, charset);
        if (places == null
                || (places.has('m') && !places.has('H'))
                || (places.has('s') && !places.has('m'))
                || (places.has('S') && !places.has('s'))) {
            return null;
        }
        return new FixedPattern(places, pattern.baseYear());
    }

    boolean hasTime() {
        return hour != NOWHERE;
    }

    /** Whether the {@link #length} bytes from here have digits and literals where the pattern does. */
    boolean fits(byte[] bytes, int start) {
        long wrong = 0;
        for (int w = 0; w < template.length; w++) {
            long difference = Words.at(bytes, start + 8 * w) ^ template[w];
            wrong |= ((difference + headroom[w]) | difference) & used[w];
        }
        return wrong == 0;
    }

    /**
     * Decodes a run of valid dates, in common years and with no blanks around them, and returns the row after it. This is {@link #fits} and
     * {@link #epochDay} for a pattern of one or two words, with all that does not change held in locals.
     */
    int dates(Fields fields, int from, long[] values) {
        if (shortYear || hasTime() || length > 16) {
            return from;
        }
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        int count = fields.count;
        int size = length;
        int last = template.length - 1;
        int lastAt = 8 * last;
        long firstTemplate = template[0];
        long firstRoom = headroom[0];
        long lastTemplate = template[last];
        long lastRoom = headroom[last];
        long lastUsed = used[last];
        int yearAt = year;
        int monthAt = month;
        int dayAt = day;
        for (int row = from; row < count; row++) {
            int start = starts[row];
            if (ends[row] - start != size) {
                return row;
            }
            long head = Words.at(bytes, start) ^ firstTemplate;
            long tail = Words.at(bytes, start + lastAt) ^ lastTemplate;
            long wrong = (((head + firstRoom) | head) & Words.HIGH_BITS) | (((tail + lastRoom) | tail) & lastUsed);
            long digits = (Words.at(bytes, start + yearAt) & 0x0F0F0F0FL)
                    | (Words.at(bytes, start + monthAt) & 0x0F0F) << 32
                    | (Words.at(bytes, start + dayAt) & 0x0F0F) << 48;
            long pairs = digits * 10 + (digits >>> 8);
            int years = ((int) pairs & 0xFF) * 100 + ((int) (pairs >>> 16) & 0xFF);
            int days = EpochDays.byTable(years, (int) (pairs >>> 32) & 0xFF, (int) (pairs >>> 48) & 0xFF);
            if (wrong != 0 || days == EpochDays.INVALID) {
                return row;
            }
            values[row] = days;
        }
        return count;
    }

    /** Of text that fits; {@link EpochDays#INVALID} if there is no such day. */
    int epochDay(byte[] bytes, int start) {
        int years = two(bytes, start + year);
        years = shortYear
                ? baseYear + Math.floorMod(years - baseYear, 100)
                : years * 100 + two(bytes, start + year + 2);
        return EpochDays.of(years, two(bytes, start + month), two(bytes, start + day));
    }

    /** Of text that fits: whether the year, month and day are all zeros. */
    boolean isZero(byte[] bytes, int start) {
        int years = two(bytes, start + year) | (shortYear ? 0 : two(bytes, start + year + 2));
        return (years | two(bytes, start + month) | two(bytes, start + day)) == 0;
    }

    /** Of text that fits; -1 if there is no such time. */
    int secondOfDay(byte[] bytes, int start) {
        int hours = hour == NOWHERE ? 0 : two(bytes, start + hour);
        int minutes = minute == NOWHERE ? 0 : two(bytes, start + minute);
        int seconds = second == NOWHERE ? 0 : two(bytes, start + second);
        return hours > 23 || minutes > 59 || seconds > 59 ? -1 : (hours * 60 + minutes) * 60 + seconds;
    }

    int nano(byte[] bytes, int start) {
        return fraction == NOWHERE ? 0 : nano(bytes, start + fraction, fractionDigits);
    }

    /** The nanoseconds that one to nine digits after a point stand for, or a negative number. */
    static int nano(byte[] bytes, int start, int digits) {
        return digits > 9 ? -1 : (int) (Digits.parse(bytes, start, start + digits) * Digits.powerOfTen(9 - digits));
    }

    private static int two(byte[] bytes, int index) {
        int pair = (int) Words.at(bytes, index);
        return (pair & 15) * 10 + (pair >>> 8 & 15);
    }
}
