package io.kerf.write;

import io.kerf.KerfException;
import io.kerf.layout.Item;
import io.kerf.layout.Item.Choice;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Item.Group;
import io.kerf.layout.Item.Occurs;
import io.kerf.layout.Layout;
import io.kerf.layout.Place;
import io.kerf.layout.Presence;
import io.kerf.layout.Presence.Use;
import io.kerf.layout.Stretch;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A layout's columns as a tree that puts a row on a canvas, from left to right. */
final class Parts {
    /** The record types that the columns' presence depends on. */
    final Set<String> codes = new HashSet<>();

    private final Layout layout;
    private final Canvas canvas;
    private final Function<Field, Slot> slots;
    private final @Nullable Overlaps overlaps;
    private final Part[] columns;
    private final @Nullable Shortcut[] shortcuts;
    /** For each column, whether it is aligned to the right, and the position at which its value then ends or starts. */
    private final boolean[] right;

    private final int[] edges;
    private final Map<Place, FieldPart> fields = new HashMap<>();
    private final Set<Place> arrays = new HashSet<>();

    /** By anchor, as {@link Stretch} explains. */
    private final int[] shifts;

    private String code = "";

    /** Set only to find the field that a fault of the whole record lies in. */
    private @Nullable Unwritable fault;

    private int faultOffset;

    Parts(Layout layout, Schema schema, Canvas canvas, Function<Field, Slot> slots, Suspects suspects) {
        this.layout = layout;
        this.canvas = canvas;
        this.slots = slots;
        overlaps = overlap(layout.columns()) ? new Overlaps(canvas) : null;
        columns = compile(
                layout.columns(), i -> schema.indexOf(layout.columns().get(i).name()));
        shifts = new int[1 + checkAllWritten(layout.stretches())];
        // A shortcut blanks the bytes after its value, so it needs fields that come in order and stay in place.
        boolean inOrder = overlaps == null && shifts.length == 1 && !suspects.anyIn(" ");
        shortcuts = Arrays.stream(columns)
                .map(part -> inOrder && part.always && part instanceof FieldPart field
                        ? field.slot.shortcut(part.index, suspects).orElse(null)
                        : null)
                .toArray(Shortcut[]::new);
        right = new boolean[columns.length];
        edges = new int[columns.length];
        for (int i = 0; i < columns.length; i++) {
            right[i] = columns[i] instanceof FieldPart field && field.slot.alignsRight();
            edges[i] = columns[i].place.offset() + (right[i] ? columns[i].place.length() : 0);
        }
    }

    /** Whether two of these items, or of the items in one, share a position. */
    static boolean overlap(List<Item> items) {
        long end = 0;
        for (Item item : items.stream()
                .flatMap(item -> alternatives(item).stream())
                .sorted(Comparator.comparingInt(Item::offset))
                .toList()) {
            if (item.offset() < end
                    || (item instanceof Group group && overlap(group.members()))
                    || (item instanceof Occurs occurs && overlap(List.of(occurs.element())))) {
                return true;
            }
            end = item.length() == Place.OPEN ? Long.MAX_VALUE : item.offset() + item.length();
        }
        return false;
    }

    static List<Item> alternatives(Item item) {
        return item instanceof Choice choice ? List.copyOf(choice.fields()) : List.of(item);
    }

    /**
     * Puts a row of this record type on a canvas that has just begun, and pads it to the record's length.
     *
     * @return whether the record may hold a suspect byte
     */
    boolean put(Row row, String code) {
        if (!codes.isEmpty()) {
            this.code = code;
        }
        if (overlaps != null) {
            overlaps.clear();
        }
        if (shifts.length == 1) {
            canvas.extendTo(canvas.index(layout.length()));
        }
        boolean suspect = false;

        byte[] bytes = canvas.out.reserve(Stage.ROOM);
        int start = canvas.start;
        for (int i = 0; i < columns.length; i++) {
            Shortcut shortcut = shortcuts[i];
            if (shortcut == null
                    || fault != null
                    || !(right[i]
                            ? shortcut.putEndingAt(row, bytes, start + edges[i])
                            : shortcut.putStartingAt(row, bytes, start + edges[i]))) {
                columns[i].putNamingFaults(row, columns[i].index, 0);
                suspect = true;
                bytes = canvas.out.reserve(Stage.ROOM);
                start = canvas.index(0);
            }
        }
        if (shifts.length > 1) {
            canvas.extendTo(canvas.index(layout.length() + shifts[layout.endAnchor()]));
        }
        return suspect;
    }

    /** Puts the row again, to name the first field that ends after this many bytes. */
    Unwritable blame(Row row, int offset, Unwritable found) {
        fault = found;
        faultOffset = offset;
        try {
            put(row, code);
            return found;
        } catch (Unwritable named) {
            return named;
        } finally {
            fault = null;
        }
    }

    private Part[] compile(List<Item> items, IntUnaryOperator indexes) {
        record Numbered(Item item, Item whole, int index) {}
        List<Numbered> all = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            for (Item item : alternatives(items.get(i))) {
                all.add(new Numbered(item, items.get(i), indexes.applyAsInt(i)));
            }
        }
        all.sort(Comparator.comparingInt(numbered -> numbered.item().offset()));
        return all.stream()
                .map(numbered -> compile(numbered.item(), numbered.whole(), numbered.index()))
                .toArray(Part[]::new);
    }

    private Part compile(Item item, Item whole, int index) {
        if (item instanceof Group group) {
            return new GroupPart(group, index);
        } else if (item instanceof Occurs occurs) {
            arrays.add(occurs.place());
            return new ArrayPart(occurs, index);
        }
        FieldPart part = new FieldPart((Field) item, whole, index);
        fields.put(item.place(), part);
        return part;
    }

    /** Returns the highest anchor. */
    private int checkAllWritten(List<Stretch> stretches) {
        int highest = Place.RECORD_START;
        for (Stretch stretch : stretches) {
            if (arrays.contains(stretch.place())) {
                highest = Math.max(highest, checkAllWritten(stretch.inner()));
            } else if (stretch.place().presence().equals(Presence.ALWAYS)) {
                throw new KerfException("The array " + stretch.place().path() + " has a DEPENDING ON, so records cannot"
                        + " be written without it. Add it to the schema.");
            }
            highest = Math.max(highest, stretch.endAnchor());
        }
        return highest;
    }

    private abstract class Part {
        final Place place;
        final Type type;
        final int index;

        /** The presence of each way in which the column is held. */
        private final List<Presence> ofColumn;

        final boolean always;

        Part(Item item, Item whole, int index) {
            place = item.place();
            type = item.type();
            this.index = index;
            codes.addAll(place.presence().byCode().keySet());
            always = place.presence().equals(Presence.ALWAYS);
            ofColumn = alternatives(whole).stream()
                    .map(way -> way.place().presence())
                    .toList();
        }

        /** @param delta how far the element at hand is from the first, in arrays of one size */
        abstract void put(Row row, int at, int delta);

        /** Forgets any count, which would be that of an earlier row or element. */
        void skip() {}

        final void putNamingFaults(Row row, int at, int delta) {
            try {
                if (always || isPresent(row, at)) {
                    put(row, at, delta);
                } else {
                    skip();
                }
            } catch (Unwritable found) {
                throw found.at(place.path(), type, row, at);
            }
        }

        /** A NULL in a branch of a REDEFINES leaves the bytes to the other branches. */
        private boolean isPresent(Row row, int at) {
            Use use = place.presence().in(code);
            if (use == Use.ABSENT && !row.isNull(at) && ofColumn.stream().allMatch(way -> way.in(code) == Use.ABSENT)) {
                throw new Unwritable(
                        "has no place in a record of type " + KerfException.quote(code) + ". Make it NULL.");
            }
            return use == Use.STRICT || (use == Use.LENIENT && !row.isNull(at));
        }

        final Row nested(Row row, int at) {
            if (row.isNull(at)) {
                throw new Unwritable("cannot be written, as the record always has this "
                        + (type instanceof Type.Array ? "array" : "group") + ". Give it a value.");
            }
            return row.getNested(at, type);
        }
    }

    private final class FieldPart extends Part {
        private final Field field;
        private final Slot slot;
        private final int offset;
        private final int anchor;

        boolean counts;

        /** The latest value, if it counts an array; -1 for NULL. */
        long count = -1;

        FieldPart(Field field, Item whole, int index) {
            super(field, whole, index);
            this.field = field;
            slot = slots.apply(field);
            offset = place.offset();
            anchor = place.anchor();
        }

        @Override
        void skip() {
            count = -1;
        }

        @Override
        void put(Row row, int at, int delta) {
            int position = offset + delta;
            if (shifts.length > 1) {
                position += shifts[anchor];
                canvas.extendTo(canvas.index(position + place.length()));
                count = !counts || row.isNull(at) ? -1 : row.getLong(at, type);
            }
            int start = canvas.index(position);
            int end = overlaps == null ? slot.put(row, at, canvas, start) : overlaps.put(slot, field, row, at, start);
            if (fault != null && end - canvas.start > faultOffset) {
                throw fault;
            }
        }
    }

    private final class GroupPart extends Part {
        private final Part[] members;

        GroupPart(Group group, int index) {
            super(group, group, index);
            members = compile(group.members(), IntUnaryOperator.identity());
        }

        @Override
        void skip() {
            for (Part member : members) {
                member.skip();
            }
        }

        @Override
        void put(Row row, int at, int delta) {
            Row struct = nested(row, at);
            for (Part member : members) {
                member.putNamingFaults(struct, member.index, delta);
            }
        }
    }

    private final class ArrayPart extends Part {
        private final Occurs occurs;
        private final Part element;
        private final @Nullable FieldPart counter;

        ArrayPart(Occurs occurs, int index) {
            super(occurs, occurs, index);
            this.occurs = occurs;
            Stretch stretch = occurs.stretch();
            Field count = stretch == null ? null : stretch.counter();
            counter = count == null ? null : counter(count);
            element = compile(occurs.element(), occurs.element(), 0);
        }

        private FieldPart counter(Field count) {
            FieldPart part = fields.get(count.place());
            boolean whole = part != null
                    && (part.type instanceof Type.Decimal decimal
                            ? decimal.scale() == 0 && decimal.fitsLong()
                            : NumberFormat.takes(part.type) && part.type != Simple.FLOAT && part.type != Simple.DOUBLE);
            if (part == null || !whole) {
                throw new KerfException("The array " + place.path() + " is counted by "
                        + count.place().path()
                        + ", so it cannot be written without that. Declare it in the schema, as an integer.");
            }
            part.counts = true;
            return part;
        }

        @Override
        void put(Row row, int at, int delta) {
            Row elements = nested(row, at);
            int size = elements.size();
            Stretch stretch = occurs.stretch();
            checkSize(size, counter == null || stretch == null ? occurs.max() : stretch.min());
            if (stretch == null) {
                for (int i = 0; i < size; i++) {
                    element.putNamingFaults(elements, i, delta + i * occurs.stride());
                }
                return;
            }
            int shift = shifts[place.anchor()];
            for (int i = 0; i < size; i++) {
                shifts[stretch.elementAnchor()] = shift;
                element.putNamingFaults(elements, i, 0);
                shift = stretch.stride() + shifts[stretch.lastInner()];
            }
            shifts[stretch.endAnchor()] = shift - place.length();
        }

        private void checkSize(int size, int min) {
            if (size < min || size > occurs.max()) {
                throw new Unwritable("does not fit its OCCURS, which holds "
                        + (min < occurs.max() ? min + " to " : "exactly ") + occurs.max() + ".");
            } else if (counter != null && counter.count != size) {
                throw new Unwritable(
                        "disagrees with its counter, " + counter.place.path() + ". Set that to " + size + ".");
            }
        }
    }
}
