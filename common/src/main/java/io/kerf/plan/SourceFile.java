package io.kerf.plan;

import java.io.Serializable;

/**
 * A listed file. Tasks trust these facts, and never ask the file system for them again.
 *
 * @param path fully qualified, as Hadoop's {@code Path.toString} spells it (not URL-encoded)
 */
public record SourceFile(String path, long length, long modificationTime) implements Serializable {}
