package io.kerf.table;

import static io.kerf.options.Vocabulary.COPYBOOK;
import static io.kerf.options.Vocabulary.FLOAT_FORMAT;

import io.kerf.KerfException;
import io.kerf.cut.document.DocumentCutter;
import io.kerf.frame.FlatFraming;
import io.kerf.layout.Layout;
import io.kerf.open.Compression;
import io.kerf.options.Options;
import io.kerf.options.Spelling;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Column;
import io.kerf.schema.Lineage;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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
        Options complete = LayoutFile.include(options, conf);
        try {
            Table table = new Table(complete, declared != null ? declared : ownSchema(complete, conf, files));
            table.check();
            return table;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Why one task must read all of this file, if it must. Slices of such a file are still read rightly. */
    public Optional<String> whyNotSplittable(String path) {
        return new Splitting(this, false).whyNot(Compression.access(path));
    }

    private static Schema ownSchema(Options options, Configuration conf, Supplier<List<SourceFile>> files)
            throws IOException {
        return switch (options.format()) {
            case FIXEDWIDTH -> Layout.of(options, null).schema();
            case DELIMITED -> DelimitedSchema.of(options, files.get(), conf);
            case WHOLEFILE -> WholeFileReader.SCHEMA;
            case SEQUENCEFILE -> SequenceReader.schema(options, files.get(), conf);
            case MULTILINE -> DocumentCutter.ownSchema(options);
        };
    }

    private void check() {
        if (schema.data().size() == 0) {
            throw new KerfException("The schema has no column that comes from the records. Declare at least one.");
        }
        schema.columns().forEach(Table::checkLineage);
        checkColumnOptions();
        switch (options.format()) {
            case WHOLEFILE -> WholeFileReader.check(schema.data());
            case SEQUENCEFILE -> SequenceReader.check(schema.data());
            default -> checkText();
        }
    }

    private void checkText() {
        if (schema.has(Lineage.OFFSET) && FlatFraming.isTranscoded(options, FlatFraming.declaredEncoding(options))) {
            throw new KerfException("Text in " + FlatFraming.declaredEncoding(options)
                    + " is decoded before its records are found, so they have no offsets. Remove the column _offset.");
        }
        // A table may have COMP-1 and COMP-2 fields and no floatFormat, as long as no query reads them.
        Table readable = leavesFloatsOpen() ? new Table(options.with(FLOAT_FORMAT, "ibm"), schema) : this;
        Scan.all(readable, ZoneOffset.UTC).rehearse();
    }

    boolean leavesFloatsOpen() {
        return options.has(COPYBOOK) && !options.has(FLOAT_FORMAT);
    }

    private static void checkLineage(Column column) {
        Lineage.of(column.name())
                .filter(lineage -> !lineage.column().type().equals(column.type()))
                .ifPresent(lineage -> {
                    throw new KerfException("Kerf fills the column " + column.name() + ", so declare it as "
                            + lineage.column().type() + ", not " + column.type() + ".");
                });
    }

    private void checkColumnOptions() {
        Set<String> paths = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        schema.data().columns().forEach(column -> addPaths(column.name(), column.type(), paths));
        for (String column : options.columnsWithOptions()) {
            if (!paths.contains(column)) {
                throw new KerfException("An option is set for column." + column + ", but the schema has no such value."
                        + Spelling.suggest(column, paths));
            }
        }
    }

    private static void addPaths(String path, Type type, Set<String> paths) {
        if (type instanceof Type.Struct struct) {
            struct.fields().columns().forEach(field -> addPaths(path + "." + field.name(), field.type(), paths));
        } else if (type instanceof Type.Array array) {
            addPaths(path, array.element(), paths);
        } else {
            paths.add(path);
        }
    }
}
