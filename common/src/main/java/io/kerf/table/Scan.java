package io.kerf.table;

import io.kerf.filter.Filter;
import io.kerf.plan.Slice;
import io.kerf.schema.Schema;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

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

    public BatchReader open(List<Slice> slices, Configuration conf) {
        throw new UnsupportedOperationException();
    }
}
