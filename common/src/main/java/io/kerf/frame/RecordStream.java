package io.kerf.frame;

import io.kerf.frame.Framer.Entry;
import io.kerf.open.Input;
import io.kerf.open.Input.Access;
import io.kerf.open.PlainStream;
import io.kerf.plan.Slice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The records of one slice after another, in batches. This is where every record comes exactly once: a slice reads
 * from the sync of its start to the sync of its end, and its neighbours compute the same two places.
 */
public final class RecordStream {
    private final Window window;
    private final Framing framing;
    private final Records records;
    private final Footer footer;
    private final boolean trimsEnd;

    /** Null once the slice has no more records. */
    private @Nullable Framer framer;
    /** The framer of a slice that has reached its end, until that may stop. */
    private @Nullable Framer stopping;
    /** The framer of the current file, if its records are terminated. */
    private @Nullable TerminatedFramer lines;
    /** Whether the footer took some of the last batch. */
    private boolean trimmed;
    /** The distance at or after which no step begins. In a compressed file it is learnt while reading. */
    private LongSupplier stop = () -> Long.MAX_VALUE;

    /** @param dropsFinalEmpties whether empty records at the end of a file are left out; others never are */
    public RecordStream(Window window, Framing framing, int skipFooter, boolean dropsFinalEmpties) {
        this.window = window;
        this.framing = framing;
        records = new Records(window);
        footer = new Footer(window, skipFooter);
        trimsEnd = skipFooter > 0 || dropsFinalEmpties;
    }

    /** The same object for every batch. */
    public Records records() {
        return records;
    }

    /**
     * Reads the file's head, and moves to the slice's first record.
     *
     * @param splittable false to give all of the file to the slice at its start; the same for all of its slices
     * @return false if no part of the file falls to this slice
     */
    public boolean begin(Input input, Slice slice, boolean splittable, Framing.Listener listener) throws IOException {
        framer = stopping = null;
        boolean whole = !slice.exact() && (!splittable || input.access() == Access.STREAM);
        if ((whole && slice.start() > 0)
                || (slice.start() == slice.end() && slice.file().length() > 0)) {
            return false;
        }
        PlainStream stream = open(input, 0);
        Framing.Head head = framing.readHead(window, listener);
        records.encoding = head.encoding();
        lines = head.framer() instanceof TerminatedFramer terminated ? terminated : null;
        footer.reset();
        stop = () -> Long.MAX_VALUE;

        Entry entry = window.isTranscoded() ? Entry.NONE : head.framer().entry();
        boolean toEnd = slice.end() >= slice.file().length();
        boolean found;
        if (slice.exact()) {
            found = enterExactly(input, slice, head.framer());
        } else if (whole || entry == Entry.NONE || (entry != Entry.LOCAL && input.access() == Access.BLOCKS)) {
            found = slice.start() == 0;
        } else if (entry == Entry.FROM_START) {
            found = skimTo(head.framer(), slice.start());
            stop = () -> toEnd ? Long.MAX_VALUE : slice.end();
        } else {
            found = (slice.start() == 0 && toEnd) || enterBySync(input, slice, head.framer(), stream);
        }
        framer = found ? head.framer() : null;
        return found;
    }

    /** Frames the next batch into {@link #records}, and returns whether it holds any. */
    public boolean next() throws IOException {
        return next(Records.CAPACITY);
    }

    /** The same, for a batch of at most this many records. */
    public boolean next(int most) throws IOException {
        records.clear();
        Framer current = framer;
        while (current != null && records.count == 0) {
            int end = window.index(stop.getAsLong());
            boolean stepped = true;
            // Where the quick way gets nowhere twice, the rest of the batch does without it.
            int misses = 0;
            while (stepped && records.count < most && window.position < end) {
                int before = records.count;
                if (misses < 2) {
                    current.hurry(window, records, end, most);
                    misses = records.count == before ? misses + 1 : 0;
                }
                if (records.count < most && window.position < end) {
                    stepped = trimsEnd ? footer.step(current, records) : current.next(window, records);
                }
            }
            if (window.position >= end || (!stepped && window.ended)) {
                stopping = current;
                framer = null;
            }
            trimmed = records.count > 0 && trimsEnd && footer.trim(current, records);
            if (trimmed) {
                framer = null;
            }
            current = framer;
            if (current != null && records.count == 0) {
                window.refill();
            }
        }
        if (records.count == 0 && stopping != null) {
            Framer last = stopping;
            stopping = null;
            skim(last, last::mayStop);
            records.clear();
        }
        return records.count > 0;
    }

    /** The file's last record of data, if that is in the batch and holds only separators or blanks; else -1. */
    public int finalBareRecord() throws IOException {
        int last = records.count - 1;
        while (last >= 0 && records.isEmpty(last)) {
            last--;
        }
        return last >= 0 && lines != null && lines.isBare(records, last) && (trimmed || footer.endsData(lines, records))
                ? last
                : -1;
    }

    /** In a slice that starts at 0, the offset after the last batch: a cut for an exact slice. */
    public long position() {
        return window.distance(window.position);
    }

    /** Whether an exact slice may start at {@link #position}. */
    public boolean canCut() {
        return framer != null && framer.canEnter(window);
    }

    private boolean enterExactly(Input input, Slice slice, Framer entering) throws IOException {
        long ahead = slice.start() - position();
        boolean seeks =
                ahead > window.limit - window.position && input.access() == Access.BYTES && !window.isTranscoded();
        if (seeks) {
            open(input, slice.start());
        } else {
            window.skip(Math.max(0, ahead));
        }
        if (ahead > 0) {
            entering.jumped();
        }
        stop = () -> seeks ? slice.end() - slice.start() : slice.end();
        return true;
    }

    private boolean skimTo(Framer skimmer, long cut) throws IOException {
        return skim(skimmer, () -> {
            records.clear();
            skimmer.hurry(window, records, window.index(cut), Records.CAPACITY);
            return position() >= cut;
        });
    }

    private boolean skim(Framer skimmer, BooleanSupplier done) throws IOException {
        while (!done.getAsBoolean()) {
            records.clear();
            if (!skimmer.next(window, records)) {
                if (window.ended) {
                    return false;
                }
                window.refill();
            }
        }
        return true;
    }

    /** A cut inside the head, or at its end, syncs to the head's end. */
    private boolean enterBySync(Input input, Slice slice, Framer syncer, PlainStream fromTop) throws IOException {
        long headEnd = position();
        boolean startsInHead = slice.start() == 0 || fromTop.distanceTo(slice.start()) <= headEnd;
        boolean toEnd = slice.end() >= slice.file().length();
        if (!toEnd && fromTop.distanceTo(slice.end()) <= headEnd) {
            return false;
        }
        long overhang = Long.MAX_VALUE;
        if (!toEnd) {
            open(input, slice.end());
            overhang = syncer.sync(window, slice.end() - headEnd) ? position() : Long.MAX_VALUE;
        }

        PlainStream stream = open(
                input, startsInHead && input.access() == Access.BLOCKS ? 0 : startsInHead ? headEnd : slice.start());
        long pastCut = overhang;
        stop = () -> {
            long cut = pastCut == Long.MAX_VALUE ? Long.MAX_VALUE : stream.distanceTo(slice.end());
            return cut == Long.MAX_VALUE ? Long.MAX_VALUE : cut + pastCut;
        };
        if (!startsInHead) {
            syncer.jumped();
            return syncer.sync(window, slice.start() - headEnd);
        } else if (input.access() == Access.BLOCKS) {
            window.skip(headEnd);
        }
        return true;
    }

    private PlainStream open(Input input, long cut) throws IOException {
        PlainStream stream = input.from(cut);
        boolean known = cut == 0 || input.access() == Access.BYTES;
        window.open(input.name(), stream, () -> known || footer.isTrying() ? cut : plainOffset(input, cut));
        return stream;
    }

    /** Decompresses all before the cut. That ends the slice's stream, so only a fatal error may ask. */
    private static long plainOffset(Input input, long cut) {
        try {
            PlainStream stream = input.from(0);
            byte[] discarded = new byte[64 << 10];
            boolean more = true;
            while (more && stream.distanceTo(cut) == Long.MAX_VALUE) {
                more = stream.read(discarded) >= 0;
            }
            return stream.distanceTo(cut);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
