package io.kerf.frame.document;

import static io.kerf.text.Words.HIGH_BITS;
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

    /** The containers that are open. */
    int depth;
    /** After a negative code: the byte at fault, or the place from which to go on with more bytes. */
    int stop;

    JsonLexer() {}

    static byte classOf(byte b) {
        return CLASSES[b & 0xFF];
    }

    static int skipSpace(byte[] bytes, int start, int limit) {
        int i = start;
        while (i < limit && classOf(bytes[i]) == SPACE) {
            i++;
        }
        return i;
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
            stop = start - 1;
            return NEEDS_MORE;
        }
        stop = bytes[i] == '"' ? i + 1 : i;
        return BROKEN;
    }

    static boolean mayFollowString(byte b) {
        return classOf(b) != PLAIN;
    }

    /** The index after the bracket that brings {@link #depth} to zero, or a negative code. */
    int passContainer(byte[] bytes, int start, int limit) {
        int open = depth;
        int i = start;
        while (i < limit) {
            byte kind = classOf(bytes[i++]);
            if (kind < QUOTE) {
                continue;
            } else if (kind == QUOTE) {
                i = passString(bytes, i, limit, false);
                if (i < 0) {
                    depth = open;
                    return i;
                }
            } else if (kind == BACKSLASH) {
                stop = i - 1;
                return BROKEN;
            } else if (kind == OPEN) {
                if (++open > DocumentFraming.MAX_DEPTH) {
                    return TOO_DEEP;
                }
            } else if (--open == 0) {
                depth = 0;
                return i;
            }
        }
        depth = open;
        stop = limit;
        return NEEDS_MORE;
    }
}
