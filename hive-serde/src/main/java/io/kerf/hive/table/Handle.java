package io.kerf.hive.table;

import java.io.DataInput;
import java.io.DataOutput;
import org.apache.hadoop.io.Writable;

/** A reference that passes between a SerDe and its file format. It is Writable only because Hive's interfaces are. */
public abstract class Handle implements Writable {
    protected Handle() {}

    @Override
    public final void write(DataOutput out) {
        throw new UnsupportedOperationException("A Kerf row cannot leave its task.");
    }

    @Override
    public final void readFields(DataInput in) {
        throw new UnsupportedOperationException("A Kerf row cannot leave its task.");
    }
}
