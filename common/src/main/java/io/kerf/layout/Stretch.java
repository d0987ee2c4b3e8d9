package io.kerf.layout;

import io.kerf.layout.Item.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An array whose size differs between records: it has a DEPENDING ON, or holds an array that has.
 *
 * <p>In a given record an item lies at its offset plus the shift of its anchor. The record's start has a shift of 0.
 * Each stretch sets two more anchors: one for the element at hand, and one for all that follows the array.
 *
 * @param place the array's
 * @param counter holds the number of elements, or is null if that is always {@code max}
 * @param inner the stretches within one element, in order
 * @param lastInner the anchor that an element's end moves with
 */
public record Stretch(
        Place place,
        @Nullable Field counter,
        int min,
        int max,
        List<Stretch> inner,
        int elementAnchor,
        int lastInner,
        int endAnchor) {

    /** The length of an element whose own arrays are full. */
    public int stride() {
        return place.length() / max;
    }
}
