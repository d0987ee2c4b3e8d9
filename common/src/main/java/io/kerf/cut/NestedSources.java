package io.kerf.cut;

import io.kerf.cobol.Walk;
import io.kerf.frame.Records;
import io.kerf.layout.Item;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Place;
import io.kerf.layout.Presence;
import io.kerf.layout.Presence.Use;
import io.kerf.layout.Storage;
import io.kerf.layout.Stretch;
import io.kerf.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** The sources of a layout's items: structs, arrays, and fields that only some records have or that move. */
final class NestedSources {
    private final FixedWidthCutter cutter;
    private final Records records;
    private final RecordTypes types;
    private final Walk walk;

    /** The codes of the records that are cut; empty for all. */
    private final List<String> kept;

    NestedSources(FixedWidthCutter cutter, Records records, RecordTypes types, Walk walk, List<String> kept) {
        this.cutter = cutter;
        this.records = records;
        this.types = types;
        this.walk = walk;
        this.kept = kept;
    }

    Source of(Item item) {
        return of(item, new Level(false));
    }

    private Source of(Item item, Level level) {
        if (item instanceof Item.Group group) {
            return new GroupSource(group, level);
        } else if (item instanceof Item.Occurs occurs) {
            return new ArraySource(occurs, level);
        } else if (item instanceof Item.Choice choice) {
            return new MovingSource(choice.fields(), level);
        }
        Field field = (Field) item;
        Presence presence = field.place().presence();
        boolean staysPut = !level.inArray && field.place().anchor() == Place.RECORD_START && !canLack(presence);
        return staysPut ? cutter.source(field, types.uses(presence)) : new MovingSource(List.of(field), level);
    }

    private boolean canLack(Presence presence) {
        return kept.isEmpty()
                ? presence.otherwise() == Use.ABSENT || presence.byCode().containsValue(Use.ABSENT)
                : kept.stream().anyMatch(code -> presence.in(code) == Use.ABSENT);
    }

    /** What the ids of rows mean: records or, in an array, places in these three lists. */
    private static final class Level {
        final boolean inArray;
        int[] owners = {};
        /** Of the {@link Walk}. */
        int[] scopes = {};
        /** How far the element is past the first, in arrays of one size. The walk knows that for the others. */
        int[] distances = {};

        Level(boolean inArray) {
            this.inArray = inArray;
        }

        int record(int id) {
            return inArray ? owners[id] : id;
        }

        int scope(int id) {
            return inArray ? scopes[id] : id;
        }

        int distance(int id) {
            return inArray ? distances[id] : 0;
        }

        void reserve(int count) {
            if (count > owners.length) {
                owners = Arrays.copyOf(owners, 2 * count);
                scopes = Arrays.copyOf(scopes, 2 * count);
                distances = Arrays.copyOf(distances, 2 * count);
            }
        }
    }

    /** The item's position in the row's record, or -1 if the record does not have it. */
    private int position(Place place, Level level, int id, IntFunction<Use> uses) {
        int shift = walk.shift(place.anchor(), level.scope(id));
        return shift == Walk.LOST || uses.apply(level.record(id)) == Use.ABSENT
                ? -1
                : place.offset() + shift + level.distance(id);
    }

    /** Of several fields, each record has at most one. They differ only in their places. */
    private final class MovingSource implements Source.Scalar {
        private final List<Field> fields;
        private final Level level;
        private final List<IntFunction<Use>> uses;

        MovingSource(List<Field> fields, Level level) {
            this.fields = fields;
            this.level = level;
            uses = fields.stream()
                    .map(field -> types.uses(field.place().presence()))
                    .toList();
        }

        @Override
        public Map<String, String> options() {
            return cutter.optionsOf(fields.get(0));
        }

        @Override
        public Storage storage() {
            return fields.get(0).storage();
        }

        @Override
        public boolean forgives(int id) {
            return uses.get(0).apply(level.record(id)) == Use.LENIENT;
        }

        @Override
        public void cut(Rows rows, Fields out) {
            out.reset(records, rows.count);
            for (int row = 0; row < rows.count; row++) {
                int id = rows.ids[row];
                int position = -1;
                for (int i = 0; position < 0 && i < fields.size(); i++) {
                    position = position(fields.get(i).place(), level, id, uses.get(i));
                    if (position >= 0) {
                        cutter.cut(level.record(id), position, fields.get(i).length(), out, row);
                    }
                }
                if (position < 0) {
                    out.setAbsent(row);
                }
            }
        }
    }

    private final class GroupSource implements Source.Group {
        private final Item.Group group;
        private final Level level;
        private final IntFunction<Use> uses;
        private final boolean always;

        GroupSource(Item.Group group, Level level) {
            this.group = group;
            this.level = level;
            uses = types.uses(group.place().presence());
            always = group.place().anchor() == Place.RECORD_START
                    && !canLack(group.place().presence());
        }

        @Override
        public Source field(String name) {
            return of(group.member(name).orElseThrow(), level);
        }

        @Override
        public Rows open(Rows rows, Vector.Structs out) {
            for (int row = 0; !always && row < rows.count; row++) {
                if (position(group.place(), level, rows.ids[row], uses) < 0) {
                    out.setNull(row);
                }
            }
            return rows;
        }
    }

    private final class ArraySource implements Source.Repeated {
        private final Item.Occurs occurs;
        private final Level level;
        private final IntFunction<Use> uses;
        private final Level inner = new Level(true);
        private final Rows elements = new Rows();

        ArraySource(Item.Occurs occurs, Level level) {
            this.occurs = occurs;
            this.level = level;
            uses = types.uses(occurs.place().presence());
        }

        @Override
        public Source element() {
            return of(occurs.element(), inner);
        }

        @Override
        public Rows open(Rows rows, Vector.Lists out) {
            Stretch stretch = occurs.stretch();
            int step = stretch == null ? occurs.stride() : 0;
            elements.clear();
            for (int row = 0; row < rows.count; row++) {
                int id = rows.ids[row];
                int record = level.record(id);
                int scope = level.scope(id);
                int size = records.isEmpty(record) || position(occurs.place(), level, id, uses) < 0
                        ? Walk.LOST
                        : stretch == null ? occurs.max() : walk.size(stretch, scope);
                out.starts[row] = elements.count;
                out.lengths[row] = Math.max(0, size);
                if (size == Walk.LOST) {
                    out.setNull(row);
                    continue;
                }
                inner.reserve(elements.count + size);
                for (int i = 0; i < size; i++) {
                    int element = elements.count;
                    inner.owners[element] = record;
                    inner.scopes[element] = stretch == null ? scope : walk.firstElement(stretch, scope) + i;
                    inner.distances[element] = level.distance(id) + i * step;
                    elements.add(element, rows.records[row]);
                }
            }
            return elements;
        }
    }
}
