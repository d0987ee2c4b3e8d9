package io.kerf.layout;

import io.kerf.KerfException;
import io.kerf.layout.Item.Choice;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Item.Group;
import io.kerf.layout.Item.Occurs;
import io.kerf.layout.Presence.Use;
import io.kerf.options.Spelling;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Picks items by name and by record type. */
final class Items {
    private Items() {}

    static Optional<Item> named(List<Item> items, String name) {
        return items.stream().filter(item -> item.name().equalsIgnoreCase(name)).findFirst();
    }

    /** The items that records of these types may hold (of any type, if there are none), one for each name. */
    static List<Item> heldBy(List<Item> items, Collection<String> codes) {
        Map<String, Integer> indexes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<Item> held = new ArrayList<>();
        for (Item item : items) {
            Presence presence = item.place().presence();
            // A branch of a REDEFINES is a column whatever is kept.
            if (!codes.isEmpty()
                    && presence.otherwise() == Use.ABSENT
                    && codes.stream().allMatch(code -> presence.in(code) == Use.ABSENT)) {
                continue;
            }
            Integer earlier = indexes.putIfAbsent(item.name(), held.size());
            if (earlier == null) {
                held.add(item);
            } else {
                List<Field> fields = new ArrayList<>(
                        held.get(earlier) instanceof Choice choice
                                ? choice.fields()
                                : List.of((Field) held.get(earlier)));
                fields.add((Field) item);
                held.set(earlier, new Choice(fields));
            }
        }
        return held;
    }

    /** The items that a schema names, in its order and with its types. */
    static List<Item> pick(List<Item> items, Schema schema, String source) {
        Map<String, Item> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        items.forEach(item -> byName.put(item.name(), item));
        List<Item> picked = new ArrayList<>();
        for (Column column : schema.columns()) {
            Item item = byName.get(column.name());
            if (item == null) {
                throw new KerfException("The schema has " + column.name() + ", but " + source + " has no such field."
                        + advice(column.name(), items));
            }
            picked.add(retype(item, column.type(), source));
        }
        return picked;
    }

    /** The single values at any depth of structs, but none in arrays. */
    static List<Item> values(List<Item> items) {
        return items.stream()
                .filter(item -> !(item instanceof Occurs))
                .flatMap(item -> item instanceof Group group ? values(group.members()).stream() : Stream.of(item))
                .toList();
    }

    static boolean isText(Item item) {
        if (item instanceof Group group) {
            return group.members().stream().allMatch(Items::isText);
        } else if (item instanceof Occurs occurs) {
            return isText(occurs.element());
        }
        return !(item instanceof Field field)
                || field.storage().kind() == Storage.Kind.TEXT
                || field.storage().isDisplay();
    }

    static String advice(String name, List<Item> items) {
        List<String> names = items.stream().map(Item::name).distinct().toList();
        String suggestion = Spelling.suggest(name, names);
        return suggestion.isEmpty()
                ? " The fields are " + String.join(", ", names.subList(0, Math.min(30, names.size())))
                        + (names.size() > 30 ? " and more." : ".")
                : suggestion;
    }

    private static Item retype(Item item, Type type, String source) {
        if (item instanceof Field field && !Type.isNested(type)) {
            return retype(field, type, source);
        } else if (item instanceof Choice choice && !Type.isNested(type)) {
            return new Choice(choice.fields().stream()
                    .map(field -> retype(field, type, source))
                    .toList());
        } else if (item instanceof Group group && type instanceof Type.Struct struct) {
            return new Group(group.place(), pick(group.members(), struct.fields(), group.name() + " in " + source));
        } else if (item instanceof Occurs occurs && type instanceof Type.Array array) {
            return new Occurs(
                    occurs.place(), retype(occurs.element(), array.element(), source), occurs.max(), occurs.stretch());
        }
        throw cannotBe(item, type, source);
    }

    private static Field retype(Field field, Type type, String source) {
        if (field.storage().kind() == Storage.Kind.FLOAT && !Type.isFloating(type) && type != Simple.BINARY) {
            throw cannotBe(field, type, source);
        }
        return new Field(field.place(), type, field.storage(), field.options());
    }

    private static KerfException cannotBe(Item item, Type type, String source) {
        return new KerfException("The schema declares " + item.place().path() + " as " + type + ", but in " + source
                + " it is " + item.type() + ". Declare that type, or leave the schema out.");
    }
}
