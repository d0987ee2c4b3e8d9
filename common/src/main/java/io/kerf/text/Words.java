package io.kerf.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Looks at eight bytes at a time. These methods read up to a word outside the range that they are given, so an array
 * must have {@link #PADDING} spare bytes, of any value, before and after its contents.
 */
public final class Words {
    public static final int PADDING = 16;
    public static final long ONES = 0x0101010101010101L;
    public static final long HIGH_BITS = 0x8080808080808080L;
    public static final long LOW_BITS = ~HIGH_BITS;

    /** Blanks are spaces and NULs, the two bytes that have none of these bits. */
    private static final long NOT_BLANK = 0xDFDFDFDFDFDFDFDFL;

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    /** The first byte is the lowest. */
    public static long at(byte[] bytes, int index) {
        return (long) WORD.get(bytes, index);
    }

    public static void put(byte[] bytes, int index, long word) {
        WORD.set(bytes, index, word);
    }

    /** A mask of a word's first {@code count} bytes; all of them from 8 up. */
    public static long firstBytes(int count) {
        int bits = Math.min(count, Long.BYTES) << 2;
        return ~(-1L << bits << bits);
    }

    /** Sets the high bit of each byte that is at least this much, which is from 1 to 128. Other bits mean nothing. */
    public static long atLeast(long word, int least) {
        return ((word & LOW_BITS) + (0x80 - least) * ONES) | word;
    }

    public static boolean isAscii(byte[] bytes, int start, int end) {
        long seen = 0;
        int i = start;
        for (; i < end - 7; i += 8) {
            seen |= at(bytes, i);
        }
        return ((seen | (at(bytes, i) & firstBytes(end - i))) & HIGH_BITS) == 0;
    }

    /** The high bits of a word's bytes, as eight bits in their order. The word must have no other bits. */
    public static int gather(long highBits) {
        return (int) ((highBits * 0x0002040810204081L) >>> 56);
    }

    /** A bit for each of up to 64 bytes, set if it is not ASCII. The bits past {@code count} may be anything. */
    public static long notAscii(byte[] bytes, int start, int count) {
        long bits = 0;
        for (int i = 0; i < count; i += 8) {
            bits |= (long) gather(at(bytes, start + i) & HIGH_BITS) << i;
        }
        return bits;
    }

    /** The index of the first byte that is not ASCII, or {@code end}. */
    public static int skipAscii(byte[] bytes, int start, int end) {
        return firstWith(HIGH_BITS, bytes, start, end);
    }

    /** The index of the first byte that is not blank, or {@code end}. */
    public static int skipBlanks(byte[] bytes, int start, int end) {
        return firstWith(NOT_BLANK, bytes, start, end);
    }

    /** The index after the last byte that is not blank, or {@code start}. */
    public static int dropBlanks(byte[] bytes, int start, int end) {
        int i = end;
        long found = at(bytes, i - 8) & NOT_BLANK;
        while (found == 0 && (i -= 8) > start) {
            found = at(bytes, i - 8) & NOT_BLANK;
        }
        return Math.max(start, i - (Long.numberOfLeadingZeros(found) >>> 3));
    }

    /** From 0 to 8. */
    public static int leadingBlanks(long word) {
        return Long.numberOfTrailingZeros(word & NOT_BLANK) >>> 3;
    }

    /** From 0 to 8. */
    public static int trailingBlanks(long word) {
        return Long.numberOfLeadingZeros(word & NOT_BLANK) >>> 3;
    }

    /** The index of the first such byte, or {@code end}. */
    public static int indexOf(byte wanted, byte[] bytes, int start, int end) {
        long pattern = (wanted & 0xFF) * ONES;
        for (int i = start; i < end; i += 8) {
            long differences = at(bytes, i) ^ pattern;
            long found = (differences - ONES) & ~differences & HIGH_BITS;
            if (found != 0) {
                return Math.min(end, i + (Long.numberOfTrailingZeros(found) >>> 3));
            }
        }
        return end;
    }

    /** The index of the first byte that is either of two, or {@code end}. */
    public static int indexOfEither(byte one, byte other, byte[] bytes, int start, int end) {
        for (int i = start; i < end; i += 8) {
            long first = at(bytes, i) ^ ((one & 0xFF) * ONES);
            long second = at(bytes, i) ^ ((other & 0xFF) * ONES);
            long found = (((first - ONES) & ~first) | ((second - ONES) & ~second)) & HIGH_BITS;
            if (found != 0) {
                return Math.min(end, i + (Long.numberOfTrailingZeros(found) >>> 3));
            }
        }
        return end;
    }

    private static int firstWith(long bits, byte[] bytes, int start, int end) {
        int i = start;
        long found = at(bytes, i) & bits;
        while (found == 0 && (i += 8) < end) {
            found = at(bytes, i) & bits;
        }
        return Math.min(end, i + (Long.numberOfTrailingZeros(found) >>> 3));
    }
}
