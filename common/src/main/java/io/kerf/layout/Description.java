package io.kerf.layout;

import java.util.List;

/**
 * A record as the user described it, before any column is chosen.
 *
 * @param source names the description in messages
 * @param items in a layout table, several may have one name if no record type holds two of them
 * @param endAnchor what the record's end moves with
 */
record Description(String source, List<Item> items, int length, List<Stretch> stretches, int endAnchor) {
    static Description flat(String source, List<Item> items) {
        int length = items.stream()
                .mapToInt(item -> item.offset() + Math.max(0, item.length()))
                .max()
                .orElse(0);
        return new Description(source, items, length, List.of(), Place.RECORD_START);
    }
}
