package io.kerf.frame;

import static io.kerf.text.Words.HIGH_BITS;
import static io.kerf.text.Words.ONES;

import io.kerf.text.Words;

/**
 * Short cuts past the {@link Lexer} for the commonest records: lines that end in LF or CRLF and hold no quote, escape or
 * other surprise. Each loop frames a run of them, and stops before the first record that the lexer must judge.
 */
final class PlainRecords {
    private PlainRecords() {}

    /** Lines with no separators to find. No byte from {@code safe} on is framed. */
    static void lines(Window window, Records out, int stop, int most, int safe, int maxRecordSize) {
        byte[] bytes = window.bytes;
        int start = window.position;
        int count = out.count;
        while (count < most && start < stop) {
            int end = firstControl(bytes, start, safe);
            int next = afterLineEnd(bytes, end);
            if (next < 0 || end >= safe || end - start > maxRecordSize) {
                break;
            }
            out.starts[count] = start;
            out.ends[count++] = end;
            start = next;
        }
        window.position = start;
        out.count = count;
    }

    /** Lines with a separator of one byte, which can be part of nothing else. */
    static void separated(
            Window window, Records out, int stop, int most, int safe, int maxRecordSize, byte[] bits, int sep) {
        byte[] bytes = window.bytes;
        int[] cuts = out.cuts;
        int start = window.position;
        int count = out.count;
        int cut = out.firstCuts[count] + 1;
        int base = start;
        long pending = Words.at(bits, base >>> 3) >>> (base & 7);
        // One word of marks adds at most two cuts for each of its bits.
        int room = cuts.length - 2 * Long.SIZE - 2;
        framing:
        while (cut < room && base + Long.SIZE <= safe) {
            for (; pending != 0; pending &= pending - 1) {
                int at = base + Long.numberOfTrailingZeros(pending);
                cuts[cut] = at;
                if (bytes[at] == sep) {
                    cut++;
                } else if (at >= start) {
                    int next = afterLineEnd(bytes, at);
                    if (next < 0 || at - start > maxRecordSize) {
                        break framing;
                    }
                    cuts[out.firstCuts[count]] = start - 1;
                    out.starts[count] = start;
                    out.ends[count++] = at;
                    out.firstCuts[count] = cut + 1;
                    cut += 2;
                    start = next;
                    if (count == most || start >= stop) {
                        break framing;
                    }
                }
            }
            base = (base & ~7) + Long.SIZE;
            pending = Words.at(bits, base >>> 3);
        }
        window.position = start;
        out.count = count;
    }

    private static int afterLineEnd(byte[] bytes, int at) {
        return bytes[at] == '\n' ? at + 1 : bytes[at] == '\r' && bytes[at + 1] == '\n' ? at + 2 : -1;
    }

    /** The index of the first byte below 0x0E; or, if there is none before {@code limit}, one that is not before it. */
    private static int firstControl(byte[] bytes, int start, int limit) {
        int i = start;
        for (; i < limit; i += 16) {
            long first = controls(Words.at(bytes, i));
            long second = controls(Words.at(bytes, i + 8));
            if ((first | second) != 0) {
                return first != 0
                        ? i + (Long.numberOfTrailingZeros(first) >>> 3)
                        : i + 8 + (Long.numberOfTrailingZeros(second) >>> 3);
            }
        }
        return Math.max(start, limit);
    }

    private static long controls(long word) {
        return (word - 0x0E * ONES) & ~word & HIGH_BITS;
    }
}
