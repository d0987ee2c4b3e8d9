package io.kerf.frame;

import io.kerf.KerfException;
import io.kerf.frame.Lexer.State;
import io.kerf.text.Encoding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Records that end at a line end or a custom terminator, outside quotes. */
final class TerminatedFramer implements Framer {
    private static final String QUOTE_REMEDY = " If quotes are plain text in this file, set quote to nothing.";

    private final Lexer lexer;
    private final int unit;
    private final int maxRecordSize;
    private final boolean keepsCuts;
    private final boolean skipsBare;
    private final boolean plainLines;
    private final List<State> states = new ArrayList<>();

    TerminatedFramer(Dialect dialect, Encoding encoding, int maxRecordSize, boolean keepsCuts) {
        this.lexer = new Lexer(dialect, encoding);
        this.unit = encoding.unit();
        this.maxRecordSize = maxRecordSize;
        this.keepsCuts = keepsCuts;
        skipsBare = dialect.skipsBare();
        plainLines = dialect.lineSep() == null
                && dialect.comment().isEmpty()
                && encoding.isAsciiCompatible()
                && !(dialect.quote() + dialect.escape()).matches("(?s).*[\r\n].*");
        states.add(State.SKIPPED);
        if (lexer.quote.length > 0) {
            states.addAll(List.of(State.FIELD_START, State.QUOTED, State.AFTER_QUOTE));
        }
        if (lexer.quote.length > 0 || lexer.escape.length > 0) {
            states.addAll(List.of(State.RECORD_START, State.UNQUOTED));
        }
    }

    Endings endings() {
        return lexer.endings;
    }

    @Override
    public Entry entry() {
        return unit > 1 ? Entry.BY_OFFSET : Entry.LOCAL;
    }

    @Override
    public boolean next(Window window, Records out) {
        return next(window, out, State.RECORD_START);
    }

    @Override
    public void hurry(Window window, Records out, int stop, int most) {
        int first = out.count;
        int safe = window.limit - lexer.margin;
        if (plainLines && !keepsCuts) {
            PlainRecords.lines(window, out, stop, most, safe, maxRecordSize);
        } else if (plainLines && lexer.plainSep != Lexer.NO_BYTE) {
            PlainRecords.separated(window, out, stop, most, safe, maxRecordSize, lexer);
        }
        emptyBare(out, first);
    }

    @Override
    public boolean nextSkipped(Window window, Records out) {
        return next(window, out, State.SKIPPED);
    }

    private boolean next(Window window, Records out, State state) {
        int start = window.position;
        if (start == window.limit) {
            return false;
        }
        int firstCut = keepsCuts ? out.firstCuts[out.count] : 0;
        if (firstCut >= out.cuts.length) {
            out.growCuts();
        }
        int next = lexer.scan(window, start, state, out, firstCut + 1);
        int end = lexer.end;
        if (next < 0 || end - start > maxRecordSize) {
            if (next == Lexer.NEEDS_MORE && !isTooLong(window, start, next)) {
                return false;
            }
            throw failure(window, start, next, out.encoding);
        }
        window.position = next;
        if (lexer.comment.isAt(window.bytes, start, end) || (next == window.limit && isDebris(window, start, end))) {
            return true;
        }
        out.add(start, end);
        if (keepsCuts) {
            int last = lexer.cutCount;
            int[] cuts = last < out.cuts.length ? out.cuts : out.growCuts();
            cuts[firstCut] = start - lexer.sep.length;
            cuts[last] = end;
            out.firstCuts[out.count] = last + 1;
        }
        emptyBare(out, out.count - 1);
        return true;
    }

    /** Whether a record holds only separators or, in fixedwidth, only blanks. */
    boolean isBare(Records records, int record) {
        byte[] bytes = records.window.bytes;
        int at = records.starts[record];
        int end = records.ends[record];
        if (!keepsCuts) {
            return records.encoding.skipBlanks(bytes, at, end) >= end;
        }
        while (lexer.sep.isAt(bytes, at, end)) {
            at += lexer.sep.length;
        }
        return at == end;
    }

    private void emptyBare(Records out, int first) {
        for (int record = first; skipsBare && record < out.count; record++) {
            if (isBare(out, record)) {
                out.ends[record] = out.starts[record];
            }
        }
    }

    /** Whether this is what follows the last terminator, and is only line ends or an end-of-file mark. */
    private boolean isDebris(Window window, int start, int end) {
        return end == lexer.endings.textLimit(window) && lexer.endings.onlyLineEnds(window.bytes, start, end);
    }

    private boolean isTooLong(Window window, int start, int scanned) {
        int atLeast = scanned == Lexer.NEEDS_MORE ? window.limit - lexer.margin - unit : lexer.end;
        return atLeast - start > maxRecordSize;
    }

    private KerfException failure(Window window, int start, int scanned, Encoding encoding) {
        int opened = lexer.opened;
        if (isTooLong(window, start, scanned)) {
            return window.tooLong(
                    start,
                    maxRecordSize,
                    opened >= 0
                            ? " It has a quote that is not closed by then." + QUOTE_REMEDY
                            : " If records end in some other way, set lineSep.");
        } else if (scanned == Lexer.QUOTE_NOT_CLOSED) {
            return window.failure(opened, "the quote that opens here is never closed." + QUOTE_REMEDY);
        }
        String field = KerfException.quote(encoding.show(window.bytes, opened, lexer.end));
        String stray = encoding.show(
                window.bytes, lexer.end, lexer.end + encoding.charLength(window.bytes, lexer.end, window.limit));
        return window.failure(
                opened,
                KerfException.quote(stray) + " follows the closing quote of the field " + field
                        + ". If it separates fields, set sep. If a character such as \\ protects quotes, set escape."
                        + QUOTE_REMEDY);
    }

    /**
     * The true reading changes state within one token of any byte, so it is among the runs that start in every state at
     * each of those bytes. Where all runs end a record together, it does too. A run dies at a fatal fault; if that was
     * the true one, its record starts before the place found, and the task that reads it fails the query.
     */
    @Override
    public boolean sync(Window window, long offset) throws IOException {
        window.skip(Math.floorMod(-offset, unit));
        window.require(lexer.longestToken + lexer.margin);
        Records unused = new Records(window);
        SortedSet<Long> recordStarts = new TreeSet<>();
        long first = window.distance(window.position);
        for (int shift = 0; shift < lexer.longestToken; shift += unit) {
            for (State state : states) {
                if (window.index(first + shift) <= window.limit) {
                    run(window, first + shift, state, unused, recordStarts);
                }
            }
        }
        while (recordStarts.size() > 1) {
            long earliest = recordStarts.first();
            recordStarts.remove(earliest);
            run(window, earliest, State.RECORD_START, unused, recordStarts);
        }
        if (recordStarts.isEmpty()) {
            return false;
        }
        window.position = window.index(recordStarts.first());
        return true;
    }

    /** Adds the start of the next record, unless the run dies. No run that is yet to begin starts earlier. */
    private void run(Window window, long from, State state, Records unused, SortedSet<Long> recordStarts)
            throws IOException {
        window.position = window.index(recordStarts.isEmpty() ? from : Math.min(from, recordStarts.first()));
        while (true) {
            int next = lexer.scan(window, window.index(from), state, unused, 0);
            if (isTooLong(window, window.index(from), next)) {
                return;
            } else if (next != Lexer.NEEDS_MORE) {
                if (next >= 0) {
                    recordStarts.add(window.distance(next));
                }
                return;
            }
            window.refill(maxRecordSize + 2 * lexer.margin);
        }
    }
}
