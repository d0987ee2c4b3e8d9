package io.kerf.write;

import io.kerf.layout.Item.Field;
import io.kerf.layout.Storage.Kind;
import io.kerf.schema.Type.Simple;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lets fields share bytes, as long as each still reads back as it was given. */
final class Overlaps {
    /** For each byte of the record so far, the field that was put there first. */
    private @Nullable Field[] owners = {};

    private byte[] before = {};

    void clear() {
        Arrays.fill(owners, null);
    }

    /** As {@link Slot#put}, over what may already be there. */
    int put(Slot slot, Field field, Row row, int index, Canvas canvas, int at) {
        int kept = Math.max(0, (field.openEnded() ? canvas.out.end : at + field.length() * canvas.scale) - at);
        if (before.length < kept) {
            before = new byte[2 * kept];
        }
        System.arraycopy(canvas.out.bytes, at, before, 0, kept);
        canvas.blank(canvas.out.bytes, at, at + kept);
        int end = slot.put(row, index, canvas, at);
        if (owners.length < end - canvas.start) {
            owners = Arrays.copyOf(owners, 2 * (end - canvas.start));
        }

        Field other = clash(field, canvas, at, kept);
        if (other != null && !(slot.floats() && slides(field, canvas, at, kept))) {
            throw new Unwritable("shares its place with " + other.place().path() + ", and the two differ there. Make"
                    + " them agree, or leave one of them out of the schema.");
        }
        for (int i = at; i < end; i++) {
            Field owner = owners[i - canvas.start];
            if (owner == null || (isText(owner) && !isText(field))) {
                owners[i - canvas.start] = field;
            } else {
                canvas.out.bytes[i] = before[i - at];
            }
        }
        return end;
    }

    /** Trimming has lost where in its field a value stood, so any place that agrees with the others will do. */
    private boolean slides(Field field, Canvas canvas, int at, int kept) {
        byte[] bytes = canvas.out.bytes;
        int end = canvas.dropBlanks(bytes, at, at + kept);
        byte[] value = Arrays.copyOfRange(bytes, canvas.encoding.skipBlanks(bytes, at, end), end);
        for (int shift = 0; value.length > 0 && shift + value.length <= kept; shift += canvas.encoding.unit()) {
            canvas.blank(bytes, at, at + kept);
            System.arraycopy(value, 0, bytes, at + shift, value.length);
            if (clash(field, canvas, at, kept) == null) {
                return !field.openEnded() || canvas.out.end == at + kept;
            }
        }
        return false;
    }

    /** A field whose bytes differ from those just put. To text, a NUL is as good a blank as a space. */
    private @Nullable Field clash(Field field, Canvas canvas, int at, int kept) {
        byte[] bytes = canvas.out.bytes;
        byte space = canvas.encoding.isEbcdic() ? (byte) 0x40 : (byte) ' ';
        for (int i = 0; i < kept; i++) {
            Field owner = owners[at + i - canvas.start];
            byte mine = bytes[at + i];
            if (owner != null
                    && mine != before[i]
                    && !(isText(field) && !isText(owner) && mine == space && before[i] == 0)
                    && !(isText(owner) && !isText(field) && mine == 0 && before[i] == space)) {
                return owner;
            }
        }
        return null;
    }

    private static boolean isText(Field field) {
        return field.storage().kind() == Kind.TEXT && field.type() != Simple.BINARY;
    }
}
