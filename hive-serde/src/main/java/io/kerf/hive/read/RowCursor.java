package io.kerf.hive.read;

import static java.util.Objects.requireNonNull;

import io.kerf.hive.table.Handle;
import org.jspecify.annotations.Nullable;

/** What an input format hands to its SerDe: the row that the reader is at. */
public final class RowCursor extends Handle {
    @Nullable
    Cells cells;

    public Cells cells() {
        return requireNonNull(cells);
    }
}
