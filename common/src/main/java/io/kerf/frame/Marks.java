package io.kerf.frame;

import static io.kerf.text.Words.HIGH_BITS;
import static io.kerf.text.Words.LOW_BITS;
import static io.kerf.text.Words.ONES;

import io.kerf.text.Words;
import java.util.Arrays;
import java.util.Collection;

/**
 * A bit for each byte of the window, set where a token may start and at the window's limit. It is built without
 * branches, so that the lexer looks only at those bytes. Some marks are false; none is missing.
 */
final class Marks {
    /** Under this mask, tab, LF and CR are one value, so they cost one comparison. */
    private static final int CONTROL_MASK = 0x78;

    private static final int CONTROL = 0x08;

    private final long[] values;
    private final long firstMask;
    /** All ones if every token starts with ASCII, so that other bytes can be ruled out. */
    private final long highBytes;

    private byte[] bits = {};
    private int epoch = -1;
    private int markedFrom;
    private int marked;

    Marks(Collection<Token> tokens) {
        int[] firsts = tokens.stream().mapToInt(token -> token.byteAt(0)).toArray();
        highBytes = Arrays.stream(firsts).allMatch(b -> b >= 0) ? -1 : 0;
        values = Arrays.stream(firsts)
                .map(b -> (b & CONTROL_MASK) == CONTROL ? -1 : b & 0x7F)
                .distinct()
                .sorted()
                .mapToLong(b -> (b < 0 ? CONTROL : b) * ONES)
                .toArray();
        firstMask = values[0] == CONTROL * ONES ? CONTROL_MASK * ONES : LOW_BITS;
    }

    /** Bit {@code i & 7} of byte {@code i >>> 3} stands for index {@code i}, from {@code start} on. */
    byte[] of(Window window, int start) {
        if (epoch != window.epoch() || start < markedFrom) {
            markedFrom = start;
            mark(window, start >>> 3);
        } else if (marked != window.limit) {
            mark(window, marked >>> 3);
        }
        return bits;
    }

    private void mark(Window window, int from) {
        int to = (window.limit >>> 3) + 1;
        if (bits.length < to + Long.BYTES) {
            bits = Arrays.copyOf(bits, (window.bytes.length >>> 3) + Long.BYTES + 1);
        }
        if (values.length == 1) {
            markOne(window.bytes, from, to);
        } else {
            markThree(window.bytes, from, to, values[1], values[Math.min(2, values.length - 1)], 0);
            for (int v = 3; v < values.length; v += 2) {
                markThree(window.bytes, from, to, values[v], values[Math.min(v + 1, values.length - 1)], -1);
            }
        }
        bits[to - 1] |= (byte) (1 << (window.limit & 7));
        epoch = window.epoch();
        marked = window.limit;
    }

    // Adding 0x7F to seven bits sets the eighth unless they are all zero, and never carries into the next byte.

    private void markOne(byte[] bytes, int from, int to) {
        byte[] out = bits;
        long mask = firstMask;
        long first = values[0];
        long high = highBytes;
        for (int i = from; i < to; i++) {
            long word = Words.at(bytes, i * 8);
            long misses = (((word & mask) ^ first) + LOW_BITS) | (word & high);
            out[i] = (byte) Words.gather(~misses & HIGH_BITS);
        }
    }

    private void markThree(byte[] bytes, int from, int to, long second, long third, int kept) {
        byte[] out = bits;
        long mask = firstMask;
        long first = values[0];
        long high = highBytes;
        for (int i = from; i < to; i++) {
            long word = Words.at(bytes, i * 8);
            long low = word & LOW_BITS;
            long misses =
                    (((word & mask) ^ first) + LOW_BITS) & ((low ^ second) + LOW_BITS) & ((low ^ third) + LOW_BITS);
            int hits = Words.gather(~(misses | (word & high)) & HIGH_BITS);
            out[i] = (byte) (kept == 0 ? hits : hits | out[i]);
        }
    }
}
