package io.kerf.text;

import java.util.Arrays;

/**
 * UTF-8 as reusable chars, for parsers that want those. A byte that does not decode becomes a lone surrogate, which
 * {@link #encode} turns back into that byte, so that it spoils one field and not the record.
 */
public final class Chars {
    private static final int STRAY_BYTES = 0xDC00;

    public char[] array = new char[256];
    public int length;

    public void append(char unit) {
        reserve(1)[length++] = unit;
    }

    public void append(String text) {
        text.getChars(0, text.length(), reserve(text.length()), length);
        length += text.length();
    }

    /** Takes an array that is padded as {@link Words} needs. */
    public void append(byte[] bytes, int start, int end) {
        char[] out = reserve(end - start);
        int at = length;
        int i = start;
        while (true) {
            int ascii = Words.skipAscii(bytes, i, end) - i;
            for (int k = 0; k < ascii; k++) {
                out[at + k] = (char) bytes[i + k];
            }
            at += ascii;
            i += ascii;
            if (i == end) {
                length = at;
                return;
            }
            int size = Utf8.length(bytes, i, end);
            int codePoint = size == 1 ? STRAY_BYTES | (bytes[i] & 0xFF) : bytes[i] & (0x7F >> size);
            for (int k = 1; k < size; k++) {
                codePoint = codePoint << 6 | (bytes[i + k] & 0x3F);
            }
            at += Character.toChars(codePoint, out, at);
            i += size;
        }
    }

    /** Appends chars as UTF-8. A lone surrogate gives bytes that are not valid. */
    public static void encode(char[] chars, int start, int end, Scratch out) {
        byte[] bytes = out.reserve(3L * (end - start));
        int at = out.end;
        int i = start;
        while (i < end && chars[i] < 0x80) {
            bytes[at++] = (byte) chars[i++];
        }
        while (i < end) {
            int codePoint = Character.codePointAt(chars, i, end);
            i += Character.charCount(codePoint);
            if ((codePoint & ~0x7F) == (STRAY_BYTES | 0x80)) {
                bytes[at++] = (byte) codePoint;
            } else {
                at = Utf8.put(codePoint, bytes, at);
            }
        }
        out.end = at;
    }

    private char[] reserve(int count) {
        if (length + count > array.length) {
            array = Arrays.copyOf(array, length + count + (length + count) / 8);
        }
        return array;
    }
}
