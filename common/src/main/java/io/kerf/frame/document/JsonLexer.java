package io.kerf.frame.document;

import static io.kerf.text.Words.HIGH_BITS;
import static io.kerf.text.Words.LOW_BITS;
import static io.kerf.text.Words.ONES;

import io.kerf.text.Words;

/**
 * Finds the ends of JSON's strings and containers. It also refuses the three things by which {@link JsonSync} tells
 * text from structure: a control character in a string, a backslash outside one, and a word right after one.
 */
public final class JsonLexer {
    static final int NEEDS_MORE = -1;
    static final int BROKEN = -2;
    static final int TOO_DEEP = -3;

    static final byte PLAIN = 0;
    static final byte SPACE = 1;
    static final byte COMMA = 2;
    static final byte COLON = 3;
    static final byte QUOTE = 4;
    static final byte OPEN = 5;
    static final byte CLOSE = 6;
    static final byte BACKSLASH = 7;

    private static final byte[] CLASSES = new byte[256];

    static {
        String[] members = {"", " \t\r\n", ",", ":", "\"", "[{", "]}", "\\"};
        for (byte kind = PLAIN; kind <= BACKSLASH; kind++) {
            for (char member : members[kind].toCharArray()) {
                CLASSES[member] = kind;
            }
        }
    }

    private int depth;
    private boolean inString;

    /** After a negative code: the byte at fault, or the place from which to go on with more bytes. */
    int stop;

    JsonLexer() {}

    static byte classOf(byte b) {
        return CLASSES[b & 0xFF];
    }

    /** The index after a number or a word such as {@code true}. */
    public static int skipWord(byte[] bytes, int start, int limit) {
        int i = start;
        while (i < limit && classOf(bytes[i]) == PLAIN) {
            i++;
        }
        return i;
    }

    /** The index of the first quote, backslash or control character, or {@code limit}. */
    public static int skipText(byte[] bytes, int start, int limit) {
        for (int i = start; i < limit; i += Long.BYTES) {
            long word = Words.at(bytes, i);
            long below = ((word ^ ('"' * ONES)) - ONES) | ((word ^ ('\\' * ONES)) - ONES) | (word - ' ' * ONES);
            long found = below & ~word & HIGH_BITS;
            if (found != 0) {
                return Math.min(limit, i + (Long.numberOfTrailingZeros(found) >>> 3));
            }
        }
        return limit;
    }

    /** The index after the closing quote of a string whose text starts here, or a negative code. */
    int passString(byte[] bytes, int start, int limit, boolean ended) {
        int i = skipText(bytes, start, limit);
        while (i + 1 < limit && bytes[i] == '\\') {
            i = skipText(bytes, bytes[i + 1] == '"' || bytes[i + 1] == '\\' ? i + 2 : i + 1, limit);
        }
        if (i + 1 < limit ? bytes[i] == '"' && mayFollowString(bytes[i + 1]) : ended && i < limit && bytes[i] == '"') {
            return i + 1;
        } else if (i + 1 >= limit) {
            return NEEDS_MORE;
        }
        stop = bytes[i] == '"' ? i + 1 : i;
        return BROKEN;
    }

    /** Punctuation up to the comma is let through, for the cutter to refuse, as that is quick to test in a word. */
    static boolean mayFollowString(byte b) {
        return (b & 0xFF) <= ',' || classOf(b) != PLAIN;
    }

    /** Forgets a container that was not finished. */
    void reset(int open) {
        depth = open;
        inString = false;
    }

    /** The index after the bracket that closes all that are open, or a negative code. */
    int passContainer(byte[] bytes, int start, int limit) {
        int i = start;
        while (i < limit) {
            i = skipToEvent(bytes, i, limit);
            byte kind = classOf(bytes[i]);
            stop = i++;
            if (inString && (kind == QUOTE || kind == BACKSLASH)) {
                if (i == limit) {
                    return NEEDS_MORE;
                } else if (kind == QUOTE && !mayFollowString(bytes[i])) {
                    stop = i;
                    return BROKEN;
                }
                inString = kind == BACKSLASH;
                i += inString && (bytes[i] == '"' || bytes[i] == '\\') ? 1 : 0;
            } else if (inString ? (bytes[stop] & 0xFF) < ' ' : kind == BACKSLASH) {
                return BROKEN;
            } else if (kind == QUOTE) {
                inString = true;
            } else if (!inString && kind == OPEN && ++depth > DocumentFraming.MAX_DEPTH) {
                return TOO_DEEP;
            } else if (!inString && kind == CLOSE && --depth == 0) {
                return i;
            }
        }
        stop = limit;
        return NEEDS_MORE;
    }

    /**
     * The index of the next bracket, backslash or possible fault, or else of the last byte. Plain strings are crossed
     * eight bytes at a time with no branch of their own, as the count of quotes so far says what lies inside them.
     */
    private int skipToEvent(byte[] bytes, int start, int limit) {
        long quotes = 0;
        long inside = inString ? HIGH_BITS : 0;
        long events = 0;
        int i = start;
        for (; i < limit; i += Long.BYTES) {
            long word = Words.at(bytes, i);
            long next = Words.at(bytes, i + 1);
            // Each sum sets the high bit of a byte that differs from a character, or that is at least one.
            long low = word & LOW_BITS;
            long nextLow = next & LOW_BITS;
            quotes = HIGH_BITS & ~(((low ^ ('"' * ONES)) + LOW_BITS) | word);
            inside = (((quotes >>> 7) * ONES) << 7) ^ (inside >> 63);
            long text = (((low ^ ('\\' * ONES)) + LOW_BITS) & (low + (0x80 - ' ') * ONES)) | word;
            // Of all that may stand between strings, only brackets have these three bits. A backslash has them too.
            long brackets = word << 1 & word << 3 & word << 4;
            long words = ((nextLow + (0x7F - ',') * ONES) & ((nextLow ^ (':' * ONES)) + LOW_BITS)) | next;
            events = HIGH_BITS & ((inside & ~text) | (~inside & (brackets | (quotes & words))));
            if (events != 0) {
                break;
            }
        }
        i -= events == 0 ? Long.BYTES : 0;
        int passed = Math.min(Long.numberOfTrailingZeros(events) >>> 3, limit - 1 - i);
        inString = ((inside ^ quotes) >>> (Byte.SIZE * passed) & 0x80) != 0;
        return i + passed;
    }
}
