package io.kerf.plan;

import java.util.List;

/** What a table's format tells the packer about where its files may be cut. */
public interface Cuts {
    boolean splittable(SourceFile file);

    /**
     * Slices that tile a splittable file, each to be one task, for a format that must read ahead to find its cuts.
     * It is called for large files, and with {@code recordsPerSplit} for all.
     *
     * @param size the bytes that a slice should have
     * @return none, to have the file cut at any offsets
     */
    default List<Slice> exactSlices(SourceFile file, long size) {
        return List.of();
    }
}
