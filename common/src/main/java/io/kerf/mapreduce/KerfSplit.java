package io.kerf.mapreduce;

import io.kerf.KerfException;
import io.kerf.plan.Slice;
import io.kerf.plan.Split;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/**
 * Part of one file, or many files. It is a FileSplit because mappers cast their split to one to learn the file's name,
 * and {@link #getPath} follows the record that is being mapped.
 */
public final class KerfSplit extends FileSplit {
    private Split split;
    private boolean reading;
    private @Nullable String file;
    private @Nullable Path path;
    private long start;

    /** For Hadoop, which then calls {@link #readFields}. */
    public KerfSplit() {
        this(new Split(List.of(), List.of()));
    }

    KerfSplit(Split split) {
        this.split = split;
    }

    /** Tells the split that its task has begun, and gives the task's work. */
    List<Slice> begin() {
        reading = true;
        return split.slices();
    }

    void enter(String name, Slice slice) {
        file = name;
        path = null;
        start = slice.start();
    }

    @Override
    public Path getPath() {
        if (file == null && reading && split.slices().size() > 1) {
            // A mapper that asks in setup() would label the records of every file with the first one's name.
            throw new KerfException("This task reads " + split.slices().size() + " files, so it has no one path. Call"
                    + " getPath() in map(), where it names the current record's file.");
        }
        if (path == null) {
            path = new Path(file != null ? file : split.slices().get(0).file().path());
        }
        return path;
    }

    @Override
    public long getStart() {
        return file != null ? start : split.slices().get(0).start();
    }

    /** The bytes of all its files. */
    @Override
    public long getLength() {
        return split.size();
    }

    @Override
    public String[] getLocations() {
        return split.hosts().toArray(String[]::new);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        split.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        split = Split.read(in);
        reading = false;
        file = null;
        path = null;
    }

    @Override
    public String toString() {
        List<Slice> slices = split.slices();
        if (slices.isEmpty()) {
            return "no files";
        }
        Slice first = slices.get(0);
        return first.file().path() + ":" + first.start() + "+" + first.size()
                + (slices.size() > 1 ? " and " + (slices.size() - 1) + " more" : "");
    }
}
