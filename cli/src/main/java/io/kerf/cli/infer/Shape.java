package io.kerf.cli.infer;

import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that was seen at one place of a JSON or XML document, over all the records. */
final class Shape {
    private static final int DEEPEST = 10;
    /** An object with more keys is a map in disguise, and is better read as text. */
    private static final int MOST_FIELDS = 500;

    final String name;
    /** By name in lower case, as readers ignore case. */
    final Map<String, Shape> fields = new LinkedHashMap<>();

    final List<String> values = new ArrayList<>();
    /** The items of JSON arrays here. */
    @Nullable
    Shape items;
    /** Whether an XML element stands here more than once under one parent. */
    boolean repeated;
    /** Whether a value was a JSON string, which is no number however it looks. */
    boolean quoted;

    int occurrences;

    Shape(String name) {
        this.name = name;
    }

    Shape field(String fieldName) {
        return fields.computeIfAbsent(fieldName.toLowerCase(Locale.ROOT), _ -> new Shape(fieldName));
    }

    Shape items() {
        if (items == null) {
            items = new Shape(name);
        }
        return items;
    }

    /** How much of the document lies here. */
    long weight() {
        return occurrences
                + (items == null ? 0 : items.weight())
                + fields.values().stream().mapToLong(Shape::weight).sum();
    }

    /** The columns of records of this shape. */
    List<Column> columns(Draft draft) {
        return columns("", 0, draft);
    }

    private List<Column> columns(String prefix, int depth, Draft draft) {
        List<Column> columns = new ArrayList<>();
        for (Shape field : fields.values()) {
            if (!field.name.isEmpty() && columns.size() < MOST_FIELDS) {
                Type type = field.type(prefix + field.name, depth + 1, draft);
                columns.add(new Column(field.name, field.repeated ? new Type.Array(type) : type));
            }
        }
        return columns;
    }

    private Type type(String path, int depth, Draft draft) {
        int kinds = (items == null ? 0 : 1) + (fields.isEmpty() ? 0 : 1) + (values.isEmpty() ? 0 : 1);
        if (kinds != 1 || depth > DEEPEST || fields.size() > MOST_FIELDS) {
            return Type.STRING;
        } else if (items != null) {
            return new Type.Array(items.type(path, depth + 1, draft));
        } else if (!fields.isEmpty()) {
            List<Column> columns = columns(path + ".", depth, draft);
            return columns.isEmpty() ? Type.STRING : new Type.Struct(new Schema(columns));
        }
        Typing typing = Typing.of(values, false);
        return draft.type(path, quoted && !typing.isMoment() ? Typing.STRING : typing);
    }
}
