package io.kerf.schema;

import io.kerf.KerfException;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Columns in order. Names ignore case. */
public record Schema(List<Column> columns) implements Serializable {
    public Schema {
        columns = List.copyOf(columns);
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Column column : columns) {
            if (!names.add(column.name())) {
                throw new KerfException("The schema has two columns named " + column.name()
                        + ". Names ignore case: rename one of them.");
            }
        }
    }

    /** Parses SQL such as {@code id INT, amount DECIMAL(9,2)}. */
    public static Schema parse(String ddl) {
        return new DdlParser(ddl).schema();
    }

    /** Parses SQL such as {@code DECIMAL(9,2)}. */
    public static Type parseType(String ddl) {
        return new DdlParser(ddl).onlyType();
    }

    public int size() {
        return columns.size();
    }

    public Column column(int index) {
        return columns.get(index);
    }

    /** The column's index, or -1. */
    public int indexOf(String name) {
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).name().equalsIgnoreCase(name)) {
                return i;
            }
        }
        return -1;
    }

    public List<String> names() {
        return columns.stream().map(Column::name).toList();
    }

    /** The columns that come from the records, which leaves out {@link Lineage}. */
    public Schema data() {
        return new Schema(columns.stream()
                .filter(column -> Lineage.of(column.name()).isEmpty())
                .toList());
    }

    public boolean has(Lineage lineage) {
        return indexOf(lineage.column().name()) >= 0;
    }

    /** The schema in SQL. */
    @Override
    public String toString() {
        return columns.stream().map(Column::toString).collect(Collectors.joining(", "));
    }
}
