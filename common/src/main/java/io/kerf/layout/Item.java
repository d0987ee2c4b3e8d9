package io.kerf.layout;

import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A named part of a record: a column, or something inside one. */
public sealed interface Item {
    Place place();

    Type type();

    default String name() {
        return place().name();
    }

    default int offset() {
        return place().offset();
    }

    /** {@link Place#OPEN} for a field that runs to the record's end. */
    default int length() {
        return place().length();
    }

    /** The fields of a {@link Choice}, or else the item itself. */
    default List<? extends Item> alternatives() {
        return this instanceof Choice choice ? choice.fields() : List.of(this);
    }

    default Column column() {
        return new Column(name(), type());
    }

    /**
     * One value.
     *
     * @param options its own value options, for {@code Options.forColumn}
     */
    record Field(Place place, Type type, Storage storage, Map<String, String> options) implements Item {
        public Field {
            options = Map.copyOf(options);
        }

        public boolean openEnded() {
            return place.length() == Place.OPEN;
        }
    }

    /** A struct. Its members may overlap, and leave gaps. */
    record Group(Place place, List<Item> members) implements Item {
        public Group {
            members = List.copyOf(members);
        }

        @Override
        public Type type() {
            return new Type.Struct(new Schema(members.stream().map(Item::column).toList()));
        }

        public Optional<Item> member(String name) {
            return Items.named(members, name);
        }
    }

    /**
     * An array of at most {@code max} elements, one after another.
     *
     * @param element the first; it has the array's name
     * @param stretch null if the array always has the same size
     */
    record Occurs(
            Place place, Item element, int max, @Nullable Stretch stretch) implements Item {
        @Override
        public Type type() {
            return new Type.Array(element.type());
        }

        /** From one element to the next, if their own arrays are full. */
        public int stride() {
            return place.length() / max;
        }
    }

    /** One column that several record types hold, each in its own way. No record holds two of the fields. */
    record Choice(List<Field> fields) implements Item {
        public Choice {
            fields = List.copyOf(fields);
        }

        /** That of the first field. */
        @Override
        public Place place() {
            return fields.get(0).place();
        }

        @Override
        public Type type() {
            return fields.get(0).type();
        }
    }
}
