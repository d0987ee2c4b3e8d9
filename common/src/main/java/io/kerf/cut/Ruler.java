package io.kerf.cut;

import io.kerf.frame.Records;
import io.kerf.layout.Item;
import io.kerf.layout.Place;
import io.kerf.text.Encoding;
import io.kerf.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the byte at which each of a layout's character positions lies, in records with multi-byte characters. */
final class Ruler {
    /** The places where a field starts or ends, in order. */
    private final int[] positions;

    private int[] indexes = {};

    /** @param items none, if positions never count characters */
    Ruler(List<Item> items, int length) {
        IntStream bounds = items.stream().flatMapToInt(Ruler::bounds);
        positions = IntStream.concat(bounds, IntStream.of(length))
                .distinct()
                .sorted()
                .toArray();
    }

    private static IntStream bounds(Item item) {
        if (item instanceof Item.Group group) {
            return group.members().stream().flatMapToInt(Ruler::bounds);
        } else if (item instanceof Item.Occurs occurs) {
            return bounds(occurs.element())
                    .flatMap(first -> IntStream.range(0, occurs.max()).map(i -> first + i * occurs.stride()));
        }
        return IntStream.of(item.offset(), item.offset() + (item.length() == Place.OPEN ? 0 : item.length()));
    }

    /** The number by which {@link #index} knows a position. */
    int mark(int position) {
        return Arrays.binarySearch(positions, position);
    }

    /** Past the record's end, each character counts as one byte. */
    int index(int record, int mark) {
        return indexes[record * positions.length + mark];
    }

    void measure(Records records, int record) {
        if (indexes.length < records.count * positions.length) {
            indexes = new int[records.count * positions.length];
        }
        byte[] bytes = records.window.bytes;
        Encoding encoding = records.encoding;
        boolean skipsAscii = encoding.isAsciiCompatible();
        int end = records.ends[record];
        int at = record * positions.length;
        // Characters before `wide` take one byte each, once `surplus` is added.
        int surplus = records.starts[record];
        int wide = skipsAscii ? Words.skipAscii(bytes, surplus, end) : surplus;
        for (int position : positions) {
            while (wide < end && wide < position + surplus) {
                int length = encoding.charLength(bytes, wide, end);
                surplus += length - 1;
                wide = skipsAscii ? Words.skipAscii(bytes, wide + length, end) : wide + length;
            }
            indexes[at++] = position + surplus;
        }
    }

    /** Whether some field of a measured record is other text by characters than by bytes. */
    boolean moves(Records records, int record) {
        int start = records.starts[record];
        int end = records.ends[record];
        for (int mark = 0; mark < positions.length; mark++) {
            if (Math.min(end, index(record, mark)) != Math.min(end, start + positions[mark])) {
                return true;
            }
        }
        return false;
    }
}
