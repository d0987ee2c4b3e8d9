package io.kerf.write;

import io.kerf.text.Words;

/** Writes ASCII digits eight at a time. Each method may overwrite up to a word past the index that it returns. */
final class Numerals {
    /** The most digits in a long. */
    static final int MOST = 19;

    static final long EIGHT_DIGITS = 100_000_000;

    private static final long ZEROS = '0' * Words.ONES;

    private Numerals() {}

    /** Writes a number, taken as unsigned, without leading zeros. */
    static int put(long value, byte[] out, int at) {
        if (value < 0 || value >= EIGHT_DIGITS) {
            return putLong(value, out, at);
        }
        long digits = spread(value);
        int zeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
        Words.put(out, at, (digits | ZEROS) >>> (zeros << 3));
        return at + Long.BYTES - zeros;
    }

    private static int putLong(long value, byte[] out, int at) {
        long high = aboveEight(value);
        int next = put(high, out, at);
        Words.put(out, next, spread(value - high * EIGHT_DIGITS) | ZEROS);
        return next + Long.BYTES;
    }

    /** A number below 10^8 as eight ASCII digits, the foremost lowest. */
    static long eight(long value) {
        return spread(value) | ZEROS;
    }

    /** Writes a number, taken as unsigned, as exactly {@code count} digits, of which there is at least one. */
    static int putPadded(long value, int count, byte[] out, int at) {
        if (count <= Long.BYTES) {
            Words.put(out, at, (spread(value) | ZEROS) >>> ((Long.BYTES - count) << 3));
            return at + count;
        }
        long high = aboveEight(value);
        int next = putPadded(high, count - Long.BYTES, out, at);
        return putPadded(value - high * EIGHT_DIGITS, Long.BYTES, out, next);
    }

    /** A number, taken as unsigned, without its last eight digits. */
    private static long aboveEight(long value) {
        return (value >>> 1) / (EIGHT_DIGITS / 2);
    }

    /** One digit in each byte, the foremost lowest. Each step halves all parts at once, dividing by multiplying. */
    private static long spread(long value) {
        long high = value / 10_000;
        long fours = high | (value - high * 10_000) << 32;
        long hundreds = (fours * 10_486) >>> 20 & 0x0000007F0000007FL;
        long pairs = hundreds | (fours - 100 * hundreds) << 16;
        long tens = (pairs * 103) >>> 10 & 0x000F000F000F000FL;
        return tens | (pairs - 10 * tens) << 8;
    }
}
