package io.kerf.write;

import static io.kerf.options.Vocabulary.NULL_VALUE;

import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Spells the commonest values: plain numbers, dates, and short ASCII strings with nothing suspect in
 * them. It is one class with no virtual call, as calls cost more than these values do. Whatever it declines, the
 * general code writes or refuses.
 */
final class Shortcut {
    static final int DECLINED = -1;

    private static final long BLANKS = ' ' * Words.ONES;

    private final int index;
    private final Type type;
    private final @Nullable NumberFormat number;
    private final @Nullable Stencil date;
    private final boolean string;
    private final Suspects suspects;
    private final int longest;
    private final int nullLength;
    private final ByteRange text = new ByteRange();
    private final byte[] spelt = new byte[Stage.ROOM];

    Shortcut(int index, Type type, ValueFormat format, Options options, Suspects suspects, int width) {
        this.index = index;
        this.type = type;
        this.suspects = suspects;
        String nullValue = options.get(NULL_VALUE);
        longest = Math.min(
                Stage.LONGEST, type instanceof Type.Text limited ? Math.min(limited.maxLength(), width) : width);
        nullLength = nullValue.length();
        boolean harmless = format.alphabet()
                .filter(all -> !suspects.anyIn(all)
                        && (nullValue.isEmpty() || nullValue.chars().anyMatch(c -> c != ' ' && all.indexOf(c) < 0)))
                .isPresent();
        number = harmless && format instanceof NumberFormat numbers && numbers.isQuick() && (numbers.point & ' ') != 0
                ? numbers
                : null;
        Stencil stencil = harmless && format instanceof CalendarFormat dates ? dates.dateStencil() : null;
        date = stencil != null && stencil.length <= longest ? stencil : null;
        // With blanks in it, nullValue can equal a shorter string and its padding.
        string = type instanceof Type.Text && !nullValue.startsWith(" ") && !nullValue.endsWith(" ");
    }

    /** Needs {@link Stage#ROOM}, and puts only blanks past the value. Returns its length, or {@link #DECLINED}. */
    int spell(Row row, byte[] out, int at) {
        if (row.isNull(index)) {
            return DECLINED;
        } else if (string) {
            return spellString(row, out, at);
        } else if (number != null) {
            return spellNumber(number, row, out, at);
        }
        return date != null && date.put(row.getLong(index, type), out, at) ? date.length : DECLINED;
    }

    /** Puts a number on blanks, to end at this index, and returns false if it declines. */
    boolean putEndingAt(Row row, byte[] out, int end) {
        if (number == null || row.isNull(index)) {
            return false;
        }
        int length;
        if (number.floating) {
            length = number.putIfShort(row.getDouble(index, type), spelt, 0);
        } else {
            long value = row.getLong(index, type);
            int span = Math.min(longest, 2 * Long.BYTES);
            if (isShort(number, value)) {
                return spellShort(number, value, span, out, end - span) != DECLINED;
            }
            length = number.put(value, spelt, 0);
        }
        if (!fits(length)) {
            return false;
        }
        System.arraycopy(spelt, 0, out, end - length, length);
        return true;
    }

    private int spellNumber(NumberFormat format, Row row, byte[] out, int at) {
        int end;
        if (format.floating) {
            end = format.putIfShort(row.getDouble(index, type), out, at);
        } else {
            long value = row.getLong(index, type);
            if (isShort(format, value)) {
                return spellShort(format, value, 0, out, at);
            }
            end = format.put(value, out, at);
        }
        Words.put(out, end, BLANKS);
        return fits(end - at) ? end - at : DECLINED;
    }

    private boolean fits(int length) {
        return length > 0 && length <= longest;
    }

    private static boolean isShort(NumberFormat format, long value) {
        return Long.compareUnsigned(Math.abs(value), Numerals.EIGHT_DIGITS) < 0 && format.isShortWhenSmall;
    }

    /**
     * Up to eight digits get their point, sign and padding in two words, with few branches: lengths and signs come in
     * no order.
     *
     * @param span up to 16 bytes to fill by putting blanks first, or 0
     */
    private int spellShort(NumberFormat format, long value, int span, byte[] out, int at) {
        int decimals = format.decimals;
        long digits = Numerals.eight(Math.abs(value));
        int wholeBits = Long.SIZE - Byte.SIZE * decimals;
        int zeroBits =
                Long.numberOfTrailingZeros((digits & (0x0F * Words.ONES)) | 1L << (wholeBits - Byte.SIZE)) & -Byte.SIZE;
        int bits = wholeBits - zeroBits;
        long low = (digits << -wholeBits) >>> -bits;
        long high = 0;
        if (decimals > 0) {
            long fraction = (digits >>> wholeBits) << Byte.SIZE | format.point;
            low |= fraction << bits;
            high = fraction >>> -bits;
            bits += Byte.SIZE * (1 + decimals);
        }
        long minus = value >> 63;
        int signBits = (int) minus & Byte.SIZE;
        int length = (bits + signBits) >>> 3;
        if (length > longest) {
            return DECLINED;
        }
        high = high << signBits | ((low >>> 56) & minus);
        low = low << signBits | ('-' & minus);
        if (span > 0) {
            int padBits = (span - length) << 3;
            high = padBits < Long.SIZE ? high << padBits | (low >>> 1) >>> ~padBits : low << padBits;
            low = padBits < Long.SIZE ? low << padBits : 0;
        }
        // The characters of a number all have the one bit that a blank has.
        Words.put(out, at, low | BLANKS);
        Words.put(out, at + Long.BYTES, high | BLANKS);
        return length;
    }

    private int spellString(Row row, byte[] out, int at) {
        row.getBytes(index, type, text);
        byte[] bytes = text.bytes;
        int start = text.start;
        int length = text.length;
        int lastWord = (length - 1) & -Long.BYTES;
        if (length == 0
                || length == nullLength
                || length > longest
                || start + lastWord > bytes.length - Long.BYTES
                || bytes[start] == ' '
                || bytes[start + length - 1] == ' ') {
            return DECLINED;
        }
        long found = copy(Words.at(bytes, start + lastWord), -1L >>> (-length << 3), out, at + lastWord);
        if (lastWord > 0) {
            found |= copy(Words.at(bytes, start), -1, out, at);
            if (lastWord > Long.BYTES) {
                found |= copy(Words.at(bytes, start + Long.BYTES), -1, out, at + Long.BYTES);
            }
        }
        return found == 0 ? length : DECLINED;
    }

    /** Returns the suspects among the bytes that are kept. */
    private long copy(long word, long kept, byte[] out, int at) {
        Words.put(out, at, (word & kept) | (BLANKS & ~kept));
        return suspects.in(word) & kept;
    }
}
