package io.kerf.hive.write;

import static java.util.Objects.requireNonNull;

import io.kerf.hive.table.Handle;
import io.kerf.write.Row;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** What a SerDe hands to the output format: Hive's own row, which the writer encodes at once. */
public final class OutgoingRow extends Handle {
    private @Nullable InspectedRow row;

    public OutgoingRow set(Object value, ObjectInspector inspector) {
        row = InspectedRow.at(row, value, inspector);
        return this;
    }

    Row row() {
        return requireNonNull(row);
    }
}
