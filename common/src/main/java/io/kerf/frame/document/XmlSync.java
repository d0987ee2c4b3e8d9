package io.kerf.frame.document;

import io.kerf.frame.Token;
import io.kerf.frame.Window;
import io.kerf.frame.document.XmlLexer.Kind;
import io.kerf.text.Words;
import java.io.IOException;
import java.util.TreeSet;

/**
 * Finds a record's start in the middle of XML. Both halves of the proof rest on maxRecordSize, which bounds every
 * token and every record. Where a file breaks that or the syntax, the fault starts before the place found, so the task
 * that reads up to there fails the query.
 */
final class XmlSync {
    private static final long DEAD = -1;

    private final Window window;
    private final XmlLexer lexer;
    private final int maxRecordSize;

    XmlSync(Window window, XmlLexer lexer, int maxRecordSize) {
        this.window = window;
        this.lexer = lexer;
        this.maxRecordSize = maxRecordSize;
    }

    boolean run() throws IOException {
        while ((window.position = Words.indexOf((byte) '<', window.bytes, window.position, window.limit))
                == window.limit) {
            if (window.ended) {
                return false;
            }
            window.refill();
        }
        long outside = leaveComments();
        long start = outside == DEAD ? DEAD : firstOutermostRow(outside);
        window.position = start == DEAD ? window.position : window.index(start);
        return start != DEAD;
    }

    /**
     * The {@code <} at the position starts a token, or is text in a comment, CDATA or instruction, which must then end
     * within reach. Follows each of those readings, and returns where they meet.
     */
    private long leaveComments() throws IOException {
        Lookahead.readRecord(window, maxRecordSize);
        int reach = Math.min(window.limit, window.position + maxRecordSize);
        TreeSet<Long> runs = new TreeSet<>();
        runs.add(window.distance(window.position));
        for (Token closer : XmlLexer.CLOSERS) {
            int end = XmlLexer.passTo(closer, window.bytes, window.position, reach);
            if (end > 0) {
                runs.add(window.distance(end));
            }
        }
        while (runs.size() > 1) {
            long at = runs.first();
            runs.remove(at);
            long next = runs.first();
            while (at != DEAD && at < next) {
                int tag = lexer.skipToMarkup(window.bytes, window.index(at), window.index(next));
                at = window.distance(tag);
                at = at == next ? at : passToken(at, at);
            }
            if (at != DEAD) {
                runs.add(at);
            }
        }
        return runs.first();
    }

    /** Any record that is open here ends within reach, so the least depth of row tags within reach is zero. */
    private long firstOutermostRow(long from) throws IOException {
        long found = DEAD;
        int depth = 0;
        long at = from;
        while (at != DEAD && (found == DEAD || at - from < maxRecordSize)) {
            int index = lexer.skipToMarkup(window.bytes, window.index(at), window.limit);
            long tag = window.distance(index);
            long kept = found == DEAD ? tag : found;
            if (index == window.limit) {
                if (window.ended) {
                    break;
                }
                Lookahead.read(window, kept, tag, maxRecordSize);
                at = tag;
                continue;
            }
            at = passToken(tag, kept);
            if (at == DEAD || !lexer.isRow) {
                continue;
            }
            if (lexer.kind != Kind.END) {
                found = kept;
                depth += lexer.kind == Kind.START ? 1 : 0;
            } else if (depth > 0) {
                depth--;
            } else {
                found = DEAD;
            }
        }
        return found;
    }

    /** The distance after the token, unless it is one that a left-to-right read would refuse. */
    private long passToken(long start, long kept) throws IOException {
        while (true) {
            int index = window.index(start);
            int end = lexer.pass(window.bytes, index, window.limit, false);
            if (end != XmlLexer.NEEDS_MORE) {
                return end < 0 || end - index > maxRecordSize ? DEAD : window.distance(end);
            } else if (window.ended || window.limit - index > maxRecordSize) {
                return DEAD;
            }
            Lookahead.read(window, kept, start, maxRecordSize);
        }
    }
}
