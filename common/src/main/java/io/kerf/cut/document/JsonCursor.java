package io.kerf.cut.document;

import static io.kerf.text.Words.HIGH_BITS;
import static io.kerf.text.Words.ONES;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.kerf.KerfException;
import io.kerf.frame.Records;
import io.kerf.frame.Token;
import io.kerf.frame.document.JsonLexer;
import io.kerf.frame.document.Space;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Walks the bytes of one record, and checks all that it passes. It converts nothing, as values go to the decoders as
 * slices. Wherever the syntax is not plainly right, {@link JsonJudge} decides, and words the error.
 */
final class JsonCursor {
    private static final Token[] CONSTANTS = Stream.of("null", "true", "false", "NaN")
            .map(word -> Token.of(word.getBytes(US_ASCII)))
            .toArray(Token[]::new);

    /** The index of the next byte. Before a value, it is that of the value's first. */
    int at;
    /** Whether the last string had escapes. */
    boolean hasEscapes;

    private final Records records;
    private final JsonEscapes escapes = new JsonEscapes();
    private final Scratch key = new Scratch();
    private byte[] bytes = {};
    private int record;
    private int start;
    private int end;
    private boolean isJudged;

    JsonCursor(Records records) {
        this.records = records;
    }

    /** Takes the record with this index in the batch, which runs from a place in the text to its end. */
    void open(int index, Scratch text, int from) {
        record = index;
        at = start = from;
        // JSON never has a zero, so this one ends every loop.
        bytes = text.reserve(1);
        end = text.end++;
        bytes[end] = 0;
        isJudged = false;
    }

    /** Follows the record's value. */
    void close() {
        require(at == end);
    }

    byte peek() {
        return bytes[at];
    }

    /** Moves into an array and on to its first element, and returns whether it has one. */
    boolean firstElement() {
        return enter(']') && passSeparator();
    }

    /** The same after an element, for the next. */
    boolean nextElement() {
        return passToComma(']') && passSeparator();
    }

    /** Moves into an object and on to its first value, and returns what the key stands for; null if there is none. */
    <T> @Nullable T firstKey(Names<T> names) {
        return enter('}') ? key(names) : null;
    }

    /** The same after a value, for the next. */
    <T> @Nullable T nextKey(Names<T> names) {
        return passToComma('}') ? key(names) : null;
    }

    /** Moves past a value. The framer has bounded its depth. */
    void skip() {
        byte first = bytes[at];
        if (first == '"') {
            passString(false);
        } else if (first == '{' || first == '[') {
            skipMembers(first == '{' ? '}' : ']');
        } else {
            passWord();
        }
    }

    /** Passes a container that is empty, or else stays at its opening bracket and returns true. */
    private boolean enter(char closer) {
        int next = Space.skip(bytes, at + 1, end);
        at = bytes[next] == closer ? next + 1 : at;
        return bytes[next] != closer;
    }

    /** Moves to a comma and returns true, or past the closer. */
    private boolean passToComma(char closer) {
        if (bytes[at] != ',') {
            at = Space.skip(bytes, at, end);
        }
        if (bytes[at] == ',') {
            return true;
        }
        require(bytes[at++] == closer);
        return false;
    }

    /** Passes a comma or an opening bracket, and the space after it. */
    private boolean passSeparator() {
        at = Space.skip(bytes, at + 1, end);
        return true;
    }

    /** A key's phrase runs from the separator before it up to its value, with neither. */
    private <T> T key(Names<T> names) {
        int value = names.passExpected(bytes, at + 1);
        if (value == Names.UNEXPECTED) {
            return lookUpKey(names);
        }
        at = Space.skip(bytes, value, end);
        return names.meaning();
    }

    private <T> T lookUpKey(Names<T> names) {
        int phrase = at + 1;
        passSeparator();
        int from = at + 1;
        int to = passKey();
        if (hasEscapes) {
            key.clear();
            escapes.unescape(bytes, from, to, key);
        }
        T meaning = hasEscapes ? names.get(key.bytes, Words.PADDING, key.end) : names.get(bytes, from, to);
        names.setPhrase(bytes, phrase, at);
        return meaning;
    }

    private void skipMembers(char closer) {
        for (boolean more = enter(closer); more; more = passToComma(closer)) {
            passSeparator();
            if (closer == '}') {
                passKey();
            }
            skip();
        }
    }

    /** Returns the index of the key's closing quote. */
    private int passKey() {
        require(bytes[at] == '"');
        int quote = passString(true);
        at = Space.skip(bytes, at, end);
        require(bytes[at] == ':');
        at = Space.skip(bytes, at + 1, end);
        return quote;
    }

    private int passString(boolean isKey) {
        int i = JsonLexer.skipText(bytes, at + 1, end);
        hasEscapes = bytes[i] != '"';
        i = hasEscapes ? passEscapes(i, isKey) : i;
        at = i + 1;
        return i;
    }

    private int passEscapes(int first, boolean isKey) {
        int i = first;
        while (bytes[i] == '\\') {
            int unit = JsonEscapes.unit(bytes, i);
            require(unit >= 0);
            // Jackson is stricter with half a character in a key than in a value.
            if (isKey && Character.isSurrogate((char) unit)) {
                judge();
            }
            i = JsonLexer.skipText(bytes, JsonEscapes.pass(bytes, i), end);
        }
        require(bytes[i] == '"');
        return i;
    }

    /** What follows a word is checked as a separator. */
    private void passWord() {
        int first = bytes[at] == '-' ? at + 1 : at;
        int i = skipDigits(first);
        if (i == first) {
            passConstant();
            return;
        }
        require(bytes[first] != '0' || i == first + 1);
        i = bytes[i] == '.' ? passDigits(i + 1) : i;
        if (bytes[i] == 'e' || bytes[i] == 'E') {
            i = passDigits(bytes[i + 1] == '-' || bytes[i + 1] == '+' ? i + 2 : i + 1);
        }
        at = i;
    }

    private void passConstant() {
        for (Token constant : CONSTANTS) {
            if (constant.isAt(bytes, at, end)) {
                at += constant.length;
                return;
            }
        }
        // Infinity has several spellings.
        judge();
        at = JsonLexer.skipWord(bytes, at, end);
    }

    private int passDigits(int from) {
        int i = skipDigits(from);
        require(i > from);
        return i;
    }

    private int skipDigits(int from) {
        for (int i = from; ; i += Long.BYTES) {
            long others = Words.atLeast(Words.at(bytes, i) ^ ('0' * ONES), 10) & HIGH_BITS;
            if (others != 0) {
                return i + (Long.numberOfTrailingZeros(others) >>> 3);
            }
        }
    }

    private void require(boolean holds) {
        if (!holds) {
            throw refusal();
        }
    }

    private KerfException refusal() {
        judge();
        return JsonJudge.failure(records, record, "It cannot be read past its byte " + (at - start));
    }

    private void judge() {
        if (!isJudged) {
            JsonJudge.check(bytes, start, end, records, record);
            isJudged = true;
        }
    }
}
