package io.kerf.frame;

import io.kerf.text.Words;
import java.util.Arrays;

/** The bytes of a separator, terminator, quote or prefix. An empty token is nowhere. */
public final class Token {
    public final int length;

    private final byte[] bytes;
    private final long mask;
    private final long word;

    private Token(byte[] bytes) {
        this.bytes = bytes;
        length = bytes.length;
        mask = Words.firstBytes(length);
        word = length == 0 ? -1 : Words.at(Arrays.copyOf(bytes, Long.BYTES), 0);
    }

    public static Token of(byte[] bytes) {
        return new Token(bytes);
    }

    public boolean isAt(byte[] text, int index, int limit) {
        return (Words.at(text, index) & mask) == word
                && length <= limit - index
                && (length <= Long.BYTES || Arrays.equals(text, index, index + length, bytes, 0, length));
    }

    public byte byteAt(int index) {
        return bytes[index];
    }
}
