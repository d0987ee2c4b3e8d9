package io.kerf.text;

import static io.kerf.text.Words.HIGH_BITS;
import static io.kerf.text.Words.LOW_BITS;
import static io.kerf.text.Words.ONES;

/** Checks and writes UTF-8 in place, which the JDK does only by way of chars. */
public final class Utf8 {
    private Utf8() {}

    public static boolean isValid(byte[] bytes, int start, int end) {
        return isPlainlyValid(bytes, start, end) || isValidByCharacter(bytes, start, end);
    }

    /**
     * Checks, with no branch on the text, that continuation bytes stand exactly where the lead bytes want them. It
     * leaves out the few leads that restrict the next byte too: C0, C1, E0, ED, and from F0 up.
     */
    private static boolean isPlainlyValid(byte[] bytes, int start, int end) {
        long wrong = 0;
        long carried = 0;
        for (int i = start; i < end; i += 8) {
            long word = Words.at(bytes, i) & Words.firstBytes(end - i);
            long leads = word & word << 1 & HIGH_BITS;
            long leadsOfThree = leads & word << 2;
            long low = word & 0x0F * ONES;
            long overlong = leads & ~leadsOfThree & ~((word & 0x1E * ONES) + LOW_BITS);
            long restricted = leadsOfThree & (word << 3 | ~((low + LOW_BITS) & ((low ^ 0x0D * ONES) + LOW_BITS)));
            long continuations = word & HIGH_BITS & ~leads;
            wrong |= overlong | restricted | (continuations ^ (leads << 8 | leadsOfThree << 16 | carried));
            carried = leads >>> 56 | leadsOfThree >>> 48;
        }
        return (wrong | carried) == 0;
    }

    private static boolean isValidByCharacter(byte[] bytes, int start, int end) {
        int i = Words.skipAscii(bytes, start, end);
        while (i < end) {
            int length = length(bytes, i, end);
            if (length == 1) {
                return false;
            }
            i += length;
            if (bytes[i] >= 0) {
                i = Words.skipAscii(bytes, i, end);
            }
        }
        return true;
    }

    /** The length of the character at this index; 1 for a byte that starts none. */
    public static int length(byte[] bytes, int index, int end) {
        int lead = bytes[index] & 0xFF;
        int rest = (int) Words.at(bytes, index + 1);
        int second = rest & 0xFF;
        int length;
        if (lead < 0xE0) {
            length = lead >= 0xC2 && (rest & 0xC0) == 0x80 ? 2 : 1;
        } else if (lead < 0xF0) {
            boolean overlongOrSurrogate = (lead == 0xE0 && second < 0xA0) || (lead == 0xED && second > 0x9F);
            length = (rest & 0xC0C0) == 0x8080 && !overlongOrSurrogate ? 3 : 1;
        } else {
            boolean outOfRange = lead > 0xF4 || (lead == 0xF0 && second < 0x90) || (lead == 0xF4 && second > 0x8F);
            length = (rest & 0xC0C0C0) == 0x808080 && !outOfRange ? 4 : 1;
        }
        return index + length <= end ? length : 1;
    }

    /** Writes one code point, and returns the index after it. */
    public static int put(int codePoint, byte[] bytes, int index) {
        int i = index;
        if (codePoint < 0x80) {
            bytes[i] = (byte) codePoint;
            return i + 1;
        } else if (codePoint < 0x800) {
            bytes[i++] = (byte) (0xC0 | codePoint >> 6);
        } else {
            if (codePoint < 0x10000) {
                bytes[i++] = (byte) (0xE0 | codePoint >> 12);
            } else {
                bytes[i++] = (byte) (0xF0 | codePoint >> 18);
                bytes[i++] = (byte) (0x80 | (codePoint >> 12 & 0x3F));
            }
            bytes[i++] = (byte) (0x80 | (codePoint >> 6 & 0x3F));
        }
        bytes[i] = (byte) (0x80 | (codePoint & 0x3F));
        return i + 1;
    }
}
