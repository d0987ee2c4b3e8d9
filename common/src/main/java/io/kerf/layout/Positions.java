package io.kerf.layout;

import io.kerf.KerfException;
import io.kerf.layout.Item.Field;
import io.kerf.schema.Column;
import io.kerf.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lays out a schema's columns by the options {@code widths} and {@code positions}. */
final class Positions {
    private static final Pattern RANGE = Pattern.compile("([0-9]{1,9}) *(?:(-) *([0-9]{1,9})?)?");

    private Positions() {}

    static Description ofWidths(List<String> widths, List<Column> columns) {
        checkCount("widths", widths, columns);
        List<Item> fields = new ArrayList<>();
        int offset = 0;
        for (int i = 0; i < widths.size(); i++) {
            String width = widths.get(i);
            if (!width.matches("[0-9]{1,9}") || Integer.parseInt(width) == 0) {
                throw bad("widths", width, columns.get(i), "a whole number from 1. For ranges, set positions instead");
            }
            int length = Integer.parseInt(width);
            if (length > Place.FURTHEST - offset) {
                throw bad("widths", width, columns.get(i), "widths that add up to less than 1g");
            }
            fields.add(field(columns.get(i), offset, length));
            offset += length;
        }
        return Description.flat("the table", fields);
    }

    static Description ofRanges(List<String> ranges, List<Column> columns) {
        checkCount("positions", ranges, columns);
        List<Item> fields = new ArrayList<>();
        for (int i = 0; i < ranges.size(); i++) {
            Column column = columns.get(i);
            Matcher range = RANGE.matcher(ranges.get(i));
            if (!range.matches()) {
                throw bad("positions", ranges.get(i), column, "a first and a last position, such as 7-26, or 27-");
            }
            int first = Integer.parseInt(range.group(1));
            int last = range.group(3) == null ? first : Integer.parseInt(range.group(3));
            if (first == 0) {
                throw bad("positions", ranges.get(i), column, "positions that count from 1 and include their end");
            } else if (last < first) {
                throw bad("positions", ranges.get(i), column, "a last position that is not before the first");
            }
            boolean open = range.group(2) != null && range.group(3) == null;
            fields.add(field(column, first - 1, open ? Place.OPEN : last - first + 1));
        }
        return Description.flat("the table", fields);
    }

    private static Field field(Column column, int offset, int length) {
        if (Type.isNested(column.type())) {
            throw new KerfException("Column " + column.name() + " is " + column.type()
                    + ", but a position holds one value. Arrays and structs need a copybook.");
        }
        return new Field(
                Place.column(column.name(), offset, length, Presence.ALWAYS), column.type(), Storage.TEXT, Map.of());
    }

    private static void checkCount(String option, List<String> entries, List<Column> columns) {
        if (entries.size() != columns.size()) {
            String detail = entries.size() < columns.size()
                    ? "Column " + columns.get(entries.size()).name() + " is the first without one."
                    : "To leave part of the record unread, give positions for the columns that you want.";
            throw new KerfException("Option %s has %d %s, but the schema has %d %s. %s"
                    .formatted(
                            option,
                            entries.size(),
                            entries.size() == 1 ? "entry" : "entries",
                            columns.size(),
                            columns.size() == 1 ? "column" : "columns",
                            detail));
        }
    }

    private static KerfException bad(String option, String entry, Column column, String expected) {
        return new KerfException("Option " + option + " cannot have " + KerfException.quote(entry) + " for column "
                + column.name() + ": expected " + expected + ".");
    }
}
