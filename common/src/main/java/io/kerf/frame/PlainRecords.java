package io.kerf.frame;

import static io.kerf.text.Words.HIGH_BITS;
import static io.kerf.text.Words.ONES;

import io.kerf.text.Words;

/**
 * Short cuts past the {@link Lexer} for the commonest records: lines that end in LF or CRLF and hold no escape or other
 * surprise. Each loop frames a run of them, and stops before the first record that the lexer must judge.
 */
final class PlainRecords {
    private PlainRecords() {}

    /** Lines with no separators to find. No byte from {@code safe} on is framed. */
    static void lines(Window window, Records out, int stop, int most, int safe, int maxRecordSize) {
        if (out.count == 0) {
            evenLines(window, out, stop, most, safe, maxRecordSize);
        }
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

    /** Starts a batch with the lines that are as long as its first, if all of them are ASCII with no other controls. */
    private static void evenLines(Window window, Records out, int stop, int most, int safe, int maxRecordSize) {
        byte[] bytes = window.bytes;
        int first = window.position;
        int length = firstControl(bytes, first, safe) - first;
        int step = afterLineEnd(bytes, first + length) - first;
        if (step <= 0 || length > maxRecordSize) {
            return;
        }
        long mask = Words.firstBytes(step - length);
        long lineEnd = Words.at(bytes, first + length) & mask;
        int fitting = Math.min(most, Math.min((safe - first) / step, (stop - 1 - first) / step + 1));
        int count = 0;
        for (; count < fitting && (Words.at(bytes, first + count * step + length) & mask) == lineEnd; count++) {
            out.starts[count] = first + count * step;
            out.ends[count] = first + count * step + length;
        }
        if (count > 0 && unprintable(bytes, first, count * step) == (long) count * (step - length)) {
            window.position = first + count * step;
            out.count = count;
            out.asciiUpTo = window.position;
        }
    }

    /** At least the number of bytes that are below 0x0E or not ASCII. */
    private static long unprintable(byte[] bytes, int start, int length) {
        int end = start + (length & ~7);
        long count = Long.bitCount(unprintable(Words.at(bytes, end)) & Words.firstBytes(length & 7));
        for (int block = start; block < end; block += 8 * 255) {
            // Each of the eight bytes counts for itself, so a block may have no more words than a byte can count.
            long counts = 0;
            for (int i = block, last = Math.min(end, block + 8 * 255); i < last; i += 8) {
                counts += unprintable(Words.at(bytes, i)) >>> 7;
            }
            for (; counts != 0; counts >>>= 8) {
                count += counts & 0xFF;
            }
        }
        return count;
    }

    private static long unprintable(long word) {
        return ((word - 0x0E * ONES) | word) & HIGH_BITS;
    }

    /** Lines with the lexer's plain separator, whose quotes stand only around whole fields. */
    static void separated(Window window, Records out, int stop, int most, int safe, int maxRecordSize, Lexer lexer) {
        byte[] bytes = window.bytes;
        byte[] bits = lexer.marks.of(window, window.position);
        int sep = lexer.plainSep;
        int quote = lexer.plainQuote;
        int[] cuts = out.cuts;
        int start = window.position;
        int count = out.count;
        int cut = out.firstCuts[count] + 1;
        int base = start;
        long pending = Words.at(bits, base >>> 3) >>> (base & 7);
        // No byte, inside quotes.
        int sought = sep;
        // One word of marks adds at most two cuts for each of its bits.
        int room = cuts.length - 2 * Long.SIZE - 2;
        framing:
        while (cut < room && base + Long.SIZE <= safe) {
            for (; pending != 0; pending &= pending - 1) {
                int at = base + Long.numberOfTrailingZeros(pending);
                int b = bytes[at];
                cuts[cut] = at;
                if (b == sought) {
                    cut++;
                } else if (sought != sep) {
                    if (b == quote) {
                        // A doubled quote is taken as one that closes, and one that opens again.
                        int after = bytes[at + 1];
                        if (after == quote) {
                            out.hasEscapes = true;
                        } else if (after != sep && after != '\n' && after != '\r') {
                            break framing;
                        }
                        sought = sep;
                    } else if (lexer.escape.isAt(bytes, at, window.limit)) {
                        break framing;
                    }
                } else if (b == quote) {
                    if (at != start && bytes[at - 1] != sep && bytes[at - 1] != quote) {
                        break framing;
                    }
                    out.quotedFields |= 1L << (cut - out.firstCuts[count] - 1);
                    sought = Lexer.NO_BYTE;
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
