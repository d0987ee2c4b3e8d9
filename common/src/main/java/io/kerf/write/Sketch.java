package io.kerf.write;

import io.kerf.KerfException;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Layout;
import io.kerf.layout.Place;
import io.kerf.layout.Presence;
import io.kerf.layout.Stretch;
import io.kerf.schema.Schema;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The fixed-width record at hand: what its {@link Part}s share as they put a row on the canvas, from left to right. */
final class Sketch {
    /** The record types that the columns' presence depends on. */
    final Set<String> codes = new HashSet<>();

    final Canvas canvas;
    final Function<Field, Slot> slots;
    final @Nullable Overlaps overlaps;

    /** The fields and arrays that have a part so far. An array's count comes before it. */
    final Map<Place, Part.FieldPart> fields = new HashMap<>();

    final Set<Place> arrays = new HashSet<>();

    /** By anchor, as {@link Stretch} explains. */
    final int[] shifts;

    String code = "";

    /** Set only to find the field that a fault of the whole record lies in. */
    @Nullable
    Unwritable fault;

    int faultOffset;

    private final Layout layout;
    private final Part[] columns;

    Sketch(Layout layout, Schema schema, Canvas canvas, Function<Field, Slot> slots) {
        this.layout = layout;
        this.canvas = canvas;
        this.slots = slots;
        overlaps = Overlaps.anyAmong(layout.columns()) ? new Overlaps(canvas) : null;
        columns = Part.compile(
                this,
                layout.columns(),
                i -> schema.indexOf(layout.columns().get(i).name()));
        shifts = new int[layout.anchors()];
        checkAllWritten(layout.stretches());
    }

    /** For each column, from left to right, a quicker way to put most of its values; or null. */
    @Nullable
    FieldShortcut[] shortcuts(Suspects suspects) {
        // A shortcut blanks the bytes after its value, so it needs fields that come in order and stay in place.
        boolean inOrder = overlaps == null && shifts.length == 1 && !suspects.anyIn(" ");
        return Arrays.stream(columns)
                .map(part -> inOrder ? part.shortcut(suspects).orElse(null) : null)
                .toArray(FieldShortcut[]::new);
    }

    /** Starts a record of this type, on a canvas that has just begun. */
    void begin(String code) {
        if (!codes.isEmpty()) {
            this.code = code;
        }
        if (overlaps != null) {
            overlaps.clear();
        }
        if (shifts.length == 1) {
            canvas.extendTo(canvas.index(layout.length()));
        }
    }

    /** @param column counted from the left, as {@link #shortcuts} does */
    void put(int column, Row row) {
        columns[column].putNamingFaults(row, columns[column].index, 0);
    }

    /** Pads a record whose counts have settled its length. */
    void end() {
        if (shifts.length > 1) {
            canvas.extendTo(canvas.index(layout.length() + shifts[layout.endAnchor()]));
        }
    }

    /** Puts the row again, to name the first field that ends after this many bytes. */
    Unwritable blame(Row row, int offset, Unwritable found) {
        fault = found;
        faultOffset = offset;
        try {
            begin(code);
            for (int column = 0; column < columns.length; column++) {
                put(column, row);
            }
            return found;
        } catch (Unwritable named) {
            return named;
        } finally {
            fault = null;
        }
    }

    private void checkAllWritten(List<Stretch> stretches) {
        for (Stretch stretch : stretches) {
            if (arrays.contains(stretch.place())) {
                checkAllWritten(stretch.inner());
            } else if (stretch.place().presence().equals(Presence.ALWAYS)) {
                throw new KerfException("The array " + stretch.place().path() + " has a DEPENDING ON, so records cannot"
                        + " be written without it. Add it to the schema.");
            }
        }
    }
}
