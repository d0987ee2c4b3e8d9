package io.kerf.plan;

import java.io.Serializable;

/**
 * The part of a file from the cut at {@code start} to the cut at {@code end}. Slices that tile a file give each of its
 * records once, wherever they are cut.
 *
 * @param exact false for any offsets in the file as stored; true for offsets in its uncompressed bytes that the planner
 *     has proved to lie between records, where an end of Long.MAX_VALUE is the end of the file
 */
public record Slice(SourceFile file, long start, long end, boolean exact) implements Serializable {
    public Slice(SourceFile file, long start, long end) {
        this(file, start, end, false);
    }

    public static Slice whole(SourceFile file) {
        return new Slice(file, 0, file.length());
    }

    /** Roughly the stored bytes that it covers. */
    public long size() {
        return Math.max(0, Math.min(end, file.length()) - start);
    }
}
