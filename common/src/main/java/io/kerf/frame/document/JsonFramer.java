package io.kerf.frame.document;

import static io.kerf.frame.document.JsonLexer.NEEDS_MORE;

import io.kerf.KerfException;
import io.kerf.frame.Framer;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.frame.document.JsonPath.Step;
import io.kerf.text.Encoding;
import java.io.IOException;

/**
 * The values at a path, in one file. A step is a record, one token on the way to the next, or as much of a value off
 * the path as the window holds, so that such a value may be of any size.
 */
final class JsonFramer implements Framer {
    /** The bytes of a byte-order mark, an end-of-file mark, and the separator of JSON text sequences. */
    private static final String BETWEEN_DOCUMENTS = "\u00EF\u00BB\u00BF\u001A\u001E";

    private enum Expected {
        FIRST_MEMBER,
        MEMBER,
        COLON,
        VALUE,
        REST_OF_VALUE,
        SEPARATOR
    }

    private final JsonPath path;
    private final Step[] steps;
    private final int maxRecordSize;
    private final boolean mustMatch;
    private final JsonLexer lexer = new JsonLexer();
    private final JsonMatches matches;

    /** The containers on the path that are open. */
    private int level;

    private Expected expected = Expected.VALUE;
    private boolean onPath = true;

    private long afterRecord = -1;

    JsonFramer(JsonPath path, int maxRecordSize, boolean mustMatch) {
        this.path = path;
        this.steps = path.steps().toArray(Step[]::new);
        this.maxRecordSize = maxRecordSize;
        this.mustMatch = mustMatch;
        matches = new JsonMatches(path);
    }

    @Override
    public Entry entry() {
        return path.isAtTop() ? Entry.LOCAL : Entry.FROM_START;
    }

    @Override
    public boolean sync(Window window, long offset) throws IOException {
        return new JsonSync(window, maxRecordSize, steps.length > 0).run();
    }

    @Override
    public boolean canEnter(Window window) {
        return window.distance(window.position) == afterRecord;
    }

    @Override
    public void jumped() {
        level = steps.length;
        matches.reach(level);
        endValue();
    }

    /** The next slice takes the comma at its start to follow an element, which in a corrupt file it may not. */
    @Override
    public boolean mayStop() {
        return steps.length == 0 || !path.isAtTop() || expected == Expected.SEPARATOR;
    }

    @Override
    public boolean next(Window window, Records out) {
        int start = window.position;
        byte b = window.bytes[start];
        if (start == window.limit) {
            checkEnd(window);
            return false;
        } else if (expected == Expected.REST_OF_VALUE) {
            return passRestOfValue(window);
        } else if (JsonLexer.classOf(b) == JsonLexer.SPACE
                || (level == 0 && BETWEEN_DOCUMENTS.indexOf(b & 0xFF) >= 0)) {
            window.position = Space.skip(window.bytes, start + 1, window.limit);
            return true;
        } else if (expected == Expected.VALUE) {
            return value(window, out);
        } else if (b == closer() && (expected == Expected.FIRST_MEMBER || expected == Expected.SEPARATOR)) {
            level--;
            endValue();
        } else if (expected == Expected.SEPARATOR || expected == Expected.COLON) {
            require(window, start, b == (expected == Expected.COLON ? ':' : ','));
            expected = expected == Expected.COLON ? Expected.VALUE : Expected.MEMBER;
        } else if (steps[level - 1].inArray()) {
            expected = Expected.VALUE;
            onPath = true;
            return value(window, out);
        } else {
            return key(window, out);
        }
        window.position++;
        return true;
    }

    private boolean key(Window window, Records out) {
        int start = window.position;
        require(window, start, window.bytes[start] == '"');
        int end = passValue(window);
        if (end < 0) {
            return false;
        }
        onPath =
                steps[level - 1].key() == null || matches.isKey(level - 1, out.encoding.show(window.bytes, start, end));
        expected = Expected.COLON;
        window.position = end;
        return true;
    }

    private boolean value(Window window, Records out) {
        int start = window.position;
        byte b = window.bytes[start];
        if (onPath && level < steps.length && b == (steps[level].inArray() ? '[' : '{')) {
            matches.reach(steps[level].key() == null ? level + 1 : level);
            level++;
            expected = Expected.FIRST_MEMBER;
            window.position++;
            return true;
        } else if (onPath && level < steps.length && (b != 'n' || level == 0)) {
            throw offPath(window, b);
        } else if (!onPath && JsonLexer.classOf(b) == JsonLexer.OPEN) {
            lexer.reset(1);
            expected = Expected.REST_OF_VALUE;
            window.position++;
            return true;
        }
        int end = passValue(window);
        int next = end < 0 || level == 0 ? end : passToSeparator(window, end);
        if (next < 0) {
            return false;
        } else if (onPath && level == steps.length) {
            out.add(start, end);
            afterRecord = window.distance(next);
        }
        window.position = next;
        endValue();
        return true;
    }

    /** The index after the whole value at the position, or -1 if that needs more bytes. */
    private int passValue(Window window) {
        int start = window.position;
        int limit = Math.min(window.limit, start + maxRecordSize + 1);
        boolean ended = window.ended && limit == window.limit;
        byte kind = JsonLexer.classOf(window.bytes[start]);
        int end;
        if (kind == JsonLexer.OPEN) {
            lexer.reset(0);
            end = lexer.passContainer(window.bytes, start, limit);
        } else if (kind == JsonLexer.QUOTE) {
            end = lexer.passString(window.bytes, start + 1, limit, ended);
        } else {
            require(window, start, "+-0123456789tfnNI".indexOf(window.bytes[start]) >= 0);
            end = JsonLexer.skipWord(window.bytes, start, limit);
            end = end == limit && !ended ? NEEDS_MORE : end;
        }
        return end < 0 || end - start > maxRecordSize ? needMore(window, end, start) : end;
    }

    /** A record's own slice must see what follows it: the next slice takes a bracket there for the array's end. */
    private int passToSeparator(Window window, int end) {
        int next = Space.skip(window.bytes, end, window.limit);
        if (next == window.limit || next - end > maxRecordSize) {
            if (next == window.limit && window.ended) {
                throw truncated(window);
            }
            return needMore(window, NEEDS_MORE, end);
        }
        require(window, next, window.bytes[next] == ',' || window.bytes[next] == closer());
        return next;
    }

    private boolean passRestOfValue(Window window) {
        int start = window.position;
        int end = lexer.passContainer(window.bytes, start, window.limit);
        if (end >= 0) {
            endValue();
        } else if (end != NEEDS_MORE || lexer.stop == start) {
            return needMore(window, end, start) >= 0;
        }
        window.position = end >= 0 ? end : lexer.stop;
        return true;
    }

    /** Returns -1 if more bytes may complete what starts at this index, and else fails. */
    private int needMore(Window window, int code, int start) {
        if (code == JsonLexer.TOO_DEEP) {
            throw window.failure(start, DocumentFraming.TOO_DEEP);
        }
        require(window, lexer.stop, code != JsonLexer.BROKEN);
        if (window.limit - start > maxRecordSize) {
            boolean isArray = steps.length == 0 && window.bytes[start] == '[';
            throw window.tooLong(
                    start, maxRecordSize, isArray ? " If its elements are the records, set jsonPath=$[*]." : "");
        } else if (window.ended) {
            throw window.failure(
                    start, "the value that starts here is never closed, so the file is truncated or corrupt.");
        }
        return -1;
    }

    private void endValue() {
        expected = level == 0 ? Expected.VALUE : Expected.SEPARATOR;
        onPath = true;
    }

    private char closer() {
        return steps[level - 1].inArray() ? ']' : '}';
    }

    private void checkEnd(Window window) {
        if (window.ended && level > 0) {
            throw truncated(window);
        } else if (window.ended && mustMatch) {
            matches.requireMatch(window.name());
        }
    }

    private KerfException truncated(Window window) {
        return window.failure(window.limit, "the file ends before its last " + closer() + ", so it is truncated.");
    }

    private KerfException offPath(Window window, byte first) {
        String remedy = level > 0
                ? "Correct jsonPath."
                : first == '['
                        ? "For its elements, set jsonPath=$[*]."
                        : first == '{'
                                ? "Set jsonPath=$ for each top-level value, or name an array in it, as in $.items[*]."
                                : "Check that the file is JSON.";
        return window.failure(
                window.position,
                "the path " + path + " needs " + (steps[level].inArray() ? "an array" : "an object")
                        + " here, but finds " + excerpt(window, window.position) + ". " + remedy);
    }

    private static void require(Window window, int index, boolean holds) {
        if (!holds) {
            throw window.failure(
                    index, excerpt(window, index) + " cannot stand here in JSON, so the document is corrupt.");
        }
    }

    private static String excerpt(Window window, int index) {
        return KerfException.quote(Encoding.UTF8.show(window.bytes, index, Math.min(window.limit, index + 20)));
    }
}
