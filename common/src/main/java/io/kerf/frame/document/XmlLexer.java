package io.kerf.frame.document;

import static io.kerf.text.Words.HIGH_BITS;
import static io.kerf.text.Words.ONES;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.kerf.KerfException;
import io.kerf.frame.Token;
import io.kerf.text.Words;
import java.util.Arrays;
import java.util.List;

/** Finds the ends of XML's tokens. Outside comments, CDATA, instructions and a DOCTYPE, every {@code <} starts one. */
public final class XmlLexer {
    static final int NEEDS_MORE = -1;
    /** A tag holds a {@code <}. */
    static final int BROKEN = -2;

    public static final Token COMMENT = token("<!--");
    public static final Token CDATA = token("<![CDATA[");
    private static final Token DOCTYPE = token("<!DOCTYPE");
    private static final Token COMMENT_END = token("-->");
    private static final Token CDATA_END = token("]]>");
    private static final Token INSTRUCTION_END = token("?>");
    /** What ends the tokens in which a tag is only text. */
    static final List<Token> CLOSERS = List.of(COMMENT_END, CDATA_END, INSTRUCTION_END);

    private static final boolean[] ENDS_NAME = new boolean[256];

    static {
        " \t\r\n/><".chars().forEach(c -> ENDS_NAME[c] = true);
    }

    enum Kind {
        START,
        EMPTY,
        END,
        INSTRUCTION,
        DOCTYPE,
        OTHER
    }

    Kind kind = Kind.OTHER;
    /** Whether the token is a tag with the records' name. */
    boolean isRow;
    /** A tag's name with its prefix, or a DOCTYPE's declarations without their brackets. */
    int nameStart;

    int nameEnd;

    private final byte[] rowName;
    private final boolean takesAnyPrefix;

    XmlLexer(byte[] rowName) {
        this.rowName = rowName;
        takesAnyPrefix = new String(rowName, US_ASCII).indexOf(':') < 0;
    }

    static String checkName(String rowTag) {
        if (rowTag.isEmpty() || rowTag.chars().anyMatch(c -> c < 0x80 && (ENDS_NAME[c] || "!?=\"'".indexOf(c) >= 0))) {
            throw new KerfException("Option rowTag cannot be " + KerfException.quote(rowTag)
                    + ": expected the name of one element, such as book, with no brackets or path.");
        }
        return rowTag;
    }

    /**
     * The index after the token at a {@code <}, or a negative code.
     *
     * @param allTags false to pass only the name of a tag that is not a row's, as OTHER
     */
    int pass(byte[] bytes, int start, int limit, boolean allTags) {
        isRow = false;
        byte second = bytes[start + 1];
        if (start + 1 == limit) {
            return NEEDS_MORE;
        } else if (second == '!' || second == '?') {
            return passSpecial(bytes, start, limit);
        }
        int from = second == '/' ? start + 2 : start + 1;
        int to = from;
        while (to < limit && !ENDS_NAME[bytes[to] & 0xFF]) {
            to++;
        }
        if (to == limit) {
            return NEEDS_MORE;
        }
        isRow = isRowName(bytes, from, to);
        if (!isRow && !allTags) {
            kind = Kind.OTHER;
            return to;
        }
        nameStart = from;
        nameEnd = to;
        int end = passAttributes(bytes, bytes[to] == '>' ? to : skipPlainAttributes(bytes, to, limit), limit, '>');
        kind = second == '/' ? Kind.END : end > 0 && bytes[end - 2] == '/' ? Kind.EMPTY : Kind.START;
        return end;
    }

    /**
     * The index of the next {@code <} that may start a row tag, a comment, CDATA or an instruction, or that the limit
     * leaves in doubt; else the limit. Other tags cost nothing, as the search is for the name and not for brackets.
     */
    int skipToMarkup(byte[] bytes, int start, int limit) {
        for (int at = start; (at = skipToCandidate(bytes, at, limit)) < limit; at++) {
            int nameEnd = at + 1 + rowName.length;
            int tag = bytes[at] == '<'
                    ? at
                    : nameEnd < limit && ENDS_NAME[bytes[nameEnd] & 0xFF] ? tagOfName(bytes, start, at + 1) : -1;
            if (tag >= 0) {
                return tag;
            }
        }
        int unfinished = tagOfName(bytes, start, limit);
        return unfinished >= 0 ? unfinished : limit;
    }

    /** The index of {@code <!} or {@code <?}, or of the byte before what looks like the records' name. */
    private int skipToCandidate(byte[] bytes, int start, int limit) {
        int reach = Math.min(rowName.length, Long.BYTES);
        long first = (rowName[0] & 0xFF) * ONES;
        long last = (rowName[reach - 1] & 0xFF) * ONES;
        for (int i = start; i < limit; i += Long.BYTES) {
            long word = Words.at(bytes, i);
            long next = Words.at(bytes, i + 1);
            // A name follows <, / or :, which all start with the same three bits.
            long names =
                    ((word & ~(0x1F * ONES)) ^ (' ' * ONES)) | (next ^ first) | (Words.at(bytes, i + reach) ^ last);
            // Letters have the bit 0x40, and of / ! ? only the slash differs in the bits 0x10 and 0x02.
            long tags = next << 1 | (next << 3 ^ next << 6);
            long found = HIGH_BITS & (zeros(names) | (zeros(word ^ ('<' * ONES)) & ~tags));
            if (found != 0) {
                return i + (Long.numberOfTrailingZeros(found) >>> 3);
            }
        }
        return limit;
    }

    /** The index after the first such token, or NEEDS_MORE. */
    static int passTo(Token closer, byte[] bytes, int start, int limit) {
        long mark = (closer.byteAt(0) & 0xFF) * ONES;
        for (int i = start; i < limit; i += Long.BYTES) {
            long differences = (Words.at(bytes, i) ^ mark) | (Words.at(bytes, i + closer.length - 1) ^ ('>' * ONES));
            for (long found = zeros(differences) & HIGH_BITS; found != 0; found &= found - 1) {
                int at = i + (Long.numberOfTrailingZeros(found) >>> 3);
                if (closer.isAt(bytes, at, limit)) {
                    return at + closer.length;
                }
            }
        }
        return NEEDS_MORE;
    }

    /** Sets the high bit of each zero byte, and maybe that of a later one. */
    private static long zeros(long word) {
        return (word - ONES) & ~word;
    }

    /** The start of the tag whose name runs up to this index, or -1. */
    private static int tagOfName(byte[] bytes, int start, int index) {
        int i = index - 1;
        while (i >= start && !ENDS_NAME[bytes[i] & 0xFF]) {
            i--;
        }
        i -= i >= start && bytes[i] == '/' ? 1 : 0;
        return i >= start && bytes[i] == '<' ? i : -1;
    }

    private boolean isRowName(byte[] bytes, int start, int end) {
        int local = end - rowName.length;
        return (local == start || (local > start && takesAnyPrefix && bytes[local - 1] == ':'))
                && bytes[local] == rowName[0]
                && Arrays.equals(bytes, local, end, rowName, 0, rowName.length);
    }

    private int passSpecial(byte[] bytes, int start, int limit) {
        kind = Kind.OTHER;
        if (bytes[start + 1] == '?') {
            kind = Kind.INSTRUCTION;
            return passTo(INSTRUCTION_END, bytes, start + 2, limit);
        } else if (COMMENT.isAt(bytes, start, limit)) {
            return passTo(COMMENT_END, bytes, start + COMMENT.length, limit);
        } else if (CDATA.isAt(bytes, start, limit)) {
            return passTo(CDATA_END, bytes, start + CDATA.length, limit);
        } else if (DOCTYPE.isAt(bytes, start, limit)) {
            int end = passDoctype(bytes, start + DOCTYPE.length, limit);
            kind = Kind.DOCTYPE;
            return end;
        }
        return limit - start < CDATA.length ? NEEDS_MORE : BROKEN;
    }

    private int passDoctype(byte[] bytes, int start, int limit) {
        int i = passAttributes(bytes, start, limit, '[');
        nameStart = nameEnd = i;
        if (i < 0 || bytes[i - 1] == '>') {
            return i;
        }
        while (i > 0 && i < limit && bytes[i] != ']') {
            if (bytes[i] == '"' || bytes[i] == '\'') {
                i = Words.indexOf(bytes[i], bytes, i + 1, limit) + 1;
            } else if (COMMENT.isAt(bytes, i, limit) || (bytes[i] == '<' && i + 1 < limit && bytes[i + 1] == '?')) {
                i = passSpecial(bytes, i, limit);
            } else {
                i++;
            }
        }
        nameEnd = i;
        return i < 0 || i >= limit ? NEEDS_MORE : passAttributes(bytes, i, limit, '>');
    }

    /** The index of the first angle bracket or apostrophe if that is not in double quotes, and else the start. */
    private static int skipPlainAttributes(byte[] bytes, int start, int limit) {
        long quotes = 0;
        for (int i = start; i < limit; i += Long.BYTES) {
            long word = Words.at(bytes, i);
            long stops =
                    HIGH_BITS & (zeros((word | (('<' ^ '>') * ONES)) ^ ('>' * ONES)) | zeros(word ^ ('\'' * ONES)));
            // Only the bytes before the first stop count.
            quotes ^= ~Words.atLeast(word ^ ('"' * ONES), 1) & (stops - 1) & ~stops;
            if (stops != 0) {
                boolean isOutside = Long.bitCount(quotes & HIGH_BITS) % 2 == 0;
                return isOutside ? i + (Long.numberOfTrailingZeros(stops) >>> 3) : start;
            }
        }
        return start;
    }

    /** The index after the first {@code >} or other stop that is not in quotes. */
    private static int passAttributes(byte[] bytes, int start, int limit, char stop) {
        for (int i = start; i < limit; i++) {
            byte b = bytes[i];
            if (b == '>' || b == stop) {
                return i + 1;
            } else if (b == '"' || b == '\'') {
                i = Words.indexOfEither(b, (byte) '<', bytes, i + 1, limit);
            }
            if (i < limit && bytes[i] == '<') {
                return BROKEN;
            }
        }
        return NEEDS_MORE;
    }

    private static Token token(String text) {
        return Token.of(text.getBytes(US_ASCII));
    }
}
