package io.kerf.write;

/** Writes one fixed-width field, NULL or not. */
interface Slot {
    /**
     * Puts a value on the blanks at this index of the canvas, or throws {@link Unwritable}.
     *
     * @return the index after the field
     */
    int put(Row row, int index, Canvas canvas, int at);

    /** Whether a reader drops the blanks at both ends, so that the value may stand anywhere in the field. */
    default boolean floats() {
        return false;
    }
}
