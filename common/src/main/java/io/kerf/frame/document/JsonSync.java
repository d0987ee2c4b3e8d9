package io.kerf.frame.document;

import static io.kerf.frame.document.JsonLexer.CLOSE;
import static io.kerf.frame.document.JsonLexer.COMMA;
import static io.kerf.frame.document.JsonLexer.OPEN;
import static io.kerf.frame.document.JsonLexer.QUOTE;
import static io.kerf.frame.document.JsonLexer.SPACE;

import io.kerf.frame.Window;
import java.io.IOException;

/**
 * Finds a place between records in the middle of JSON: a comma of a top-level array, or the end of a top-level
 * container. Where a file breaks the syntax or maxRecordSize, the fault starts before the place found, so the task that
 * reads up to there fails the query.
 */
final class JsonSync {
    private static final long NONE = -1;

    private final Window window;
    private final int maxRecordSize;
    private final boolean inArray;
    private final JsonLexer lexer = new JsonLexer();

    /** The first place at the least depth so far. */
    private long found = NONE;
    /** What {@link #found} was before the last bracket, while that may have closed the whole array. */
    private long beforeClose = NONE;

    private boolean justClosed;
    /** Where the count of depth began. In an array that is a comma, as only those surely lie inside it. */
    private long origin = NONE;

    JsonSync(Window window, int maxRecordSize, boolean inArray) {
        this.window = window;
        this.maxRecordSize = maxRecordSize;
        this.inArray = inArray;
    }

    boolean run() throws IOException {
        long place = leaveStrings() ? findLeastDepth() : NONE;
        window.position = place == NONE ? window.position : window.index(place);
        return place != NONE;
    }

    /**
     * Between two quotes the bytes are either a string or structure, and each quote swaps the two readings. Follows
     * both until one is impossible, and leaves the position outside strings.
     */
    private boolean leaveStrings() throws IOException {
        // After any byte but a backslash, no escape is under way.
        do {
            if (!window.require(2)) {
                return false;
            }
        } while (window.bytes[window.position++] == '\\');

        while (true) {
            int i = JsonLexer.skipText(window.bytes, window.position, window.limit);
            if (i + 1 >= window.limit && !window.ended && i - window.position <= maxRecordSize) {
                window.refill();
                continue;
            }
            if (i == window.limit || i - window.position > maxRecordSize) {
                return true;
            } else if (window.bytes[i] == '\\') {
                long end = pass(window.distance(i), window.distance(i), false);
                window.position = end == NONE ? window.position : window.index(end);
                return end != NONE;
            } else if (i + 1 == window.limit) {
                return false;
            }
            boolean isQuote = window.bytes[i] == '"';
            if (isQuote && !JsonLexer.mayFollowString(window.bytes[i + 1])) {
                window.position = i;
                return true;
            }
            window.position = i + 1;
            if (!isQuote) {
                return true;
            }
        }
    }

    /** Any record that is open here ends within reach, so the least depth within reach is that of the records. */
    private long findLeastDepth() throws IOException {
        long at = window.distance(window.position);
        origin = inArray ? NONE : at;
        while (found == NONE || at - origin <= maxRecordSize) {
            int i = window.index(at);
            long kept = found != NONE ? found : beforeClose != NONE ? beforeClose : at;
            if (i == window.limit) {
                if (window.ended) {
                    return justClosed ? beforeClose : found;
                }
                Lookahead.read(window, kept, at, maxRecordSize);
                continue;
            }
            byte kind = JsonLexer.classOf(window.bytes[i]);
            if (justClosed && kind != SPACE) {
                if (kind != COMMA && kind != CLOSE) {
                    // No element is followed by this, so the array has ended and another begins.
                    if (beforeClose != NONE) {
                        return beforeClose;
                    }
                    origin = NONE;
                }
                justClosed = false;
                beforeClose = NONE;
            }
            if (kind == OPEN && origin != NONE) {
                at = pass(at, kept, true);
                found = inArray || found != NONE ? found : at;
            } else {
                at = kind == QUOTE ? pass(at + 1, kept, false) : note(kind, at);
            }
            if (at == NONE) {
                return NONE;
            }
        }
        return found;
    }

    /** Takes a byte at the least depth so far. */
    private long note(byte kind, long at) {
        if (kind == COMMA && inArray && found == NONE) {
            found = at;
            origin = origin == NONE ? at : origin;
        } else if (kind == CLOSE && origin != NONE) {
            justClosed = inArray;
            beforeClose = inArray ? found : NONE;
            found = inArray ? NONE : at + 1;
        }
        return at + 1;
    }

    /** The distance after a container, or after the rest of a string, unless a left-to-right read would refuse it. */
    private long pass(long start, long kept, boolean isContainer) throws IOException {
        while (true) {
            int index = window.index(start);
            lexer.reset(0);
            int end = isContainer
                    ? lexer.passContainer(window.bytes, index, window.limit)
                    : lexer.passString(window.bytes, index, window.limit, window.ended);
            if (end != JsonLexer.NEEDS_MORE) {
                return end < 0 ? NONE : window.distance(end);
            } else if (window.ended || window.limit - index > maxRecordSize) {
                return NONE;
            }
            Lookahead.read(window, kept, start, maxRecordSize);
        }
    }
}
