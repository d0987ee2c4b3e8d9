package io.kerf.decode;

import io.kerf.cobol.StoredNumber;
import io.kerf.cut.Fields;
import io.kerf.layout.Storage;
import io.kerf.layout.Storage.Sign;
import io.kerf.text.Words;

/**
 * Reads packed, binary and zoned numbers a word at a time. Each loop stops at the first field that is not plainly
 * right, and leaves it to {@link StoredNumber}. None branches on the sign, which no processor can predict.
 */
final class StoredLoops {
    private static final long NIBBLES = 0x1111111111111111L;
    private static final long FIFTEEN_DIGITS = 1_000_000_000_000_000L;

    private final Storage storage;
    private final long most;
    private final long factor;

    /** {@link StoredNumber#signOf} each byte, in ASCII and in EBCDIC. */
    private final byte[][] signs = new byte[2][256];

    /**
     * @param most the greatest magnitude to take
     * @param factor what to multiply each value by
     */
    StoredLoops(Storage storage, long most, long factor) {
        this.storage = storage;
        this.most = most;
        this.factor = factor;
        for (int i = 0; i < 512; i++) {
            int meaning = StoredNumber.signOf((byte) i, storage.sign(), i >= 256);
            signs[i >> 8][i & 0xFF] = (byte) (meaning >= StoredNumber.MINUS && !storage.signed() ? -1 : meaning);
        }
    }

    /** Returns the first row that it cannot take. */
    int run(Fields fields, int from, long[] values) {
        if (storage.digits() > Digits.MOST) {
            return from;
        }
        return switch (storage.kind()) {
            case PACKED -> packed(fields, from, values);
            case BINARY -> binary(fields, from, values);
            case ZONED -> zoned(fields, from, values);
            default -> from;
        };
    }

    private int packed(Fields fields, int from, long[] values) {
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        int count = fields.count;
        int length = storage.digits() / 2 + 1;
        long lowMask = Words.firstBytes(length);
        int goodSigns = 1 << 0xC | 1 << 0xF | (storage.signed() ? 1 << 0xD : 0);
        for (int row = from; row < count; row++) {
            int end = ends[row];
            long word = Long.reverseBytes(Words.at(bytes, end - 8)) & lowMask;
            int sign = (int) word & 15;
            long value = ofNibbles(word >>> 4);
            if (length > 8) {
                long high = ofNibbles(Long.reverseBytes(Words.at(bytes, end - length)) >>> (128 - 8 * length));
                value = (high | value) < 0 || high > 999 ? -1 : high * FIFTEEN_DIGITS + value;
            }
            if (value < 0 || value > most || (goodSigns >>> sign & 1) == 0 || end - starts[row] != length) {
                return row;
            }
            long minus = ((sign ^ 0xD) - 1L) >> 63;
            values[row] = ((value ^ minus) - minus) * factor;
        }
        return count;
    }

    /** The number that up to 15 half bytes spell, or -1 if one is over 9: adding 6 to that one carries. */
    private static long ofNibbles(long digits) {
        long carries = ((digits + 6 * NIBBLES) ^ digits ^ (6 * NIBBLES)) & (NIBBLES - 1);
        long pairs = digits - (16 - 10) * (digits >>> 4 & 0x0F0F0F0F0F0F0F0FL);
        long fours = pairs - (256 - 100) * (pairs >>> 8 & 0x00FF00FF00FF00FFL);
        long eights = fours - (65_536 - 10_000) * (fours >>> 16 & 0x0000FFFF0000FFFFL);
        return carries != 0 ? -1 : (eights >>> 32) * 100_000_000 + (int) eights;
    }

    private int binary(Fields fields, int from, long[] values) {
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        int count = fields.count;
        boolean signed = storage.signed();
        long least = signed ? -most : 0;
        for (int row = from; row < count; row++) {
            int length = ends[row] - starts[row];
            long word = Long.reverseBytes(Words.at(bytes, starts[row]));
            long value = signed ? word >> (64 - 8 * length) : word >>> (64 - 8 * length);
            if (value < least || value > most || fields.flags[row] != 0) {
                return row;
            }
            values[row] = value * factor;
        }
        return count;
    }

    private int zoned(Fields fields, int from, long[] values) {
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        int count = fields.count;
        Sign sign = storage.sign();
        boolean leading = sign == Sign.LEADING || sign == Sign.LEADING_SEPARATE;
        boolean separate = sign == Sign.LEADING_SEPARATE || sign == Sign.TRAILING_SEPARATE;
        // The body is the digits that have a byte to themselves.
        int body = storage.digits() - (separate ? 0 : 1);
        int bodyAt = leading ? 1 : 0;
        int signAt = leading ? 0 : body;
        long bodyWeight = leading || separate ? 1 : 10;
        long signWeight = leading ? Digits.powerOfTen(body) : 1;
        byte[] meanings = signs[fields.encoding.isEbcdic() ? 1 : 0];
        long zeros = (fields.encoding.isEbcdic() ? 0xF0 : '0') * Words.ONES;
        for (int row = from; row < count; row++) {
            int start = starts[row];
            if (ends[row] - start != body + 1) {
                return row;
            }
            int meaning = meanings[bytes[start + signAt] & 0xFF];
            long digits = ofBytes(bytes, start + bodyAt, body, zeros);
            long value = digits * bodyWeight + (meaning & 15) * signWeight;
            if ((digits | meaning) < 0 || value > most) {
                return row;
            }
            long minus = -(meaning >> 4);
            values[row] = ((value ^ minus) - minus) * factor;
        }
        return count;
    }

    private static long ofBytes(byte[] bytes, int start, int length, long zeros) {
        long value = 0;
        long wrong = 0;
        for (int done = 0, step = (length + 7) % 8 + 1; done < length; done += step, step = 8) {
            long digits = (Words.at(bytes, start + done) ^ zeros) << ((8 - step) << 3);
            wrong |= Digits.notDigits(digits);
            value = value * 100_000_000 + Digits.combine(digits);
        }
        return wrong != 0 ? -1 : value;
    }
}
