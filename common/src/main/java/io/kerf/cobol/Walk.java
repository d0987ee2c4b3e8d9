package io.kerf.cobol;

import io.kerf.cobol.StoredNumber.Outcome;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Layout;
import io.kerf.layout.Place;
import io.kerf.layout.Presence;
import io.kerf.layout.Presence.Use;
import io.kerf.layout.Stretch;
import io.kerf.text.Encoding;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows the counts of each record in a batch, to learn how far each anchor has shifted; see {@link Stretch}.
 *
 * <p>What it learns is kept by scope. A record is a scope, with the number that the caller gives it. So is each element
 * of a stretch, and a stretch numbers its elements through the whole batch.
 */
public final class Walk {
    /** The shift of all that follows a count which cannot be read, and the size of that array. */
    public static final int LOST = Integer.MIN_VALUE;

    /** Why the last record's length is not known. The reason is valid until the next record. */
    public record Stop(Field counter, int start, boolean pastEnd, Supplier<String> reason) {}

    private final Layout layout;

    /** These three are by anchor and scope. A stretch's sizes and first elements are under its end anchor. */
    private final int[][] shifts;

    private final int[][] sizes;
    private final int[][] firsts;

    /** By anchor: the shifts in the scopes at hand, the elements so far, and the reader of the count. */
    private final int[] current;

    private final int[] elements;
    private final @Nullable StoredNumber[] counters;

    private byte[] bytes = {};
    private int start;
    private int end;
    private Encoding encoding = Encoding.UTF8;
    private Function<Presence, Use> uses = Presence::otherwise;
    private @Nullable Stop stop;
    private int reach;

    public Walk(Layout layout) {
        this.layout = layout;
        int anchors = layout.anchors();
        shifts = new int[anchors][0];
        sizes = new int[anchors][0];
        firsts = new int[anchors][0];
        current = new int[anchors];
        elements = new int[anchors];
        counters = new StoredNumber[anchors];
    }

    /** Starts a batch. */
    public void clear() {
        Arrays.fill(elements, 0);
    }

    /**
     * Walks one record.
     *
     * @param uses tells how this record's type uses an item
     * @return the length that its counts give it, or {@link #LOST}
     */
    public int record(int scope, byte[] bytes, int start, int end, Encoding encoding, Function<Presence, Use> uses) {
        this.bytes = bytes;
        this.start = start;
        this.end = end;
        this.encoding = encoding;
        this.uses = uses;
        stop = null;
        reach = 0;
        follow(layout.stretches(), scope);
        int shift = current[layout.endAnchor()];
        return shift == LOST ? LOST : layout.length() + shift;
    }

    /** The first count of the last record that it must have and that could not be read. */
    public @Nullable Stop stop() {
        return stop;
    }

    /** The least length with which the last record holds a part of each element that it must have. */
    public int reach() {
        return reach;
    }

    public int shift(int anchor, int scope) {
        return anchor == Place.RECORD_START ? 0 : shifts[anchor][scope];
    }

    public int size(Stretch stretch, int scope) {
        return sizes[stretch.endAnchor()][scope];
    }

    /** The scope of the array's first element. The others follow it. */
    public int firstElement(Stretch stretch, int scope) {
        return firsts[stretch.endAnchor()][scope];
    }

    private void follow(List<Stretch> stretches, int scope) {
        for (int i = 0; i < stretches.size(); i++) {
            Stretch stretch = stretches.get(i);
            Use use = uses.apply(stretch.place().presence());
            int shift = current[stretch.place().anchor()];
            int size = shift == LOST || use == Use.ABSENT ? LOST : count(stretch, use);
            int stride = stretch.stride();
            int anchor = stretch.elementAnchor();
            int first = elements[anchor];
            for (int element = 0; element < size && shift != LOST; element++) {
                if (use == Use.STRICT && stretch.counter() != null) {
                    reach = Math.max(reach, stretch.place().offset() + shift + 1);
                }
                int id = elements[anchor]++;
                current[anchor] = shift;
                put(shifts, anchor, id, shift);
                follow(stretch.inner(), id);
                shift = current[stretch.lastInner()] == LOST ? LOST : current[stretch.lastInner()] + stride;
            }
            boolean lost = size == LOST || shift == LOST;
            int after = stretch.endAnchor();
            current[after] = lost ? LOST : shift - stretch.place().length();
            put(shifts, after, scope, current[after]);
            put(sizes, after, scope, lost ? LOST : size);
            put(firsts, after, scope, first);
        }
    }

    private int count(Stretch stretch, Use use) {
        Field counter = stretch.counter();
        if (counter == null) {
            return stretch.max();
        } else if (current[counter.place().anchor()] == LOST) {
            return LOST;
        }
        StoredNumber number = counters[stretch.endAnchor()];
        if (number == null) {
            number = new StoredNumber(counter.storage());
            counters[stretch.endAnchor()] = number;
        }
        int from = start + counter.offset() + current[counter.place().anchor()];
        boolean pastEnd = from + counter.length() > end;
        Outcome outcome = pastEnd ? Outcome.BLANK : number.read(bytes, from, from + counter.length(), encoding);
        if (outcome == Outcome.VALUE
                && number.fitsLong()
                && number.unscaled() >= stretch.min()
                && number.unscaled() <= stretch.max()) {
            return (int) number.unscaled();
        } else if (use == Use.STRICT && stop == null) {
            stop = new Stop(counter, from, pastEnd, () -> explain(stretch, counter, from, pastEnd));
        }
        return LOST;
    }

    private String explain(Stretch stretch, Field counter, int from, boolean pastEnd) {
        String array = stretch.place().path();
        if (pastEnd) {
            return "the record ends before this count of " + array + ". It may be cut short. Else check the copybook.";
        }
        StoredNumber number = new StoredNumber(counter.storage());
        Outcome outcome = number.read(bytes, from, from + counter.length(), encoding);
        return outcome == Outcome.VALUE
                ? "the count is " + number.value() + ", but " + array + " OCCURS " + stretch.min() + " TO "
                        + stretch.max() + " times. Check the copybook, and how records are framed."
                : number.explain(outcome, bytes, from, from + counter.length(), encoding);
    }

    private static void put(int[][] table, int anchor, int scope, int value) {
        if (scope >= table[anchor].length) {
            table[anchor] = Arrays.copyOf(table[anchor], 2 * scope + 16);
        }
        table[anchor][scope] = value;
    }
}
