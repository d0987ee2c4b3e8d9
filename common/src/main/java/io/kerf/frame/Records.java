package io.kerf.frame;

import io.kerf.text.Encoding;
import io.kerf.text.Words;
import java.util.Arrays;

/** A batch of records, as bounds in the window's bytes. Terminators and prefixes lie outside the bounds. */
public final class Records {
    public static final int CAPACITY = 1024;

    public final Window window;
    public final int[] starts = new int[CAPACITY];
    public final int[] ends = new int[CAPACITY];
    public int count;
    public Encoding encoding = Encoding.UTF8;

    /**
     * Where separators stand, if the framer had to find them. Field {@code f} of record {@code r} starts a separator's
     * length after {@code cuts[firstCuts[r] + f]}, and ends at the next cut.
     */
    public int[] cuts = new int[CAPACITY];

    public final int[] firstCuts = new int[CAPACITY + 1];

    /** Bit {@code f % 64} is set if field {@code f} of some record is in quotes. */
    public long quotedFields;
    /** False only if no field has an escape or a doubled quote. */
    public boolean hasEscapes;

    /** The framer has seen that the batch's bytes before this index are ASCII. */
    int asciiUpTo;

    private boolean asciiKnown;
    private boolean ascii;

    public Records(Window window) {
        this.window = window;
    }

    public void clear() {
        count = asciiUpTo = 0;
        quotedFields = 0;
        hasEscapes = asciiKnown = false;
    }

    public void add(int start, int end) {
        starts[count] = start;
        ends[count++] = end;
    }

    public boolean isEmpty(int record) {
        return starts[record] == ends[record];
    }

    public int fieldCount(int record) {
        return firstCuts[record + 1] - firstCuts[record] - 1;
    }

    /** Whether the whole batch is ASCII, and so needs neither checking nor transcoding. */
    public boolean isAscii() {
        if (!asciiKnown) {
            ascii = encoding.isAsciiCompatible()
                    && (count == 0
                            || ends[count - 1] <= asciiUpTo
                            || Words.isAscii(window.bytes, Math.max(asciiUpTo, starts[0]), ends[count - 1]));
            asciiKnown = true;
        }
        return ascii;
    }

    /** The record's offset in the plain file. */
    public long offset(int record) {
        return window.offset(starts[record]);
    }

    public String show(int record) {
        return encoding.show(window.bytes, starts[record], ends[record]);
    }

    int[] growCuts() {
        cuts = Arrays.copyOf(cuts, 2 * cuts.length);
        return cuts;
    }
}
