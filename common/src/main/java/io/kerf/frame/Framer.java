package io.kerf.frame;

import java.io.IOException;

/** One way to find records. It learns what it needs from a file's start, and is then in one state at every cut. */
public interface Framer {
    /** What it takes to find a record's start in the middle of a file. */
    enum Entry {
        /** The bytes that follow. */
        LOCAL,
        /** Those, and the offset. */
        BY_OFFSET,
        /** Framing every record before it. */
        FROM_START,
        /** It cannot be done. */
        NONE
    }

    Entry entry();

    /** Whether a slice that is cut exactly may start at the window's position, which follows a step. */
    default boolean canEnter(Window window) {
        return true;
    }

    /** Says that the position has moved from the file's head to a cut, without the steps between. */
    default void jumped() {}

    /** False while a slice must frame on past its end, to check what later slices can only assume. */
    default boolean mayStop() {
        return true;
    }

    /**
     * Takes one step: moves the window's position past a record, which it adds, or past bytes that are no record.
     *
     * @return false, with nothing changed, if that needs more bytes, or if the file has ended
     * @throws io.kerf.KerfException for a fault that is fatal in every mode
     */
    boolean next(Window window, Records out);

    /**
     * Takes as many steps as can be taken quickly, which may be none. Each gives what {@link #next} would.
     *
     * @param stop no step begins at or after this index
     * @param most the records that the batch may hold
     */
    default void hurry(Window window, Records out, int stop, int most) {}

    /** {@link #next} for a row that is skipped, and so need not be well formed. */
    default boolean nextSkipped(Window window, Records out) {
        return next(window, out);
    }

    /**
     * Moves the position, which is any byte after the file's head, on to a place where a left-to-right read provably
     * begins a step. The place depends only on the bytes, and a later byte never gives an earlier place. Only LOCAL and
     * BY_OFFSET framers are asked, and they never throw for what the file holds.
     *
     * @param offset the position's distance from the end of the head, for a BY_OFFSET framer
     * @return false if nothing can be proved before the file ends
     */
    boolean sync(Window window, long offset) throws IOException;
}
