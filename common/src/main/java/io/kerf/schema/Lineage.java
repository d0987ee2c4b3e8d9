package io.kerf.schema;

import java.util.Arrays;
import java.util.Optional;

/** The columns that Kerf fills when a schema has them. They take no width and no field. */
public enum Lineage {
    FILE("_file", Type.STRING),
    OFFSET("_offset", Type.Simple.BIGINT),
    CORRUPT_RECORD("_corrupt_record", Type.STRING),
    ERROR("_error", Type.STRING);

    @SuppressWarnings("ImmutableEnumChecker") // Every Type is a record or an enum.
    private final Column column;

    Lineage(String name, Type type) {
        this.column = new Column(name, type);
    }

    public Column column() {
        return column;
    }

    public static Optional<Lineage> of(String name) {
        return Arrays.stream(values())
                .filter(lineage -> lineage.column.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
