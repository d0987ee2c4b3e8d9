package io.kerf.frame.document;

import io.kerf.KerfException;
import io.kerf.frame.Framer;
import io.kerf.frame.Framing;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.frame.document.XmlLexer.Kind;
import io.kerf.text.Encoding;
import io.kerf.text.Words;
import java.io.IOException;
import java.util.Locale;

/** The outermost elements of one name, in one file. A step is a record, or one token or run of text between records. */
final class XmlFramer implements Framer {
    /** Every slice reads the head, so it ends here even if no record has come. */
    private static final int LONGEST_HEAD = 1 << 20;

    private static final int SPELLING_REACH = 16 << 10;

    private final String rowTag;
    private final Encoding encoding;
    private final int maxRecordSize;
    private final boolean mustMatch;
    private final XmlOutline outline = new XmlOutline();
    private XmlLexer lexer;
    private long afterRecord = -1;

    XmlFramer(String rowTag, Encoding encoding, int maxRecordSize, boolean mustMatch) {
        this.rowTag = rowTag;
        this.encoding = encoding;
        this.maxRecordSize = maxRecordSize;
        this.mustMatch = mustMatch;
        lexer = new XmlLexer(encoding.encode(rowTag, "rowTag"));
    }

    /** Moves to the first record, and gives the listener a DOCTYPE's declarations as the file's header. */
    void readHead(Window window, Records one, Framing.Listener listener) throws IOException {
        while (window.require(1)) {
            if (window.bytes[window.position] != '<') {
                passText(window);
                continue;
            }
            int end = passToken(window);
            if (end < 0) {
                window.refill();
            } else if (lexer.isRow || (window.distance(window.position) > LONGEST_HEAD && outline.isInElement())) {
                outline.endHead();
                return;
            } else if (lexer.kind == Kind.DOCTYPE && outline.isBeforeRoot()) {
                one.clear();
                one.add(lexer.nameStart, lexer.nameEnd);
                listener.header(one);
                outline.prolog();
                window.position = end;
            } else if (!adoptSpelling(window)) {
                passBetweenRecords(window, end);
            }
        }
        outline.endOfFile(window, rowTag, mustMatch);
    }

    @Override
    public Entry entry() {
        return Entry.LOCAL;
    }

    @Override
    public boolean next(Window window, Records out) {
        int start = window.position;
        if (start == window.limit) {
            if (window.ended) {
                outline.endOfFile(window, rowTag, mustMatch);
            }
            return false;
        } else if (window.bytes[start] != '<') {
            passText(window);
            return true;
        }
        int end = passToken(window);
        if (end < 0) {
            return false;
        } else if (!lexer.isRow) {
            passBetweenRecords(window, end);
            return true;
        } else if (lexer.kind == Kind.END) {
            throw window.failure(start, "</" + rowTag + "> ends no element, so the document is corrupt.");
        }
        end = lexer.kind == Kind.EMPTY ? end : passContent(window, end);
        if (end < 0) {
            return false;
        }
        outline.record();
        out.add(start, end);
        afterRecord = window.distance(end);
        window.position = end;
        return true;
    }

    @Override
    public boolean sync(Window window, long offset) throws IOException {
        return new XmlSync(window, lexer, maxRecordSize).run();
    }

    @Override
    public boolean canEnter(Window window) {
        return window.distance(window.position) == afterRecord;
    }

    @Override
    public void jumped() {
        outline.jump();
    }

    @Override
    public boolean mayStop() {
        return outline.isChecked();
    }

    /** The index after the end tag of the record at the position, or -1 if that needs more bytes. */
    private int passContent(Window window, int from) {
        byte[] bytes = window.bytes;
        int limit = Math.min(window.limit, window.position + maxRecordSize);
        int depth = 1;
        int i = from;
        while (depth > 0) {
            int tag = lexer.skipToMarkup(bytes, i, limit);
            i = tag == limit ? XmlLexer.NEEDS_MORE : lexer.pass(bytes, tag, limit, false);
            if (i == XmlLexer.BROKEN) {
                throw broken(window, tag);
            } else if (i < 0) {
                return needMore(window, "the element " + rowTag);
            } else if (lexer.isRow && lexer.kind != Kind.EMPTY) {
                depth += lexer.kind == Kind.START ? 1 : -1;
                if (depth > DocumentFraming.MAX_DEPTH) {
                    throw window.failure(window.position, DocumentFraming.TOO_DEEP);
                }
            }
        }
        return i;
    }

    /** The index after the token at the position, or -1 if that needs more bytes. */
    private int passToken(Window window) {
        int start = window.position;
        int end = lexer.pass(window.bytes, start, Math.min(window.limit, start + maxRecordSize), true);
        if (end == XmlLexer.BROKEN) {
            throw broken(window, start);
        }
        return end < 0 ? needMore(window, "the tag or comment") : end;
    }

    private int needMore(Window window, String what) {
        if (window.limit - window.position > maxRecordSize) {
            throw window.tooLong(window.position, maxRecordSize, " Or " + what + " that starts there is never closed.");
        } else if (window.ended) {
            throw window.failure(
                    window.position, what + " that starts here is never closed, so the file is truncated or corrupt.");
        }
        return -1;
    }

    private static KerfException broken(Window window, int tag) {
        return window.failure(tag, "the tag that starts here is not well formed, so the document is corrupt.");
    }

    private void passText(Window window) {
        int end = Words.indexOf((byte) '<', window.bytes, window.position, window.limit);
        if (outline.isBeforeRoot() && Space.skip(window.bytes, window.position, end) < end) {
            outline.prolog();
        }
        window.position = end;
    }

    private void passBetweenRecords(Window window, int end) {
        switch (lexer.kind) {
            case START, EMPTY, END -> outline.tag(window, lexer.kind, name(window));
            case INSTRUCTION -> {
                String text = encoding.show(window.bytes, window.position, end);
                if (XmlDeclaration.isOne(text)) {
                    outline.declaration(window, text);
                }
            }
            case DOCTYPE -> {
                if (lexer.nameEnd > lexer.nameStart) {
                    throw window.failure(
                            window.position,
                            "only a file's first DOCTYPE may hold declarations. Put each document in its own file.");
                }
            }
            case OTHER -> outline.prolog();
        }
        window.position = end;
    }

    /** Takes a start tag that differs from rowTag in letter case for it, unless the exact name follows soon. */
    private boolean adoptSpelling(Window window) throws IOException {
        if (lexer.kind != Kind.START && lexer.kind != Kind.EMPTY) {
            return false;
        }
        String name = name(window);
        String spelling = rowTag.contains(":") ? name : name.substring(name.indexOf(':') + 1);
        if (!spelling.toLowerCase(Locale.ROOT).equals(rowTag.toLowerCase(Locale.ROOT))) {
            return false;
        }
        while (!window.ended && window.limit - window.position < SPELLING_REACH) {
            window.extend();
        }
        XmlLexer exact = new XmlLexer(encoding.encode(rowTag, "rowTag"));
        int reach = Math.min(window.limit, window.position + SPELLING_REACH);
        int i = window.position;
        while (i > 0 && !exact.isRow && (i = Words.indexOf((byte) '<', window.bytes, i, reach)) < reach) {
            i = exact.pass(window.bytes, i, reach, false);
        }
        if (!exact.isRow) {
            lexer = new XmlLexer(encoding.encode(spelling, "rowTag"));
        }
        return !exact.isRow;
    }

    private String name(Window window) {
        return encoding.show(window.bytes, lexer.nameStart, lexer.nameEnd);
    }
}
