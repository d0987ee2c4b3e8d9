package io.kerf.write;

import io.kerf.text.Words;

/**
 * A delimited row's short values, each spelt in a place of its own before any is put in the record. Where a value goes depends on
 * its length and on those before it, and a processor that must wait for that address cannot start on the next value.
 */
final class Stage {
    /** The longest value. All of these bytes are copied, and what follows the value overwrites the surplus. */
    static final int LONGEST = 3 * Long.BYTES;

    /** The room that spelling or copying one value needs. */
    static final int ROOM = 2 * LONGEST;

    private final Shortcut[] shortcuts;
    private final byte[] bytes;
    private final int[] lengths;

    Stage(Shortcut[] shortcuts) {
        this.shortcuts = shortcuts;
        bytes = new byte[ROOM * shortcuts.length];
        lengths = new int[shortcuts.length];
    }

    void fill(Row row) {
        for (int i = 0; i < shortcuts.length; i++) {
            lengths[i] = shortcuts[i].spell(row, bytes, ROOM * i);
        }
    }

    /** That of a field's value, or {@link Shortcut#DECLINED}. */
    int length(int field) {
        return lengths[field];
    }

    void copy(int field, byte[] out, int at) {
        long first = Words.at(bytes, ROOM * field);
        long second = Words.at(bytes, ROOM * field + Long.BYTES);
        long third = Words.at(bytes, ROOM * field + 2 * Long.BYTES);
        Words.put(out, at, first);
        Words.put(out, at + Long.BYTES, second);
        Words.put(out, at + 2 * Long.BYTES, third);
    }
}
