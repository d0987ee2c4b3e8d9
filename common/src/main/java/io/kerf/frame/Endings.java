package io.kerf.frame;

import io.kerf.text.Encoding;
import io.kerf.text.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What ends a record. A file's first terminator settles two things for the rest of it: whether a lone CR is one, and
 * whether a line end after a custom one belongs to it.
 */
final class Endings {
    private final Token[] lineEnds;
    private final Token[] withoutLoneCr;
    private final Token[] all;
    private final Token endOfFileMark;
    private final boolean custom;
    private final boolean loneCrAlways;
    private final boolean mayTakeLineEnd;

    private Token[] terminators;
    private boolean takesLineEnd;
    private boolean settled;

    Endings(@Nullable String lineSep, boolean loneCrAlways, Encoding encoding) {
        this.loneCrAlways = loneCrAlways;
        // A charset of double bytes alone has no line ends, but can still have records of a fixed length.
        boolean hasLines = !encoding.charset().canEncode()
                || encoding.charset().newEncoder().canEncode("\r\n\u001A");
        withoutLoneCr = hasLines ? tokens(encoding, "\r\n", "\n") : new Token[0];
        lineEnds = hasLines ? tokens(encoding, "\r\n", "\n", "\r") : new Token[0];
        endOfFileMark = Token.of(encoding.unit() > 1 ? encoding.encode("\u001A", "encoding") : new byte[] {0x1A});
        custom = lineSep != null;
        mayTakeLineEnd = lineSep != null && lineSep.indexOf('\n') < 0 && lineSep.indexOf('\r') < 0;
        all = lineSep == null ? lineEnds : tokens(encoding, lineSep);
        terminators = all;
    }

    /** Forgets the previous file. */
    void reset() {
        terminators = all;
        takesLineEnd = settled = false;
    }

    /** Ends the file's head: what has not been learnt from it stays as it is. */
    void settle() {
        settled = true;
    }

    List<Token> tokens() {
        return List.of(all);
    }

    boolean isCustom() {
        return custom;
    }

    /** The most bytes that {@link #pass} can take. */
    int longest() {
        int lineEnd = mayTakeLineEnd && lineEnds.length > 0 ? lineEnds[0].length : 0;
        return lineEnd + Stream.of(all).mapToInt(token -> token.length).max().orElse(1);
    }

    /** The length of the terminator at this index, or 0. */
    int lengthAt(byte[] bytes, int index, int limit) {
        return lengthAt(terminators, bytes, index, limit);
    }

    /** The index at which the next record starts, given the terminator of this one. */
    int pass(byte[] bytes, int index, int length, int limit) {
        int after = index + length;
        if (!settled) {
            settled = true;
            takesLineEnd = mayTakeLineEnd && lengthAt(lineEnds, bytes, after, limit) > 0;
            if (!custom && !loneCrAlways && lengthAt(withoutLoneCr, bytes, index, limit) > 0) {
                terminators = withoutLoneCr;
            }
        }
        return takesLineEnd ? after + lengthAt(lineEnds, bytes, after, limit) : after;
    }

    boolean onlyLineEnds(byte[] bytes, int start, int end) {
        int i = start;
        for (int length; i < end && (length = lengthAt(lineEnds, bytes, i, end)) > 0; ) {
            i += length;
        }
        return i >= end;
    }

    /** The window's limit, less a DOS end-of-file mark. */
    int textLimit(Window window) {
        if (!window.ended) {
            return window.limit;
        }
        int mark = window.limit - endOfFileMark.length;
        return mark >= Words.PADDING && endOfFileMark.isAt(window.bytes, mark, window.limit) ? mark : window.limit;
    }

    private static int lengthAt(Token[] tokens, byte[] bytes, int index, int limit) {
        for (Token token : tokens) {
            if (token.isAt(bytes, index, limit)) {
                return token.length;
            }
        }
        return 0;
    }

    private static Token[] tokens(Encoding encoding, String... texts) {
        return Stream.of(texts)
                .flatMap(text -> encoding.spellings(text, "lineSep").stream())
                .map(Token::of)
                .toArray(Token[]::new);
    }
}
