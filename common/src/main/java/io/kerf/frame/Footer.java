package io.kerf.frame;

import io.kerf.KerfException;
import java.io.IOException;

/**
 * Keeps a file's last records from the reader. A record is data only if one that is not empty lies at least {@code
 * skipFooter} records after it, which this learns by framing ahead of the window's position. It never scans backwards,
 * so it works in compressed files and from any slice.
 */
final class Footer {
    /** The window must hold all that is looked over. */
    private static final int MOST_BYTES_AHEAD = 64 << 20;

    private final Window window;
    private final Records one;
    private final int skipFooter;

    /** Records are numbered from the slice's first. This many have been through {@link #trim}. */
    private long batched;
    /** This many have been framed, and they end at the distance {@link #seenEnd}. */
    private long seen;

    private long seenEnd;
    private long lastNotEmpty;
    /** From this distance on, records are known to be the footer. */
    private long start;

    private boolean trying;

    Footer(Window window, int skipFooter) {
        this.window = window;
        this.one = new Records(window);
        this.skipFooter = skipFooter;
    }

    void reset() {
        batched = seen = 0;
        lastNotEmpty = -1;
        start = Long.MAX_VALUE;
    }

    /** Whether a failure that is made now will be thrown away, so that its offset does not matter. */
    boolean isTrying() {
        return trying;
    }

    /** {@link Framer#next}, except that a footer need not be well formed. */
    boolean step(Framer framer, Records out) throws IOException {
        if (skipFooter > 0 && window.distance(window.position) < start) {
            try {
                trying = true;
                return framer.next(window, out);
            } catch (KerfException e) {
                trying = false;
                if (restIsFooter(framer, false)) {
                    start = window.distance(window.position);
                }
            } finally {
                trying = false;
            }
        }
        return window.distance(window.position) < start ? framer.next(window, out) : framer.nextSkipped(window, out);
    }

    /** Cuts off the batch's records that are not data, and returns whether there were any. */
    boolean trim(Framer framer, Records batch) throws IOException {
        long first = batched;
        batched += batch.count;
        int last = batch.count - 1;
        while (last >= 0 && batch.isEmpty(last)) {
            last--;
        }
        if (last >= 0) {
            lastNotEmpty = Math.max(lastNotEmpty, first + last);
        }
        int position = window.position;
        if (seen <= batched) {
            seen = batched;
            seenEnd = window.distance(position);
        }
        window.position = window.index(seenEnd);
        one.encoding = batch.encoding;
        while (lastNotEmpty < batched - 1 + skipFooter && ahead(framer, position, false)) {
            if (!one.isEmpty(0)) {
                lastNotEmpty = seen;
            }
            seen++;
        }
        seenEnd = window.distance(window.position);
        window.position = position;

        long data = Math.max(0, lastNotEmpty - skipFooter + 1 - first);
        boolean cut = data < batch.count;
        batch.count = (int) Math.min(data, batch.count);
        return cut;
    }

    /** Whether no record that is data, and is not empty, follows the batch. */
    boolean endsData(Framer framer, Records batch) throws IOException {
        one.encoding = batch.encoding;
        return restIsFooter(framer, true);
    }

    private boolean restIsFooter(Framer framer, boolean afterEmpties) throws IOException {
        int position = window.position;
        boolean fits = true;
        for (long count = 0; fits && ahead(framer, position, true); ) {
            count += count == 0 && afterEmpties && one.isEmpty(0) ? 0 : 1;
            fits = count <= skipFooter || one.isEmpty(0);
        }
        window.position = position;
        return fits;
    }

    /** Frames the next record into {@link #one}, keeping the window's bytes, if the file has another. */
    private boolean ahead(Framer framer, int from, boolean skipped) throws IOException {
        one.clear();
        while (one.count == 0) {
            if (skipped ? framer.nextSkipped(window, one) : step(framer, one)) {
                continue;
            } else if (window.ended) {
                return false;
            } else if (window.position - from > MOST_BYTES_AHEAD) {
                throw window.failure(
                        from,
                        "over 64 MB of footer, comments or empty records follow, which is more than Kerf looks ahead"
                                + " to find the end of the data." + (skipFooter > 0 ? " Lower skipFooter." : ""));
            }
            window.extend();
        }
        return true;
    }
}
