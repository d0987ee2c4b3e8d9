package io.kerf.schema;

import java.io.Serializable;

/** A named, nullable column or struct field. */
public record Column(String name, Type type) implements Serializable {
    /** The name as both Spark and Hive parse it, whatever it contains. */
    public String quotedName() {
        return "`" + name.replace("`", "``") + "`";
    }

    @Override
    public String toString() {
        return quotedName() + " " + type;
    }
}
