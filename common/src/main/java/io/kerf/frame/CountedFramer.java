package io.kerf.frame;

import io.kerf.cobol.Walk;
import io.kerf.layout.Layout;
import io.kerf.layout.Presence;
import io.kerf.text.Encoding;

/** Records that are as long as their copybook and counts make them. A bad count loses all that follows, so it is fatal. */
final class CountedFramer implements Framer {
    /** A line end and a DOS end-of-file mark, which may follow the last record. */
    private static final int MOST_DEBRIS = 3;

    private final Walk walk;
    private final Encoding encoding;
    private final Token comment;
    private final Endings endings;

    CountedFramer(Layout layout, String comment, Encoding encoding) {
        walk = new Walk(layout);
        this.encoding = encoding;
        this.comment = Token.of(encoding.encode(comment, "comment"));
        endings = new Endings(null, true, encoding);
    }

    @Override
    public Entry entry() {
        return Entry.FROM_START;
    }

    @Override
    public boolean next(Window window, Records out) {
        int start = window.position;
        int available = window.limit - start;
        if (available == 0) {
            return false;
        }
        walk.clear();
        int length = walk.record(0, window.bytes, start, window.limit, encoding, Presence::otherwise);
        if (length == Walk.LOST || length > available) {
            return unfinished(window, length);
        }
        window.position = start + length;
        if (!comment.isAt(window.bytes, start, start + length)) {
            out.add(start, start + length);
        }
        return true;
    }

    @Override
    public boolean sync(Window window, long offset) {
        return false;
    }

    private boolean unfinished(Window window, int length) {
        int start = window.position;
        int available = window.limit - start;
        boolean lineEnds = endings.onlyLineEnds(window.bytes, start, endings.textLimit(window));
        Walk.Stop stop = walk.stop();
        if (lineEnds && window.ended) {
            window.position = window.limit;
            return true;
        } else if (length == Walk.LOST
                && stop != null
                && !stop.pastEnd()
                && (window.ended || available > MOST_DEBRIS)) {
            throw window.failure(
                    start,
                    "the record's length rests on " + stop.counter().place().path() + ", and "
                            + stop.reason().get() + " If records are lines, have a fixed length or follow a prefix, set"
                            + " lineSep, recordLength or recordPrefix.");
        } else if (window.ended) {
            throw window.failure(
                    start,
                    "the file ends " + available + " bytes into a record" + (length == Walk.LOST ? "" : " of " + length)
                            + ". It may be cut short. Else check the copybook, or set skipFooterBytes.");
        }
        return false;
    }
}
