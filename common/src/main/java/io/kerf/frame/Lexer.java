package io.kerf.frame;

import io.kerf.KerfException;
import io.kerf.text.Encoding;
import io.kerf.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the end of one terminated record, and its separators on the way. This is the hot loop of both flat formats, so
 * it is one long method over local variables.
 *
 * <p>What it does next depends only on its state and the bytes ahead. That is what lets {@link TerminatedFramer#sync}
 * start it anywhere.
 */
final class Lexer {
    static final int NEEDS_MORE = -1;
    static final int TEXT_AFTER_QUOTE = -2;
    static final int QUOTE_NOT_CLOSED = -3;

    static final int NO_BYTE = 256;

    enum State {
        RECORD_START,
        FIELD_START,
        UNQUOTED,
        QUOTED,
        AFTER_QUOTE,
        /** In a comment or a skipped row, where only a terminator counts. */
        SKIPPED
    }

    final Endings endings;
    final Token sep;
    final Token quote;
    final Token escape;
    final Token comment;
    /** The most bytes from one change of state to the next. */
    final int longestToken;
    /** Nothing is decided this close to the window's limit, unless the file ends there. */
    final int margin;

    final Marks marks;
    /** The separator, if a byte of this value outside quotes can be nothing else; else NO_BYTE. */
    final int plainSep;
    /** The same for the quote. */
    final int plainQuote;

    /** After a scan: where the record's text ends, or where the stray text stands. */
    int end;
    /** After a scan: where the last quote opened, or -1 if the scan did not stop inside or just after it. */
    int opened;
    /** After a scan: the index in {@code cuts} after the last separator. */
    int cutCount;

    private final Encoding encoding;
    private final boolean[] canHide = new boolean[256];
    private final boolean[] startsTerminator = new boolean[256];
    private final boolean terminatorCanStartInSep;

    Lexer(Dialect dialect, Encoding encoding) {
        this.encoding = encoding;
        endings = new Endings(dialect.lineSep(), dialect.loneCrAlways(), encoding);
        sep = Token.of(encoding.encode(dialect.sep(), "sep"));
        quote = Token.of(encoding.encode(dialect.quote(), "quote"));
        escape = Token.of(encoding.encode(dialect.escape(), "escape"));
        comment = Token.of(encoding.encode(dialect.comment(), "comment"));

        List<Token> tokens = new ArrayList<>(endings.tokens());
        if (tokens.isEmpty()) {
            throw new KerfException("The encoding " + encoding + " has no line ends. Set lineSep or recordLength.");
        }
        tokens.forEach(token -> startsTerminator[token.byteAt(0) & 0xFF] = true);
        Stream.of(sep, quote, escape).filter(token -> token.length > 0).forEach(tokens::add);
        tokens.forEach(token -> canHide[token.byteAt(0) & 0xFF] = encoding.canHide(token.byteAt(0)));
        marks = new Marks(tokens);

        boolean overlap = false;
        for (int i = 1; i < sep.length; i++) {
            overlap |= startsTerminator[sep.byteAt(i) & 0xFF];
        }
        terminatorCanStartInSep = overlap;
        plainSep = plain(sep);
        plainQuote = plain(quote);

        int longestChar = encoding.isMultiByte() && !encoding.isUtf8() ? 6 : 1;
        int escaped = escape.length == 0 ? 0 : escape.length + 8;
        longestToken = Stream.of(endings.longest(), sep.length, 2 * quote.length, escaped, comment.length, longestChar)
                .reduce(0, Math::max);
        margin = 2 * longestToken + encoding.unit();
    }

    private int plain(Token token) {
        int first = token.length == 1 ? token.byteAt(0) & 0xFF : NO_BYTE;
        return first == NO_BYTE || startsTerminator[first] || canHide[first] ? NO_BYTE : (byte) first;
    }

    /**
     * Scans to the end of the record that {@code from} lies in.
     *
     * @param out takes the separators' indexes, from {@code firstCut} on
     * @return the index of the next record, or one of the negative constants
     */
    int scan(Window window, int from, State state, Records out, int firstCut) {
        byte[] bytes = window.bytes;
        byte[] bits = marks.of(window, from);
        int limit = endings.textLimit(window);
        int safe = window.ended ? limit : limit - margin;
        int[] cuts = out.cuts;
        int count = firstCut;

        boolean skipped = state == State.SKIPPED || (state == State.RECORD_START && comment.isAt(bytes, from, limit));
        boolean quoted = state == State.QUOTED;
        int quickSep = skipped || quoted ? NO_BYTE : plainSep;
        int fieldStart = state == State.RECORD_START || state == State.FIELD_START ? from : -1;
        // No token starts before this index, which is the start of a character.
        int clear = from;
        opened = -1;
        if (state == State.AFTER_QUOTE && (clear = afterQuote(bytes, from, safe, limit)) < 0) {
            return clear;
        }

        int base = from;
        long pending = Words.at(bits, base >>> 3) >>> (base & 7);
        while (true) {
            while (pending == 0) {
                base = (base & ~7) + Long.SIZE;
                pending = Words.at(bits, base >>> 3);
            }
            int at = base + Long.numberOfTrailingZeros(pending);
            pending &= pending - 1;
            if (at >= safe) {
                end = limit;
                cutCount = count;
                return !window.ended ? NEEDS_MORE : quoted ? QUOTE_NOT_CLOSED : window.limit;
            } else if (at < clear) {
                continue;
            }
            int b = bytes[at];
            if (b != quickSep) {
                if (canHide[b & 0xFF] && (clear = characterStart(bytes, clear, at, limit)) != at) {
                    continue;
                }
                int length;
                if (!quoted && startsTerminator[b & 0xFF] && (length = endings.lengthAt(bytes, at, limit)) > 0) {
                    end = at;
                    cutCount = count;
                    return endings.pass(bytes, at, length, limit);
                } else if (skipped) {
                    continue;
                } else if (quoted || !isSep(bytes, at, limit)) {
                    if (escape.isAt(bytes, at, limit)) {
                        out.hasEscapes = true;
                        clear = afterEscape(bytes, at + escape.length, limit);
                    } else if ((!quoted && at != fieldStart) || !quote.isAt(bytes, at, limit)) {
                        continue;
                    } else if (!quoted) {
                        out.quotedFields |= 1L << (count - firstCut);
                        quoted = true;
                        quickSep = NO_BYTE;
                        opened = at;
                        clear = at + quote.length;
                    } else if (quote.isAt(bytes, at + quote.length, limit)) {
                        out.hasEscapes = true;
                        clear = at + 2 * quote.length;
                    } else {
                        clear = at + quote.length;
                        if (bytes[clear] != plainSep && (clear = afterQuote(bytes, clear, safe, limit)) < 0) {
                            return clear;
                        }
                        quoted = false;
                        quickSep = plainSep;
                        opened = -1;
                    }
                    continue;
                }
            }
            if (count >= cuts.length) {
                cuts = out.growCuts();
            }
            cuts[count++] = at;
            clear = fieldStart = at + sep.length;
        }
    }

    /** Records are framed first, so a terminator that starts inside a separator wins. */
    private boolean isSep(byte[] bytes, int at, int limit) {
        if (!sep.isAt(bytes, at, limit)) {
            return false;
        } else if (terminatorCanStartInSep) {
            for (int i = at; (i += encoding.charLength(bytes, i, limit)) < at + sep.length; ) {
                if (endings.lengthAt(bytes, i, limit) > 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The first index from {@code at} on where a character starts, given that one starts at {@code known}. */
    private int characterStart(byte[] bytes, int known, int at, int limit) {
        if (encoding.unit() > 1) {
            return at + Math.floorMod(known - at, encoding.unit());
        } else if ((bytes[at - 1] | bytes[at]) >= 0) {
            return at;
        }
        int i = known;
        while (i < at) {
            i += encoding.charLength(bytes, i, limit);
        }
        return i;
    }

    /** An escape covers one character, or both of a CRLF that ends records. */
    private int afterEscape(byte[] bytes, int at, int limit) {
        if (at >= limit) {
            return limit;
        }
        int lineEnd = endings.isCustom() ? 0 : endings.lengthAt(bytes, at, limit);
        return at + Math.max(lineEnd, encoding.charLength(bytes, at, limit));
    }

    /** Passes blanks, up to the separator, terminator or end of file that must follow a closing quote. */
    private int afterQuote(byte[] bytes, int from, int safe, int limit) {
        for (int i = from; i < safe; i += encoding.unit()) {
            if (endings.lengthAt(bytes, i, limit) > 0 || isSep(bytes, i, limit)) {
                return i;
            } else if (!encoding.isBlank(bytes, i)) {
                end = i;
                return TEXT_AFTER_QUOTE;
            }
        }
        return safe == limit ? limit : NEEDS_MORE;
    }
}
