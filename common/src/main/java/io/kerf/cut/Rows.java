package io.kerf.cut;

import io.kerf.frame.Records;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The rows that are to be decoded: some of a batch's records or, inside an array, their elements. */
public final class Rows {
    /** What a {@link Source} knows each row by. At the top, that is the record's index. */
    public int[] ids = new int[Records.CAPACITY];
    /** The record that each row belongs to. */
    public int[] records = new int[Records.CAPACITY];

    public int count;

    /** True only if each row's id is its own place, so that loops need not look ids up. */
    boolean dense;

    private int version;

    /** Changes whenever the rows do. */
    public int version() {
        return version;
    }

    public void clear() {
        count = 0;
        dense = false;
        version++;
    }

    public void add(int id, int record) {
        if (count == ids.length) {
            ids = Arrays.copyOf(ids, 2 * count);
            records = Arrays.copyOf(records, 2 * count);
        }
        dense = false;
        ids[count] = id;
        records[count++] = record;
    }

    /** Selects each record of a batch, or each that is not empty. */
    public void select(Records batch, boolean keepsEmpty) {
        clear();
        int kept = 0;
        for (int record = 0; record < batch.count; record++) {
            ids[kept] = records[kept] = record;
            kept += keepsEmpty || !batch.isEmpty(record) ? 1 : 0;
        }
        count = kept;
        dense = kept == batch.count;
    }

    /** Fills an array with each row's value, and returns it. */
    int[] pick(int[] byId, int[] out) {
        for (int row = 0; row < count; row++) {
            out[row] = byId[ids[row]];
        }
        return out;
    }

    /** Keeps the rows whose place in this selection is marked. */
    public void retain(boolean[] keep) {
        int kept = 0;
        for (int row = 0; row < count; row++) {
            ids[kept] = ids[row];
            records[kept] = records[row];
            kept += keep[row] ? 1 : 0;
        }
        dense &= kept == count;
        truncate(kept);
    }

    /** Keeps the rows whose record passes. */
    public void retainRecords(IntPredicate keep) {
        int kept = 0;
        for (int row = 0; row < count; row++) {
            if (keep.test(records[row])) {
                ids[kept] = ids[row];
                records[kept++] = records[row];
            }
        }
        dense &= kept == count;
        truncate(kept);
    }

    public void truncate(long most) {
        if (most < count) {
            count = (int) most;
            version++;
        }
    }
}
