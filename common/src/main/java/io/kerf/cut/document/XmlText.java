package io.kerf.cut.document;

import static io.kerf.text.Words.HIGH_BITS;
import static io.kerf.text.Words.ONES;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.frame.document.XmlLexer;
import io.kerf.text.Scratch;
import io.kerf.text.Utf8;
import io.kerf.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Checks and decodes what stands between tags and between quotes, for {@link PlainXml}. Bytes beyond ASCII pass as
 * they are, for the field that holds them to check. Each method appends what it passes to {@code out}, if there is one.
 */
final class XmlText {
    /** In place of an index: the text is not well formed, or not plain. */
    static final int DOUBT = -1;

    private Doctype doctype = Doctype.NONE;
    private Names<byte[]> entities = new Names<>(this::replacement);
    private byte[] bytes = {};
    private int end;
    /** What entities may still give this record. Past that, Woodstox's reader applies the limit exactly. */
    private long spareBytes;

    /** Takes a record that is followed by a zero. */
    void open(byte[] record, int recordEnd, Doctype declarations) {
        if (!declarations.equals(doctype)) {
            doctype = declarations;
            entities = new Names<>(this::replacement);
        }
        bytes = record;
        end = recordEnd;
        spareBytes = Doctype.ALLOWANCE + (long) recordEnd;
    }

    /** The index of the next {@code <} that starts neither CDATA nor a comment. */
    int passToTag(int start, @Nullable Scratch out) {
        int i = bytes[start] == '<' ? start : pass(start, '<', out);
        return i != DOUBT && bytes[i + 1] == '!' ? passSections(i, out) : i;
    }

    /** The index after the value of an attribute, whose opening quote is here. */
    int passQuoted(int quote, @Nullable Scratch out) {
        int close = pass(quote + 1, (char) bytes[quote], out);
        return close == DOUBT ? DOUBT : close + 1;
    }

    private int passSections(int start, @Nullable Scratch out) {
        int i = start;
        while (i != DOUBT && bytes[i + 1] == '!') {
            if (XmlLexer.CDATA.isAt(bytes, i, end)) {
                i = passCdata(i + XmlLexer.CDATA.length, out);
            } else {
                i = XmlLexer.COMMENT.isAt(bytes, i, end) ? passComment(i + XmlLexer.COMMENT.length) : DOUBT;
            }
            i = i == DOUBT ? DOUBT : pass(i, '<', out);
        }
        return i;
    }

    private int passCdata(int start, @Nullable Scratch out) {
        for (int i = start; (i = pass(i, ']', out)) != DOUBT; i++) {
            if (bytes[i + 1] == ']' && bytes[i + 2] == '>') {
                return i + 3;
            }
            put(']', out);
        }
        return DOUBT;
    }

    private int passComment(int start) {
        for (int i = start; (i = pass(i, '-', null)) != DOUBT; i++) {
            if (bytes[i + 1] == '-') {
                return bytes[i + 2] == '>' ? i + 3 : DOUBT;
            }
        }
        return DOUBT;
    }

    /** The index of the closer, which also tells the kind of text: content, an attribute, CDATA or a comment. */
    private int pass(int start, char closer, @Nullable Scratch out) {
        int stop = passRun(start, closer, out);
        return bytes[stop] == closer ? stop : passMarks(stop, closer, out);
    }

    private int passMarks(int start, char closer, @Nullable Scratch out) {
        boolean isQuoted = closer == '"' || closer == '\'';
        int i = start;
        while (bytes[i] != closer) {
            byte b = bytes[i++];
            if (b == '&' && (isQuoted || closer == '<')) {
                i = passReference(i, out);
            } else if (b == '\n' || b == '\r' || b == '\t') {
                i += b == '\r' && bytes[i] == '\n' ? 1 : 0;
                put(isQuoted ? ' ' : b == '\t' ? '\t' : '\n', out);
            } else if (b < ' '
                    || (b == '<' && isQuoted)
                    || (closer == '<' && bytes[i - 2] == ']' && bytes[i - 3] == ']')) {
                return DOUBT;
            } else {
                put(b, out);
            }
            if (i == DOUBT) {
                return DOUBT;
            }
            i = passRun(i, closer, out);
        }
        return i;
    }

    /** The index of the closer, an angle bracket, an ampersand or a control character. */
    private int passRun(int start, char closer, @Nullable Scratch out) {
        for (int i = start; ; i += Long.BYTES) {
            long word = Words.at(bytes, i);
            long below = (((word | (('<' ^ '>') * ONES)) ^ ('>' * ONES)) - ONES)
                    | ((word ^ ('&' * ONES)) - ONES)
                    | ((word ^ (closer * ONES)) - ONES)
                    | (word - ' ' * ONES);
            long found = below & ~word & HIGH_BITS;
            int count = Long.numberOfTrailingZeros(found) >>> 3;
            if (out != null) {
                Words.put(out.reserve(Long.BYTES), out.end, word);
                out.end += count;
            }
            if (found != 0) {
                return i + count;
            }
        }
    }

    /** The index after a reference, whose ampersand has been passed. */
    private int passReference(int start, @Nullable Scratch out) {
        int semicolon = Words.indexOf((byte) ';', bytes, start, end);
        if (semicolon == end) {
            return DOUBT;
        } else if (bytes[start] == '#') {
            int codePoint =
                    bytes[start + 1] == 'x' ? number(start + 2, semicolon, 16) : number(start + 1, semicolon, 10);
            if (!isCharacter(codePoint)) {
                return DOUBT;
            }
            put(codePoint, out);
            return semicolon + 1;
        }
        byte[] replacement = entities.get(bytes, start, semicolon);
        if (replacement.length == 0 || (replacement.length > 1 && (spareBytes -= replacement.length) < 0)) {
            return DOUBT;
        } else if (out != null) {
            out.append(replacement, 0, replacement.length);
        }
        return semicolon + 1;
    }

    /** Empty unless the entity is plain. */
    private byte[] replacement(String name) {
        return doctype.plainEntity(name).orElse("").getBytes(UTF_8);
    }

    /** Zero unless the digits give a code point. */
    private int number(int start, int stop, int radix) {
        int number = 0;
        for (int i = start; i < stop; i++) {
            int digit = Character.digit(bytes[i] & 0xFF, radix);
            number = number * radix + digit;
            if (digit < 0 || number > Character.MAX_CODE_POINT) {
                return 0;
            }
        }
        return number;
    }

    /** Takes in references to control characters, as XML 1.1 does, and as Woodstox is set to. */
    private static boolean isCharacter(int codePoint) {
        return codePoint < Character.MIN_SURROGATE
                ? codePoint > 0
                : codePoint > Character.MAX_SURROGATE && codePoint != 0xFFFE && codePoint != 0xFFFF;
    }

    private static void put(int codePoint, @Nullable Scratch out) {
        if (out != null) {
            out.end = Utf8.put(codePoint, out.reserve(4), out.end);
        }
    }
}
