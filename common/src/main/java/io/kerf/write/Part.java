package io.kerf.write;

import io.kerf.KerfException;
import io.kerf.layout.Item;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Item.Group;
import io.kerf.layout.Item.Occurs;
import io.kerf.layout.Place;
import io.kerf.layout.Presence;
import io.kerf.layout.Presence.Use;
import io.kerf.layout.Stretch;
import io.kerf.schema.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A field, group or array of a layout, which puts its value in a {@link Sketch}. */
abstract sealed class Part {
    final Sketch sketch;
    final Place place;
    final Type type;
    final int index;

    /** The presence of each way in which the column is held. */
    private final List<Presence> ofColumn;

    final boolean always;

    Part(Sketch sketch, Item item, Item whole, int index) {
        this.sketch = sketch;
        place = item.place();
        type = item.type();
        this.index = index;
        sketch.codes.addAll(place.presence().byCode().keySet());
        always = place.presence().equals(Presence.ALWAYS);
        ofColumn =
                whole.alternatives().stream().map(way -> way.place().presence()).toList();
    }

    /** The parts of these items, from left to right. */
    static Part[] compile(Sketch sketch, List<Item> items, IntUnaryOperator indexes) {
        record Numbered(Item item, Item whole, int index) {}
        List<Numbered> all = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            for (Item item : items.get(i).alternatives()) {
                all.add(new Numbered(item, items.get(i), indexes.applyAsInt(i)));
            }
        }
        all.sort(Comparator.comparingInt(numbered -> numbered.item().offset()));
        return all.stream()
                .map(numbered -> compile(sketch, numbered.item(), numbered.whole(), numbered.index()))
                .toArray(Part[]::new);
    }

    private static Part compile(Sketch sketch, Item item, Item whole, int index) {
        if (item instanceof Group group) {
            return new GroupPart(sketch, group, index);
        } else if (item instanceof Occurs occurs) {
            sketch.arrays.add(occurs.place());
            return new ArrayPart(sketch, occurs, index);
        }
        FieldPart part = new FieldPart(sketch, (Field) item, whole, index);
        sketch.fields.put(item.place(), part);
        return part;
    }

    /** @param delta how far the element at hand is from the first, in arrays of one size */
    abstract void put(Row row, int at, int delta);

    /** A quicker way to put most of a column's values, if there is one. */
    Optional<FieldShortcut> shortcut(Suspects suspects) {
        return Optional.empty();
    }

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
        Use use = place.presence().in(sketch.code);
        if (use == Use.ABSENT
                && !row.isNull(at)
                && ofColumn.stream().allMatch(way -> way.in(sketch.code) == Use.ABSENT)) {
            throw new Unwritable(
                    "has no place in a record of type " + KerfException.quote(sketch.code) + ". Make it NULL.");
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

    static final class FieldPart extends Part {
        private final Field field;
        private final Slot slot;
        private final int offset;
        private final int anchor;

        boolean counts;

        /** The latest value, if it counts an array; -1 for NULL. */
        long count = -1;

        FieldPart(Sketch sketch, Field field, Item whole, int index) {
            super(sketch, field, whole, index);
            this.field = field;
            slot = sketch.slots.apply(field);
            offset = place.offset();
            anchor = place.anchor();
        }

        @Override
        Optional<FieldShortcut> shortcut(Suspects suspects) {
            return always ? slot.shortcut(index, suspects) : Optional.empty();
        }

        @Override
        void skip() {
            count = -1;
        }

        @Override
        void put(Row row, int at, int delta) {
            int position = offset + delta;
            if (sketch.shifts.length > 1) {
                position += sketch.shifts[anchor];
                sketch.canvas.extendTo(sketch.canvas.index(position + place.length()));
                count = !counts || row.isNull(at) ? -1 : row.getLong(at, type);
            }
            int start = sketch.canvas.index(position);
            int end = sketch.overlaps == null
                    ? slot.put(row, at, sketch.canvas, start)
                    : sketch.overlaps.put(slot, field, row, at, start);
            if (sketch.fault != null && end - sketch.canvas.start > sketch.faultOffset) {
                throw sketch.fault;
            }
        }
    }

    private static final class GroupPart extends Part {
        private final Part[] members;

        GroupPart(Sketch sketch, Group group, int index) {
            super(sketch, group, group, index);
            members = compile(sketch, group.members(), IntUnaryOperator.identity());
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

    private static final class ArrayPart extends Part {
        private final Occurs occurs;
        private final Part element;
        private final @Nullable FieldPart counter;

        ArrayPart(Sketch sketch, Occurs occurs, int index) {
            super(sketch, occurs, occurs, index);
            this.occurs = occurs;
            Stretch stretch = occurs.stretch();
            Field count = stretch == null ? null : stretch.counter();
            counter = count == null ? null : counter(count);
            element = Part.compile(sketch, occurs.element(), occurs.element(), 0);
        }

        private FieldPart counter(Field count) {
            FieldPart part = sketch.fields.get(count.place());
            if (part == null || !Type.isExact(part.type) || Type.isWide(part.type) || Type.scaleOf(part.type) > 0) {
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
            int shift = sketch.shifts[place.anchor()];
            for (int i = 0; i < size; i++) {
                sketch.shifts[stretch.elementAnchor()] = shift;
                element.putNamingFaults(elements, i, 0);
                shift = stretch.stride() + sketch.shifts[stretch.lastInner()];
            }
            sketch.shifts[stretch.endAnchor()] = shift - place.length();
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
