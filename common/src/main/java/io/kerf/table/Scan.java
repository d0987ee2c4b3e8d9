package io.kerf.table;

import io.kerf.cut.Fault;
import io.kerf.filter.Filter;
import io.kerf.frame.Window;
import io.kerf.plan.Slice;
import io.kerf.schema.Schema;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What one query reads of a table.
 *
 * @param columns any of the table's columns, in any order, or none; a struct may leave out fields
 * @param filters hints that all hold for a wanted row; they may name columns that are not read
 * @param limit the most rows that one reader gives
 */
public record Scan(Table table, Schema columns, List<Filter> filters, long limit, ZoneId sessionZone)
        implements Serializable {

    /** Every row and column. */
    public static Scan all(Table table, ZoneId sessionZone) {
        return new Scan(table, table.schema(), List.of(), Long.MAX_VALUE, sessionZone);
    }

    /** For a planner: refuses a query that reads what {@link Table#define} let pass only because it might not be read. */
    public void check() {
        if (table.leavesFloatsOpen()) {
            rehearse();
        }
    }

    /** Building the stages, with no file, raises all that they would raise in a task. */
    void rehearse() {
        new RowDecoder(this, TextFormats.records(table.options(), 1, false).records(), null).vectors();
    }

    public BatchReader open(List<Slice> slices, Configuration conf) {
        return open(slices, conf, null, Window.DEFAULT_CHUNK);
    }

    /** Opens a reader that decodes every column, and tells each fault to the listener where it would have failed. */
    public BatchReader open(List<Slice> slices, Configuration conf, Consumer<Fault> listener) {
        return open(slices, conf, listener, Window.DEFAULT_CHUNK);
    }

    /** A decoder of single lines. It refuses a table whose options concern whole files, or drop rows. */
    public RecordDecoder decoder() {
        return new RecordDecoder(this);
    }

    BatchReader open(List<Slice> slices, Configuration conf, @Nullable Consumer<Fault> listener, int chunk) {
        return switch (table.options().format()) {
            case WHOLEFILE -> new WholeFileReader(this, slices, conf);
            case SEQUENCEFILE -> new SequenceReader(this, slices, conf);
            default -> new TextReader(this, slices, conf, listener, chunk);
        };
    }
}
