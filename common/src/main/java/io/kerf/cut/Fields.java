package io.kerf.cut;

import io.kerf.frame.Records;
import io.kerf.text.Encoding;
import io.kerf.text.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One column's undecoded values, as bounds in one array that is padded as {@link Words} needs. */
public final class Fields {
    /** The record has no such field, which is NULL in every type. Its bounds are empty. */
    public static final byte ABSENT = 1;
    /** The text stood in quotes, so a string is neither trimmed nor NULL. */
    public static final byte QUOTED = 2;
    /** The record ends inside the field. */
    public static final byte CUT_SHORT = 4;

    public byte[] bytes = {};
    public int[] starts = {};
    public int[] ends = {};
    public int count;
    public Encoding encoding = Encoding.UTF8;

    /** True only if the fields are known to be valid UTF-8 as they stand. */
    public boolean knownUtf8;

    /** Zero for most fields. */
    public byte[] flags = {};
    /** Holds every flag that some field has. */
    public int anyFlags;

    /** Set if some field may hold an escape. */
    public @Nullable Escapes escapes;

    /** Makes room for this many fields in an array, with no flags. */
    public void reset(byte[] bytes, int count, Encoding encoding) {
        if (count > starts.length) {
            int capacity = Math.max(count, 2 * starts.length);
            starts = new int[capacity];
            ends = new int[capacity];
            flags = new byte[capacity];
        } else if (anyFlags != 0) {
            Arrays.fill(flags, (byte) 0);
        }
        this.bytes = bytes;
        this.count = count;
        this.encoding = encoding;
        anyFlags = 0;
        knownUtf8 = false;
        escapes = null;
    }

    /** The same for fields of a batch of records. */
    public void reset(Records records, int count) {
        reset(records.window.bytes, count, records.encoding);
        knownUtf8 = records.isAscii();
    }

    public void flag(int index, byte flag) {
        flags[index] |= flag;
        anyFlags |= flag;
    }

    public boolean has(int index, byte flag) {
        return (flags[index] & flag) != 0;
    }

    public void setAbsent(int index) {
        starts[index] = ends[index] = Words.PADDING;
        flag(index, ABSENT);
    }

    public String show(int index) {
        return encoding.show(bytes, starts[index], ends[index]);
    }
}
