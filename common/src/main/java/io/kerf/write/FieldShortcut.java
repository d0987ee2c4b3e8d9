package io.kerf.write;

import io.kerf.layout.Place;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Puts what a {@link Shortcut} spells in its fixed-width field. */
final class FieldShortcut {
    private final Shortcut shortcut;
    private final boolean right;

    /** The position at which a value ends if it is aligned to the right, and else starts. */
    private final int edge;

    private final byte @Nullable [] ofAscii;
    private final byte[] spelt = new byte[Stage.ROOM];

    /** @param ofAscii the canvas's byte for each printable character, or null if that is the character itself */
    FieldShortcut(Shortcut shortcut, Place place, boolean right, byte @Nullable [] ofAscii) {
        this.shortcut = shortcut;
        this.right = right;
        this.ofAscii = ofAscii;
        edge = place.offset() + (right ? place.length() : 0);
    }

    /** Puts a value on the blanks of a record, after which there must be {@link Stage#ROOM}. If it declines, it returns false and leaves blanks. */
    boolean put(Row row, byte[] out, int recordStart) {
        int at = recordStart + edge;
        if (ofAscii != null) {
            return putRecoded(row, ofAscii, out, at);
        } else if (right) {
            return shortcut.putEndingAt(row, out, at);
        } else if (shortcut.spell(row, out, at) != Shortcut.DECLINED) {
            return true;
        }
        Arrays.fill(out, at, at + Stage.ROOM, (byte) ' ');
        return false;
    }

    private boolean putRecoded(Row row, byte[] table, byte[] out, int at) {
        int length = shortcut.spell(row, spelt, 0);
        int start = right ? at - length : at;
        for (int i = 0; i < length; i++) {
            out[start + i] = table[spelt[i]];
        }
        return length != Shortcut.DECLINED;
    }
}
