package io.kerf.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A reusable, growing array for values that are not slices of the read buffer, padded as {@link Words} needs. */
public final class Scratch {
    public byte[] bytes = new byte[4 * Words.PADDING];

    /** Where the next byte goes. */
    public int end = Words.PADDING;

    public void clear() {
        end = Words.PADDING;
    }

    /** Makes room for this many more bytes, and returns the array. */
    public byte[] reserve(long count) {
        long needed = end + count + Words.PADDING;
        if (needed > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.toIntExact(Math.max(needed, Math.min(2L * bytes.length, 1 << 30))));
        }
        return bytes;
    }

    /** Appends text as UTF-8. */
    public void append(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        append(utf8, 0, utf8.length);
    }

    public void append(byte[] source, int start, int stop) {
        System.arraycopy(source, start, reserve(stop - start), end, stop - start);
        end += stop - start;
    }
}
