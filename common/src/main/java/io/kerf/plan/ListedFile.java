package io.kerf.plan;

import java.util.List;

/**
 * A file as the planner knows it.
 *
 * @param blocks tile the file in order; none if the file system does not say where its bytes are
 */
public record ListedFile(SourceFile file, List<Block> blocks) {
    public ListedFile(SourceFile file) {
        this(file, List.of());
    }

    /** The folder that holds the file, spelt as its path is. Files of one folder are in one partition. */
    public String folder() {
        return file.path().substring(0, file.path().lastIndexOf('/'));
    }

    public record Block(long start, long end, List<Host> hosts) {}
}
