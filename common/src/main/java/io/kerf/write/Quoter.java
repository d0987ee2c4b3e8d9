package io.kerf.write;

import io.kerf.KerfException;
import io.kerf.frame.Dialect;
import io.kerf.frame.Token;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Utf8;
import io.kerf.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Shields a delimited field with quotes or escapes, so that nothing in it is taken for punctuation. All is UTF-8. */
final class Quoter {
    static final String OR_QUOTE = " Or set quote, so that it can be quoted.";

    final Suspects suspects;
    final byte[] sep;

    private final byte[] quote;
    private final byte[] escape;
    private final Token sepToken;
    private final Token quoteToken;
    private final Token escapeToken;
    private final List<byte[]> terminators;
    private final byte[] terminator;

    /** Other programs end a record at any line end, so a lone LF is quoted even if lineSep is CRLF. */
    private final boolean quotesLineEnds;

    private final boolean[] startsToken = new boolean[256];
    private final Scratch plain = new Scratch();

    Quoter(Dialect dialect, Encoding file, Boundaries boundaries) {
        sep = Boundaries.redraft(file.encode(dialect.sep(), "sep"), file, Encoding.UTF8);
        quote = Boundaries.redraft(file.encode(dialect.quote(), "quote"), file, Encoding.UTF8);
        escape = Boundaries.redraft(file.encode(dialect.escape(), "escape"), file, Encoding.UTF8);
        sepToken = Token.of(sep);
        quoteToken = Token.of(quote);
        escapeToken = Token.of(escape);
        terminators = boundaries.terminators;
        terminator = boundaries.terminator;
        String lineSep = dialect.lineSep();
        quotesLineEnds = quote.length > 0 && (lineSep == null || Boundaries.holdsLineEnd(lineSep));
        for (String mark : List.of(dialect.quote(), dialect.escape())) {
            if (!mark.isEmpty() && (lineSep == null ? "\r\n" : lineSep).contains(mark)) {
                throw new KerfException("Records end in " + KerfException.quote(mark) + ", which is also the quote or"
                        + " the escape, so no value could be shielded. Change one of them.");
            }
        }
        suspects = new Suspects(sep, quote, escape, terminator);
        Stream.concat(terminators.stream(), Stream.of(sep, quote, escape, new byte[] {'\n'}, new byte[] {'\r'}))
                .filter(token -> token.length > 0)
                .forEach(token -> startsToken[token[0] & 0xFF] = true);
    }

    boolean canQuote() {
        return quote.length > 0;
    }

    /**
     * Shields the field that ends the buffer, if it needs it.
     *
     * @param forced whether its first character must be shielded, whatever it is
     * @param mayHoldSep whether it takes the rest of the record
     * @return false if it needs a shield that the options do not give
     */
    boolean shield(Scratch out, int start, boolean last, boolean forced, boolean mayHoldSep) {
        int end = out.end;
        int limit = follow(out, last);
        boolean needed = forced;
        for (int i = start; i < end && !needed; i++) {
            needed = startsToken[out.bytes[i] & 0xFF] && isSpecial(out.bytes, i, limit, last, mayHoldSep);
        }
        if (!needed || (quote.length == 0 && (escape.length == 0 || start == end))) {
            return !needed;
        }
        plain.clear();
        plain.append(out.bytes, start, limit);
        out.end = start;
        int plainEnd = Words.PADDING + end - start;
        if (quote.length > 0) {
            appendQuoted(plainEnd, out);
            return true;
        }
        appendEscaped(plainEnd, last, forced, out);
        // An escape before CRLF covers both, so a last CR would take the terminator with it.
        return !(last && terminators.size() > 1 && terminator[0] == '\n' && out.bytes[out.end - 1] == '\r');
    }

    /** Whether this text, written as it is, is one field. It may hold escapes, which stay in it. */
    boolean standsAlone(byte[] text, boolean last) {
        Scratch field = new Scratch();
        field.append(text, 0, text.length);
        int limit = follow(field, last);
        int i = Words.PADDING;
        boolean clear = !quoteToken.isAt(field.bytes, i, field.end);
        for (; clear && i < field.end; i++) {
            i += escapeToken.isAt(field.bytes, i, field.end) ? escape.length : 0;
            clear = !isDelimiter(field.bytes, i, limit, last, false);
        }
        return clear && i == field.end;
    }

    /** Puts what will follow the field after the buffer's end, as a token can start in one and end in the other. */
    private int follow(Scratch out, boolean last) {
        byte[] next = last ? terminator : sep;
        System.arraycopy(next, 0, out.reserve(next.length), out.end, next.length);
        return out.end + next.length;
    }

    private boolean isSpecial(byte[] bytes, int index, int limit, boolean last, boolean mayHoldSep) {
        return quoteToken.isAt(bytes, index, limit)
                || escapeToken.isAt(bytes, index, limit)
                || (quotesLineEnds && (bytes[index] == '\n' || bytes[index] == '\r'))
                || isDelimiter(bytes, index, limit, last, mayHoldSep);
    }

    private boolean isDelimiter(byte[] bytes, int index, int limit, boolean last, boolean mayHoldSep) {
        for (byte[] ending : terminators) {
            // The next field is not known yet, so a match as far as the limit counts.
            int length = Math.min(ending.length, limit - index);
            if (length > 0 && Arrays.equals(bytes, index, index + length, ending, 0, length)) {
                return true;
            }
        }
        // A terminator wins over a separator that runs into it.
        return !mayHoldSep && sepToken.isAt(bytes, index, last ? limit - terminator.length : limit);
    }

    private void appendQuoted(int end, Scratch out) {
        byte[] bytes = plain.bytes;
        byte[] guard = escape.length > 0 ? escape : quote;
        out.append(quote, 0, quote.length);
        int copied = Words.PADDING;
        for (int i = copied; i < end; i++) {
            if (startsToken[bytes[i] & 0xFF] && (quoteToken.isAt(bytes, i, end) || escapeToken.isAt(bytes, i, end))) {
                out.append(bytes, copied, i);
                out.append(guard, 0, guard.length);
                copied = i;
            }
        }
        out.append(bytes, copied, end);
        out.append(quote, 0, quote.length);
    }

    private void appendEscaped(int end, boolean last, boolean forced, Scratch out) {
        byte[] bytes = plain.bytes;
        for (int i = Words.PADDING, length; i < end; i += length) {
            length = Utf8.length(bytes, i, end);
            if ((forced && i == Words.PADDING) || isSpecial(bytes, i, plain.end, last, false)) {
                out.append(escape, 0, escape.length);
            }
            out.append(bytes, i, i + length);
        }
    }
}
