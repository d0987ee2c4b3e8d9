package io.kerf.frame.document;

import io.kerf.frame.Window;
import java.io.IOException;

/** Reads ahead for a sync, in no more memory than its proof needs. */
final class Lookahead {
    /** More than any token's closing mark. */
    private static final int MARGIN = 64;

    private Lookahead() {}

    /**
     * Reads more, and forgets what lies before the place that is kept.
     *
     * @param kept the distance of the first byte that is still needed
     * @param stalled the distance of the token that needs more bytes; what follows it doubles
     */
    static void read(Window window, long kept, long stalled, int maxRecordSize) throws IOException {
        window.position = window.index(kept);
        long doubled = stalled - kept + 2 * (window.distance(window.limit) - stalled);
        refill(window, (int) Math.min(Integer.MAX_VALUE, Math.max(maxRecordSize + MARGIN, doubled)));
    }

    /** Reads until the longest record fits after the position, or the file has ended. */
    static void readRecord(Window window, int maxRecordSize) throws IOException {
        while (!window.ended && window.limit - window.position <= maxRecordSize) {
            refill(window, maxRecordSize + MARGIN);
        }
    }

    /** Once a fair part has been read, the file is likely to have the rest. */
    private static void refill(Window window, int enough) throws IOException {
        if (window.limit - window.position > enough / 32) {
            window.reserve(enough);
        }
        window.refill(enough);
    }
}
