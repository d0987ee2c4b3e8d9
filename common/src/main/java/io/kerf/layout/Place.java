package io.kerf.layout;

/**
 * An item's name and where it lies, in the table's width unit.
 *
 * @param path the names from the column down to the item, with dots, as {@code Options.forColumn} takes them
 * @param offset from 0 at the record's start, if every array is full; inside an array, that of the first element
 * @param length with every array full, or {@link #OPEN}
 * @param anchor the point of a variable record that the item moves with, or {@link #RECORD_START}; see {@link Stretch}
 */
public record Place(String name, String path, int offset, int length, int anchor, Presence presence) {
    /** The length of a field that runs to the record's end. */
    public static final int OPEN = -1;

    public static final int RECORD_START = 0;

    /** No item ends past this, so sums of two positions fit an int. */
    static final int FURTHEST = (1 << 30) - 1;

    static Place column(String name, int offset, int length, Presence presence) {
        return new Place(name, name, offset, length, RECORD_START, presence);
    }
}
