package io.kerf.write;

import static io.kerf.options.Vocabulary.RECORD_TYPE;

import io.kerf.KerfException;
import io.kerf.layout.Item;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Item.Group;
import io.kerf.layout.Layout;
import io.kerf.layout.Presence;
import io.kerf.options.Options;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.text.Scratch;
import io.kerf.typed.Codes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One of the fixed-width fields that tell a record's type. It is written once by itself, to learn what a reader sees. */
final class TypeField {
    private record Step(Item item, int index) {}

    private record Spot(Row holder, Step step) {}

    /** From the column down to the field. */
    private final List<Step> steps;

    private final Field field;
    private final Slot slot;
    private final Scratch buffer = new Scratch();

    private TypeField(List<Step> steps, Function<Field, Slot> slots) {
        this.steps = steps;
        field = (Field) steps.get(steps.size() - 1).item();
        slot = slots.apply(field);
    }

    /** Empty if the schema leaves the field out, and nothing depends on it. */
    static Optional<TypeField> of(
            String path, Layout layout, Schema schema, Options options, Function<Field, Slot> slots) {
        Item wanted = layout.value(path, List.of(), "recordTypeField");
        List<Step> steps = new ArrayList<>();
        for (Item column : layout.columns()) {
            if (find(column, schema.indexOf(column.name()), wanted, steps)) {
                return Optional.of(new TypeField(steps, slots));
            }
        }
        if (options.has(RECORD_TYPE) || layout.columns().stream().anyMatch(TypeField::dependsOnType)) {
            throw new KerfException("Option recordTypeField names " + path
                    + ", which is not in the schema, so no record would have a type. Add it to the schema.");
        }
        return Optional.empty();
    }

    private static boolean dependsOnType(Item item) {
        return !item.place().presence().equals(Presence.ALWAYS)
                || (item instanceof Item.Occurs occurs && dependsOnType(occurs.element()))
                || (item instanceof Group group && group.members().stream().anyMatch(TypeField::dependsOnType));
    }

    private static boolean find(Item item, int index, Item wanted, List<Step> steps) {
        boolean found = item.place().path().equals(wanted.place().path());
        List<Item> members = item instanceof Group group ? group.members() : List.of();
        for (int i = 0; i < members.size() && !found; i++) {
            found = find(members.get(i), i, wanted, steps);
        }
        if (found) {
            steps.add(0, new Step(item.alternatives().get(0), index));
        }
        return found;
    }

    Type type() {
        return field.type();
    }

    String text(Row row, Canvas canvas, Codes codes) {
        Spot spot = reach(row);
        if (!(spot.step().item() instanceof Field)) {
            return "";
        }
        buffer.clear();
        canvas.begin(buffer);
        canvas.extendTo(canvas.index(field.openEnded() ? 0 : field.length()));
        try {
            slot.put(spot.holder(), spot.step().index(), canvas, canvas.start);
        } catch (Unwritable fault) {
            throw blame(row, fault);
        }
        return codes.spell(field.storage(), buffer.bytes, canvas.start, buffer.end, canvas.encoding);
    }

    Unwritable blame(Row row, Unwritable fault) {
        Spot spot = reach(row);
        Item item = spot.step().item();
        return fault.at(
                item.place().path(), item.type(), spot.holder(), spot.step().index());
    }

    /** The field, or the NULL struct around it. */
    private Spot reach(Row row) {
        Row holder = row;
        int depth = 0;
        while (depth < steps.size() - 1 && !holder.isNull(steps.get(depth).index())) {
            Step step = steps.get(depth++);
            holder = holder.getNested(step.index(), step.item().type());
        }
        return new Spot(holder, steps.get(depth));
    }
}
