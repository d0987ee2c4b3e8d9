package io.kerf.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/** Turns fields into UTF-8: by table where it can, as a call of the JDK's decoder costs more than a short field. */
public final class Transcoder {
    /** No charset makes more UTF-8 of one byte. */
    private static final int EXPANSION = 4;

    private final Encoding encoding;
    private final CharsetDecoder decoder;
    private CharBuffer chars = CharBuffer.allocate(0);

    public Transcoder(Encoding encoding) {
        this.encoding = encoding;
        this.decoder = encoding.charset().newDecoder();
    }

    public Encoding encoding() {
        return encoding;
    }

    /** Appends the text, or appends nothing and returns false if the bytes do not decode. */
    public boolean append(byte[] bytes, int start, int end, Scratch out) {
        byte[] target = out.reserve((long) EXPANSION * (end - start));
        CharTable table = encoding.table();
        int stop = table == null ? -1 : byTable(table, bytes, start, end, target, out.end);
        if (stop < 0) {
            stop = byDecoder(bytes, start, end, target, out.end);
        }
        out.end = Math.max(out.end, stop);
        return stop >= 0;
    }

    /**
     * Appends the texts of a column for as long as they are EBCDIC that ASCII can hold, and moves their bounds there.
     *
     * @return the first row that is left
     */
    public int appendPlain(byte[] bytes, int[] starts, int[] ends, int from, int count, Scratch out) {
        EbcdicTable table = encoding.ebcdicTable();
        if (table == null) {
            return from;
        }
        if (from == 0 && count > 0 && appendAllOfOneLength(table, bytes, starts, ends, count, out)) {
            return count;
        }
        byte[] target = out.bytes;
        int at = out.end;
        int row = from;
        for (; row < count; row++) {
            int length = ends[row] - starts[row];
            if (length > target.length - Words.PADDING - at
                    || !table.translate(bytes, starts[row], length, target, at)) {
                break;
            }
            starts[row] = at;
            at += length;
            ends[row] = at;
        }
        out.end = at;
        return row;
    }

    private static boolean appendAllOfOneLength(
            EbcdicTable table, byte[] bytes, int[] starts, int[] ends, int count, Scratch out) {
        int length = ends[0] - starts[0];
        int differences = 0;
        for (int row = 0; row < count; row++) {
            differences |= (ends[row] - starts[row]) ^ length;
        }
        int stride = (length + 7) & ~7;
        int at = out.end;
        if (differences != 0
                || !table.translate(bytes, starts, count, length, out.reserve((long) stride * count), at, stride)) {
            return false;
        }
        for (int row = 0; row < count; row++, at += stride) {
            starts[row] = at;
            ends[row] = at + length;
        }
        out.end = at;
        return true;
    }

    private int byTable(CharTable table, byte[] bytes, int start, int end, byte[] target, int from) {
        int[] singles = table.singlesInUtf8;
        int[] pairs = table.pairsInUtf8;
        boolean copiesAscii = encoding.isAsciiCompatible();
        int at = from;
        int i = start;
        while (i < end) {
            int first = bytes[i];
            if (copiesAscii && first >= 0) {
                long word = Words.at(bytes, i);
                int run = Math.min(end - i, Long.numberOfTrailingZeros(word & Words.HIGH_BITS) >>> 3);
                Words.put(target, at, word);
                at += run;
                i += run;
                continue;
            }
            int spelt = singles[first & 0xFF];
            i++;
            if (spelt == 0 && i < end && pairs.length > 0) {
                spelt = pairs[(first & 0xFF) << 8 | (bytes[i++] & 0xFF)];
            }
            if (spelt == 0) {
                return -1;
            }
            Words.put(target, at, spelt);
            at += spelt >>> 24;
        }
        return at;
    }

    private int byDecoder(byte[] bytes, int start, int end, byte[] target, int from) {
        int most = (int) Math.ceil((end - start + 1) * (double) decoder.maxCharsPerByte());
        if (chars.capacity() < most) {
            chars = CharBuffer.allocate(most);
        }
        decoder.reset();
        if (encoding.unit() == Integer.BYTES) {
            // A fresh decoder of UTF-32 would drop a U+FEFF at the field's start.
            decoder.decode(ByteBuffer.allocate(Integer.BYTES), chars.clear(), false);
        }
        if (!decoder.decode(ByteBuffer.wrap(bytes, start, end - start), chars.clear(), true)
                        .isUnderflow()
                || !decoder.flush(chars).isUnderflow()) {
            return -1;
        }
        char[] text = chars.array();
        int at = from;
        int i = 0;
        while (i < chars.position()) {
            int codePoint = Character.codePointAt(text, i, chars.position());
            if (Character.getType(codePoint) == Character.SURROGATE) {
                return -1;
            }
            at = Utf8.put(codePoint, target, at);
            i += Character.charCount(codePoint);
        }
        return at;
    }
}
