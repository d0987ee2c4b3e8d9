package io.kerf.write;

import io.kerf.layout.Item;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Item.Group;
import io.kerf.layout.Item.Occurs;
import io.kerf.layout.Place;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets fields share bytes, as long as each still reads back as it was given. */
final class Overlaps {
    private final Canvas canvas;
    private final byte space;

    /** For each byte of the record so far, the field that put it there. */
    private @Nullable Field[] owners = {};

    /** Whether that field trims the byte, so that a NUL is as good to it as a space. */
    private boolean[] trimmed = {};

    /** What the bytes of the field at hand were, and where in the canvas the part that it does not trim lies. */
    private byte[] before = {};

    private int valueStart;
    private int valueEnd;

    Overlaps(Canvas canvas) {
        this.canvas = canvas;
        space = canvas.encoding.isEbcdic() ? (byte) 0x40 : (byte) ' ';
    }

    /** Whether two of these items, or of the items in one, share a position. */
    static boolean anyAmong(List<Item> items) {
        long end = 0;
        for (Item item : items.stream()
                .<Item>flatMap(item -> item.alternatives().stream())
                .sorted(Comparator.comparingInt(Item::offset))
                .toList()) {
            if (item.offset() < end
                    || (item instanceof Group group && anyAmong(group.members()))
                    || (item instanceof Occurs occurs && anyAmong(List.of(occurs.element())))) {
                return true;
            }
            end = item.length() == Place.OPEN ? Long.MAX_VALUE : item.offset() + item.length();
        }
        return false;
    }

    void clear() {
        Arrays.fill(owners, null);
    }

    /** As {@link Slot#put}, over what may already be there. */
    int put(Slot slot, Field field, Row row, int index, int at) {
        int kept = Math.max(0, field.openEnded() ? canvas.out.end - at : field.length() * canvas.scale);
        if (before.length < kept) {
            before = new byte[2 * kept];
        }
        System.arraycopy(canvas.out.bytes, at, before, 0, kept);
        canvas.blank(canvas.out.bytes, at, at + kept);
        int end = slot.put(row, index, canvas, at);
        byte[] bytes = canvas.out.bytes;
        valueEnd = slot.floats() ? canvas.dropBlanks(bytes, at, end) : end;
        valueStart = slot.floats() ? canvas.encoding.skipBlanks(bytes, at, valueEnd) : at;
        if (owners.length < end - canvas.start) {
            owners = Arrays.copyOf(owners, 2 * (end - canvas.start));
            trimmed = Arrays.copyOf(trimmed, owners.length);
        }

        Field other = clash(at, kept);
        if (other != null && !(slot.floats() && end == at + kept && slides(at, kept))) {
            throw new Unwritable("shares its place with " + other.place().path() + ", and the two differ there. Make"
                    + " them agree, or leave one out of the schema. To copy such rows, read and write with trim=none.");
        }
        for (int i = at; i < end; i++) {
            int position = i - canvas.start;
            if (owners[position] == null || (trimmed[position] && !trims(i))) {
                owners[position] = field;
                trimmed[position] = trims(i);
            } else {
                bytes[i] = before[i - at];
            }
        }
        return end;
    }

    /** Trimming has lost where in its field a value stood, so any place that agrees with the others will do. */
    private boolean slides(int at, int length) {
        byte[] bytes = canvas.out.bytes;
        byte[] value = Arrays.copyOfRange(bytes, valueStart, valueEnd);
        for (valueStart = at; valueStart + value.length <= at + length; valueStart += canvas.encoding.unit()) {
            valueEnd = valueStart + value.length;
            canvas.blank(bytes, at, at + length);
            System.arraycopy(value, 0, bytes, valueStart, value.length);
            if (clash(at, length) == null) {
                return true;
            }
        }
        return false;
    }

    /** A field whose bytes differ from those just put. */
    private @Nullable Field clash(int at, int length) {
        for (int i = at; i < at + length; i++) {
            int position = i - canvas.start;
            byte mine = canvas.out.bytes[i];
            byte theirs = before[i - at];
            boolean agree = mine == theirs
                    || (mine == space && theirs == 0 && trims(i))
                    || (mine == 0 && theirs == space && trimmed[position]);
            if (owners[position] != null && !agree) {
                return owners[position];
            }
        }
        return null;
    }

    private boolean trims(int index) {
        return index < valueStart || index >= valueEnd;
    }
}
