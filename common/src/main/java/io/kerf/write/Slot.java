package io.kerf.write;

import java.util.Optional;

/** Writes one fixed-width field, NULL or not. */
interface Slot {
    /**
     * Puts a value on the blanks at this index of the canvas, or throws {@link Unwritable}.
     *
     * @return the index after the field
     */
    int put(Row row, int index, Canvas canvas, int at);

    /** A quicker way for most values of the column at this index, if there is one. */
    default Optional<FieldShortcut> shortcut(int index, Suspects suspects) {
        return Optional.empty();
    }

    /** Whether a reader drops the blanks at both ends, so that the value may stand anywhere in the field. */
    default boolean floats() {
        return false;
    }
}
