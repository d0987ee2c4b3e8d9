package io.kerf.write;

import static io.kerf.decode.DatePlaces.NOWHERE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.decode.DatePattern;
import io.kerf.decode.DatePlaces;
import io.kerf.decode.Digits;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A date pattern of fixed numbers and text, as a template with holes for digits. */
final class Stencil {
    private static final VarHandle PAIR = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    /** The digits of each day from 1970 to 2059. */
    private static final long[] RECENT =
            LongStream.range(0, 1 << 15).map(Stencil::digits).toArray();

    final int length;

    private final byte[] template;
    private final long firstWord;
    private final long secondWord;
    private final int year;
    private final int yearOfCentury;
    private final int month;
    private final int day;
    private final int hour;
    private final int minute;
    private final int second;
    private final int fraction;
    private final int fractionDigits;
    private final long firstDay;
    private final long endDay;

    private Stencil(DatePlaces places, int baseYear) {
        byte[] text = places.zeros();
        template = Arrays.copyOf(text, text.length + 2 * Long.BYTES);
        Arrays.fill(template, text.length, template.length, (byte) ' ');
        firstWord = Words.at(template, 0);
        secondWord = Words.at(template, Long.BYTES);
        length = text.length;
        year = places.offset('y');
        month = places.offset('M');
        day = places.offset('d');
        hour = places.offset('H');
        minute = places.offset('m');
        second = places.offset('s');
        fraction = places.offset('S');
        fractionDigits = places.digits('S');
        boolean shortYear = places.digits('y') == 2;
        yearOfCentury = shortYear ? year : year + 2;
        firstDay = LocalDate.of(shortYear ? baseYear : 0, 1, 1).toEpochDay();
        endDay = LocalDate.of(shortYear ? baseYear + 100 : 10_000, 1, 1).toEpochDay();
    }

    /** Null unless the pattern has a year, a month and a day, and no part that varies in width or repeats. */
    static @Nullable Stencil of(DatePattern pattern) {
        DatePlaces places = DatePlaces.of(pattern, UTF_8);
        return places == null ? null : new Stencil(places, pattern.baseYear());
    }

    /** Appends a day, with any time at midnight. Returns false, and appends nothing, if the year has no place. */
    boolean append(long epochDay, Scratch out) {
        boolean placed = put(epochDay, out.reserve(length), out.end);
        out.end += placed ? length : 0;
        return placed;
    }

    /** The same at an index. It may put blanks after the end. */
    boolean put(long epochDay, byte[] target, int at) {
        if (epochDay < firstDay || epochDay >= endDay) {
            return false;
        }
        long digits = epochDay >= 0 && epochDay < RECENT.length ? RECENT[(int) epochDay] : digits(epochDay);
        Words.put(target, at, firstWord);
        Words.put(target, at + Long.BYTES, secondWord);
        if (length > 2 * Long.BYTES) {
            System.arraycopy(template, 0, target, at, length);
        }
        // Of a short year, the last two digits overwrite the first two.
        PAIR.set(target, at + year, (short) digits);
        PAIR.set(target, at + yearOfCentury, (short) (digits >>> 16));
        PAIR.set(target, at + month, (short) (digits >>> 32));
        PAIR.set(target, at + day, (short) (digits >>> 48));
        return true;
    }

    /** A day as yyyyMMdd. */
    private static long digits(long epochDay) {
        LocalDate date = LocalDate.ofEpochDay(epochDay);
        return Numerals.eight(date.getYear() * 10_000L + date.getMonthValue() * 100L + date.getDayOfMonth());
    }

    /** The same with a time, all of which must have a place. */
    boolean append(long epochDay, int secondOfDay, int nano, Scratch out) {
        int hours = secondOfDay / 3600;
        int minutes = secondOfDay / 60 % 60;
        int seconds = secondOfDay % 60;
        int step = (int) Digits.powerOfTen(9 - fractionDigits);
        boolean fits = (hour != NOWHERE || hours == 0)
                && (minute != NOWHERE || minutes == 0)
                && (second != NOWHERE || seconds == 0)
                && nano % step == 0;
        int at = out.end;
        if (!fits || !append(epochDay, out)) {
            return false;
        }
        twoIfPlaced(hours, out.bytes, at, hour);
        twoIfPlaced(minutes, out.bytes, at, minute);
        twoIfPlaced(seconds, out.bytes, at, second);
        for (int i = fractionDigits - 1, rest = nano / step; i >= 0; i--, rest /= 10) {
            out.bytes[at + fraction + i] = (byte) ('0' + rest % 10);
        }
        return true;
    }

    private static void twoIfPlaced(int value, byte[] target, int at, int offset) {
        if (offset != NOWHERE) {
            PAIR.set(target, at + offset, (short) (('0' + value / 10) | ('0' + value % 10) << 8));
        }
    }
}
