package io.kerf.decode;

import static io.kerf.text.Words.HIGH_BITS;
import static io.kerf.text.Words.ONES;

import io.kerf.text.Words;
import java.util.stream.LongStream;

/** Reads ASCII digits eight at a time. */
public final class Digits {
    /** The most digits that always fit a long. */
    public static final int MOST = 18;

    private static final long[] POWERS =
            LongStream.iterate(1, power -> power * 10).limit(MOST + 1).toArray();
    private static final long ZEROS = '0' * ONES;

    private Digits() {}

    public static long powerOfTen(int exponent) {
        return POWERS[exponent];
    }

    /** The value of 1 to 18 digits, or a negative number for anything else. */
    public static long parse(byte[] bytes, int start, int end) {
        int length = end - start;
        if (length <= 8) {
            return length <= 0 ? -1 : upToEight(bytes, start, length);
        }
        long high =
                length <= 16 ? upToEight(bytes, start, length - 8) : length <= MOST ? parse(bytes, start, end - 8) : -1;
        long low = upToEight(bytes, end - 8, 8);
        return (high | low) < 0 ? -1 : high * 100_000_000 + low;
    }

    /** The value of a word's last 1 to 8 bytes, or a negative number if there are none or they are not digits. */
    static long last(long word, int count) {
        long values = (word ^ ZEROS) & (-1L << ((8 - count) << 3));
        return count <= 0 || notDigits(values) != 0 ? -1 : combine(values);
    }

    /** The same for the last 9 bytes or more of two words; a negative number for over 16. */
    static long last(long high, long low, int count) {
        long highs = (high ^ ZEROS) & (-1L << ((16 - count) << 3));
        long lows = low ^ ZEROS;
        return count > 16 || (notDigits(highs) | notDigits(lows)) != 0
                ? -1
                : combine(highs) * 100_000_000 + combine(lows);
    }

    /** -1 for a minus sign, else 0, with no branch: signs come in no order that a processor can predict. */
    static int minusAt(byte[] bytes, int index) {
        return (((bytes[index] & 0xFF) ^ '-') - 1) >> 31;
    }

    /** How many digits a word starts with. */
    static int leading(long word) {
        return Long.numberOfTrailingZeros(notDigits(word ^ ZEROS)) >>> 3;
    }

    /** At least the number of bytes that are not digits, among 8 to 24. It has no branch, as lengths vary. */
    static int others(byte[] bytes, int start, int length) {
        long first = notDigits(Words.at(bytes, start) ^ ZEROS);
        long second = notDigits(Words.at(bytes, start + 8) ^ ZEROS) & Words.firstBytes(length - 8);
        long third = notDigits(Words.at(bytes, start + 16) ^ ZEROS) & Words.firstBytes(Math.max(0, length - 16));
        return Long.bitCount(first | second >>> 1 | third >>> 2);
    }

    /** Given bytes less '0', the high bit of each that is over 9. The lowest such bit is always true. */
    static long notDigits(long values) {
        return ((values + 0x76 * ONES) | values) & HIGH_BITS;
    }

    /** The number that eight bytes spell, each from 0 to 9, with the first byte foremost. */
    public static long combine(long values) {
        long pairs = (values * (10 << 8 | 1)) >>> 8 & 0x00FF00FF00FF00FFL;
        long fours = (pairs * (100 << 16 | 1)) >>> 16 & 0x0000FFFF0000FFFFL;
        return (fours * (10_000L << 32 | 1)) >>> 32;
    }

    private static long upToEight(byte[] bytes, int start, int length) {
        // The shift drops the bytes past the field, and brings in leading zeros.
        long values = (Words.at(bytes, start) ^ ZEROS) << ((8 - length) << 3);
        return notDigits(values) != 0 ? -1 : combine(values);
    }
}
