package io.kerf.write;

import static io.kerf.text.Words.HIGH_BITS;
import static io.kerf.text.Words.ONES;

import io.kerf.text.Words;

/** Finds, eight at a time, the bytes that need a closer look: those that can start a token, and all but printable ASCII. */
final class Suspects {
    private final long first;
    private final long second;
    private final long third;
    private final long fourth;

    /** Takes up to four tokens, which may be empty. */
    Suspects(byte[]... tokens) {
        first = starts(tokens, 0);
        second = starts(tokens, 1);
        third = starts(tokens, 2);
        fourth = starts(tokens, 3);
    }

    private static long starts(byte[][] tokens, int index) {
        return index < tokens.length && tokens[index].length > 0 && tokens[index][0] > 0 ? tokens[index][0] * ONES : 0;
    }

    /** The lowest suspect byte, and perhaps later ones, has its high bit set: a subtraction borrows only from a suspect. */
    long in(long word) {
        long tokens =
                ((word ^ first) - ONES) | ((word ^ second) - ONES) | ((word ^ third) - ONES) | ((word ^ fourth) - ONES);
        return (word | (word - ' ' * ONES) | tokens) & HIGH_BITS;
    }

    boolean anyIn(byte[] bytes, int start, int end) {
        long found = 0;
        for (int i = start; i < end; i += Long.BYTES) {
            found |= in(Words.at(bytes, i)) & Words.firstBytes(end - i);
        }
        return found != 0;
    }

    boolean anyIn(String text) {
        return text.chars().anyMatch(c -> c >= 0x80 || (in(c) & 0xFF) != 0);
    }
}
