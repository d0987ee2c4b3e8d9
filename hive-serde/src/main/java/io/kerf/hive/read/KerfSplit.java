package io.kerf.hive.read;

import static java.util.Objects.requireNonNull;

import io.kerf.hive.table.Packed;
import io.kerf.plan.Slice;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.SplitLocationInfo;
import org.jspecify.annotations.Nullable;

/** Slices of one partition's files. Hive takes only a FileSplit, and finds the partition by its path. */
public final class KerfSplit extends FileSplit {
    private @Nullable Work work;

    /** For {@link #readFields}. */
    public KerfSplit() {}

    public KerfSplit(Work work) {
        this.work = work;
    }

    public Work work() {
        return requireNonNull(work);
    }

    @Override
    public Path getPath() {
        return new Path(first().file().path());
    }

    @Override
    public long getStart() {
        return first().start();
    }

    /** Never 0: Spark drops empty splits, but an empty file is a row of {@code wholefile}. */
    @Override
    public long getLength() {
        return Math.max(1, work().split().size());
    }

    @Override
    public String[] getLocations() {
        return work().split().hosts().toArray(String[]::new);
    }

    @Override
    public SplitLocationInfo @Nullable [] getLocationInfo() {
        return null;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        byte[] bytes = Packed.pack(work());
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        work = Packed.unpack(bytes, Work.class);
    }

    @Override
    public String toString() {
        return getPath() + ":" + getStart() + "+" + getLength();
    }

    private Slice first() {
        return work().split().slices().get(0);
    }
}
