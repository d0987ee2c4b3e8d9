package io.kerf.frame.document;

import io.kerf.KerfException;
import io.kerf.frame.Framer;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.text.Encoding;
import io.kerf.text.Words;
import java.io.IOException;

/** Log events: a line, with the lines after it in which the start pattern is not found. Lines end in LF or CRLF. */
final class EventFramer implements Framer {
    private static final byte LINE_FEED = '\n';

    private final Regex start;
    private final int maxRecordSize;
    private Encoding encoding = Encoding.UTF8;

    EventFramer(Regex start, int maxRecordSize) {
        this.start = start;
        this.maxRecordSize = maxRecordSize;
    }

    EventFramer reading(Encoding ofFile) {
        encoding = ofFile;
        return this;
    }

    @Override
    public Entry entry() {
        return Entry.LOCAL;
    }

    @Override
    public boolean next(Window window, Records out) {
        int first = window.position;
        if (first == window.limit) {
            return false;
        }
        int end = first;
        int line = first;
        do {
            int lineFeed = Words.indexOf(LINE_FEED, window.bytes, line, window.limit);
            int textEnd = textEnd(window, line, lineFeed);
            if (textEnd - line > maxRecordSize) {
                throw window.tooLong(line, maxRecordSize, " Lines must end in LF or CRLF.");
            } else if (lineFeed == window.limit && !window.ended) {
                return false;
            } else if (line > first && startsEvent(window, line, textEnd)) {
                break;
            } else if (textEnd - first > maxRecordSize) {
                throw window.tooLong(first, maxRecordSize, " If it holds several events, correct startPattern.");
            }
            end = textEnd;
            line = Math.min(window.limit, lineFeed + 1);
        } while (line < window.limit || !window.ended);

        window.position = line;
        if (Space.skip(window.bytes, first, end) < end) {
            out.add(first, end);
        }
        return true;
    }

    /** A line that is too long, or that the regex fails on, is passed: the task before this place fails on it. */
    @Override
    public boolean sync(Window window, long offset) throws IOException {
        boolean atLineStart = false;
        while (window.require(1)) {
            int line = window.position;
            int lineFeed = Words.indexOf(LINE_FEED, window.bytes, line, window.limit);
            int textEnd = textEnd(window, line, lineFeed);
            if (atLineStart && textEnd - line <= maxRecordSize) {
                if (lineFeed == window.limit && !window.ended) {
                    window.refill();
                    continue;
                } else if (surelyStartsEvent(window, line, textEnd)) {
                    return true;
                }
            }
            atLineStart = lineFeed < window.limit;
            window.position = Math.min(window.limit, lineFeed + 1);
        }
        return false;
    }

    private static int textEnd(Window window, int line, int lineFeed) {
        return lineFeed > line && window.bytes[lineFeed - 1] == '\r' ? lineFeed - 1 : lineFeed;
    }

    private boolean startsEvent(Window window, int line, int end) {
        start.text.length = 0;
        if (encoding.isUtf8() || Words.isAscii(window.bytes, line, end)) {
            start.text.append(window.bytes, line, end);
        } else {
            start.text.append(encoding.show(window.bytes, line, end));
        }
        return start.test(false, window, line);
    }

    private boolean surelyStartsEvent(Window window, int line, int end) {
        try {
            return startsEvent(window, line, end);
        } catch (KerfException e) {
            return false;
        }
    }
}
