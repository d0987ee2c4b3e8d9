package io.kerf.table;

import io.kerf.options.Options;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Schema;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Checked options with the schema that they read. It needs no other file: a task can rebuild it from {@code
 * options().values()} and the schema.
 */
public record Table(Options options, Schema schema) implements Serializable {
    /**
     * Reads the layout or copybook, works out the schema if none is declared, and checks the two against each other.
     *
     * @param files called only if the schema must come from the data
     */
    public static Table define(
            Options options, @Nullable Schema declared, Configuration conf, Supplier<List<SourceFile>> files) {
        throw new UnsupportedOperationException();
    }

    /** Why one task must read all of this file, if it must. Slices of such a file are still read rightly. */
    public Optional<String> whyNotSplittable(String path) {
        throw new UnsupportedOperationException();
    }
}
