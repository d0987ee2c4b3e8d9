package io.kerf.typed;

import io.kerf.cut.Faults;
import io.kerf.cut.FixedWidthCutter;
import io.kerf.cut.RecordTypes;
import io.kerf.cut.Rows;
import io.kerf.cut.Source;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.layout.Layout;
import io.kerf.options.Options;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import io.kerf.vector.Vector;
import java.util.Arrays;
import java.util.List;

/**
 * The column of one code in {@code parents}. A parent may have left the read buffer long ago, so those that a batch
 * needs are copied into a batch of their own, which has its own cutter. An empty record there stands for no parent.
 */
final class Parent implements Source.Group {
    private static final int NOT_COPIED = -1;

    private final int type;
    private final Records children;
    private final RecordTypes childTypes;
    private final Faults childFaults;

    private final Scratch bytes = new Scratch();
    private final Records copies = new Records(new Window(1, 0));
    private final Faults copyFaults = new Faults(copies, false, true, null);
    private final FixedWidthCutter cutter;
    private final Source.Group whole;
    private final long[] offsets = new long[Records.CAPACITY];
    private final int[] copyOf = new int[Records.CAPACITY];
    private final Rows rows = new Rows();

    /** The latest parent, between batches. */
    private final Scratch latest = new Scratch();

    private long latestOffset;

    Parent(
            String column,
            String code,
            Options options,
            Layout layout,
            Records children,
            RecordTypes childTypes,
            Faults childFaults) {
        this.children = children;
        this.childTypes = childTypes;
        this.childFaults = childFaults;
        type = childTypes.number(code);
        RecordTypes types = new RecordTypes(childTypes);
        Arrays.fill(types.of, type);
        cutter = new FixedWidthCutter(options, layout, copies, copyFaults, types, List.of(code));
        whole = (Source.Group) cutter.source(column);
    }

    void begin(String file, Encoding encoding) {
        latest.clear();
        copies.encoding = encoding;
        cutter.begin(file, encoding);
    }

    void first(Records one) {
        cutter.first(one);
    }

    /**
     * @param all the batch's records, with their types
     * @param kept by record
     */
    void follow(Rows all, boolean[] kept) {
        bytes.clear();
        copies.clear();
        int parent = -1;
        int copy = NOT_COPIED;
        for (int row = 0; row < all.count; row++) {
            int record = all.ids[row];
            if (kept[record]) {
                copy = copy == NOT_COPIED ? copy(parent) : copy;
                copyOf[record] = copy;
            }
            if (childTypes.of[record] == type) {
                parent = record;
                copy = NOT_COPIED;
            }
        }
        if (parent >= 0) {
            latest.clear();
            latest.append(children.window.bytes, children.starts[parent], children.ends[parent]);
            latestOffset = children.offset(parent);
        }
        copies.window.bytes = bytes.bytes;
        copyFaults.clear();
        rows.select(copies, true);
        cutter.inspect(rows);
        for (int row = 0; copyFaults.any() && row < all.count; row++) {
            int child = all.ids[row];
            if (kept[child] && copyFaults.isMalformed(copyOf[child])) {
                childFaults.report(
                        child,
                        () -> "in its parent at byte " + offsets[copyOf[child]] + ", "
                                + copyFaults.reason(copyOf[child]));
            }
        }
    }

    @Override
    public Source field(String name) {
        return whole.field(name);
    }

    @Override
    public Rows open(Rows childRows, Vector.Structs out) {
        rows.clear();
        for (int row = 0; row < childRows.count; row++) {
            int copy = copyOf[childRows.ids[row]];
            rows.add(copy, childRows.ids[row]);
            if (copies.isEmpty(copy)) {
                out.setNull(row);
            }
        }
        return rows;
    }

    @Override
    public String origin(int record) {
        return " The parent is at byte " + offsets[copyOf[record]] + ".";
    }

    /** @param parent a record of this batch, or -1 for the latest before it */
    private int copy(int parent) {
        int start = bytes.end;
        if (parent < 0) {
            bytes.append(latest.bytes, Words.PADDING, latest.end);
        } else {
            bytes.append(children.window.bytes, children.starts[parent], children.ends[parent]);
        }
        offsets[copies.count] = parent < 0 ? latestOffset : children.offset(parent);
        copies.add(start, bytes.end);
        return copies.count - 1;
    }
}
