package io.kerf.frame;

import io.kerf.text.Encoding;
import java.io.IOException;

/** Records of one length. A shorter last one is passed on, for the cutter to call malformed. */
final class FixedLengthFramer implements Framer {
    private final int length;
    private final Token comment;
    private final Endings endings;

    FixedLengthFramer(int length, String comment, Encoding encoding) {
        this.length = length;
        this.comment = Token.of(encoding.encode(comment, "comment"));
        this.endings = new Endings(null, true, encoding);
    }

    @Override
    public Entry entry() {
        return Entry.BY_OFFSET;
    }

    @Override
    public void hurry(Window window, Records out, int stop, int most) {
        int at = window.position;
        int count = out.count;
        while (comment.length == 0 && count < most && at < stop && length <= window.limit - at) {
            out.starts[count] = at;
            at += length;
            out.ends[count++] = at;
        }
        out.count = count;
        window.position = at;
    }

    @Override
    public boolean next(Window window, Records out) {
        int start = window.position;
        int size = Math.min(length, window.limit - start);
        if (size == 0 || (size < length && !window.ended)) {
            return false;
        }
        int end = start + size;
        window.position = end;
        boolean debris = size < length && endings.onlyLineEnds(window.bytes, start, endings.textLimit(window));
        if (!debris && !comment.isAt(window.bytes, start, end)) {
            out.add(start, end);
        }
        return true;
    }

    @Override
    public boolean sync(Window window, long offset) throws IOException {
        window.skip(Math.floorMod(-offset, length));
        return true;
    }
}
