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
    private static final int REMEMBERED_POSITIONS = 4096;

    /** The places where a field starts or ends, in order. */
    private final int[] positions;

    private final int[] surpluses;
    private final int[] marksAfter;

    /** The least length of a character that is not ASCII, since this was last set. In UTF-8, 1 is no character. */
    int narrowest;

    private int[] indexes = {};

    /** @param items none, if positions never count characters */
    Ruler(List<Item> items, int length) {
        IntStream bounds = items.stream().flatMapToInt(Ruler::bounds);
        positions = IntStream.concat(bounds, IntStream.of(length))
                .distinct()
                .sorted()
                .toArray();
        surpluses = new int[positions.length + 1];
        marksAfter = IntStream.range(0, Math.min(length, REMEMBERED_POSITIONS))
                .map(this::search)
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

    /** {@link #index} for each of these records. */
    void indexes(int[] records, int count, int mark, int[] out) {
        for (int row = 0; row < count; row++) {
            out[row] = index(records[row], mark);
        }
    }

    /** Each wide character adds its surplus bytes to the first position after it, and a running sum passes them on. */
    void measure(Records records, int record) {
        if (indexes.length < records.count * positions.length) {
            indexes = new int[records.count * positions.length];
        }
        byte[] bytes = records.window.bytes;
        Encoding encoding = records.encoding;
        long everyByte = encoding.isAsciiCompatible() ? 0 : -1;
        int start = records.starts[record];
        int end = records.ends[record];
        // A character's position is its index less this.
        int origin = start;
        int next = start;
        for (int block = start; block < end; block += Long.SIZE) {
            int size = Math.min(Long.SIZE, end - block);
            long pending = (Words.notAscii(bytes, block, size) | everyByte) & (-1L >>> (Long.SIZE - size));
            pending &= -1L << Math.max(0, next - block);
            while (pending != 0) {
                int bit = Long.numberOfTrailingZeros(pending);
                int length = encoding.charLength(bytes, block + bit, end);
                surpluses[markAfter(block + bit - origin)] += length - 1;
                narrowest = Math.min(narrowest, length);
                origin += length - 1;
                next = block + bit + length;
                pending &= -1L << bit << length;
            }
        }
        int at = record * positions.length;
        int shift = start;
        for (int mark = 0; mark < positions.length; mark++) {
            shift += surpluses[mark];
            surpluses[mark] = 0;
            indexes[at + mark] = positions[mark] + shift;
        }
    }

    private int markAfter(int position) {
        return position < marksAfter.length ? marksAfter[position] : search(position);
    }

    private int search(int position) {
        int found = Arrays.binarySearch(positions, position + 1);
        return found < 0 ? -found - 1 : found;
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
