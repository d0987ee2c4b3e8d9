package io.kerf.plan;

import java.io.File;
import java.io.Serializable;

/**
 * A listed file. Tasks trust these facts, and never ask the file system for them again.
 *
 * @param path fully qualified, as Hadoop's {@code Path.toString} spells it (not URL-encoded)
 */
public record SourceFile(String path, long length, long modificationTime) implements Serializable {
    private static final String LOCAL = "file:";

    /** Whether a qualified path is on this machine, where the JDK is several times quicker than Hadoop. */
    public static boolean isLocal(String path) {
        return path.startsWith(LOCAL) && !path.startsWith("//", LOCAL.length());
    }

    /** The file at a path that {@link #isLocal}. */
    public static File onDisk(String path) {
        return new File(path.substring(LOCAL.length()));
    }
}
