package io.kerf.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.decode.DatePattern;
import io.kerf.decode.Digits;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A date pattern of fixed numbers and text, as a template with holes for digits. */
final class Stencil {
    private static final String LETTERS = "yMdHmsS";
    private static final int NOWHERE = -1;
    private static final int DAYS_FROM_MARCH_OF_YEAR_0 = 719_468;
    private static final int LAST_DAY = 2_932_896;

    private final byte[] template;
    private final int length;
    private final int year;
    private final int month;
    private final int day;
    private final int hour;
    private final int minute;
    private final int second;
    private final int fraction;
    private final int fractionDigits;
    private final boolean shortYear;
    private final int baseYear;

    private Stencil(byte[] text, int[] offsets, int[] lengths, int baseYear) {
        template = Arrays.copyOf(text, text.length + Long.BYTES);
        length = text.length;
        year = offsets[0];
        month = offsets[1];
        day = offsets[2];
        hour = offsets[3];
        minute = offsets[4];
        second = offsets[5];
        fraction = offsets[6];
        fractionDigits = lengths[6];
        shortYear = lengths[0] == 2;
        this.baseYear = baseYear;
    }

    /** Null unless the pattern has a year, a month and a day, and no part that varies in width or repeats. */
    static @Nullable Stencil of(DatePattern pattern) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        int[] offsets = new int[LETTERS.length()];
        int[] lengths = new int[LETTERS.length()];
        Arrays.fill(offsets, NOWHERE);
        for (String part : pattern.parts()) {
            int unit = LETTERS.indexOf(part.replace('u', 'y').charAt(0));
            if (DatePattern.isFixedNumber(part) && offsets[unit] == NOWHERE) {
                offsets[unit] = text.size();
                lengths[unit] = part.length();
                text.writeBytes("0".repeat(part.length()).getBytes(UTF_8));
            } else if (DatePattern.isPlainText(part)) {
                text.writeBytes(part.replace("'", "").getBytes(UTF_8));
            } else {
                return null;
            }
        }
        return (offsets[0] | offsets[1] | offsets[2]) < 0
                ? null
                : new Stencil(text.toByteArray(), offsets, lengths, pattern.baseYear());
    }

    /** Appends a day, with any time at midnight. Returns false, and appends nothing, if the year has no place. */
    boolean append(long epochDay, Scratch out) {
        if (epochDay < -DAYS_FROM_MARCH_OF_YEAR_0 || epochDay > LAST_DAY) {
            return false;
        }
        // Neri and Schneider's method, in which a year runs from March, so that a leap day is its last.
        int quarters = 4 * ((int) epochDay + DAYS_FROM_MARCH_OF_YEAR_0) + 3;
        int ofCentury = quarters % 146_097 | 3;
        int dayOfYear = ofCentury % 1461 / 4;
        int monthAndDay = 2141 * dayOfYear + 197_913;
        int january = dayOfYear / 306;
        int years = 100 * (quarters / 146_097) + ofCentury / 1461 + january;
        if (shortYear && (years < baseYear || years >= baseYear + 100)) {
            return false;
        }
        byte[] target = out.reserve(length);
        int at = out.end;
        for (int i = 0; i < length; i += Long.BYTES) {
            Words.put(target, at + i, Words.at(template, i));
        }
        if (shortYear) {
            two(years % 100, target, at + year);
        } else {
            two(years / 100, target, at + year);
            two(years % 100, target, at + year + 2);
        }
        two((monthAndDay >>> 16) - 12 * january, target, at + month);
        two((monthAndDay & 0xFFFF) / 2141 + 1, target, at + day);
        out.end = at + length;
        return true;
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
            two(value, target, at + offset);
        }
    }

    private static void two(int value, byte[] target, int at) {
        int tens = (value * 103) >>> 10;
        target[at] = (byte) ('0' + tens);
        target[at + 1] = (byte) ('0' + value - 10 * tens);
    }
}
