package io.kerf.layout;

import io.kerf.KerfException;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Sheet.Row;
import io.kerf.options.Format;
import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.options.Spelling;
import io.kerf.options.Vocabulary;
import io.kerf.schema.Lineage;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Parses a layout table: a row for each field, with its name, start and length. */
final class LayoutTable {
    /** Spreadsheets write whole numbers as 6.0 or 6,00 too. Three zeros could be a thousand. */
    private static final Pattern WHOLE = Pattern.compile("([0-9]{1,9})(?:[.,]00?)?");

    private static final List<Option<?>> VALUE_OPTIONS =
            Vocabulary.all().stream().filter(Option::perColumn).toList();

    private final String source;
    private final Row header;
    private final List<Row> rows;
    private final int name;
    private final int start;
    private final int length;
    private final int end;
    private final int type;
    private final int record;
    private final Map<String, Integer> optionColumns = new TreeMap<>();

    private LayoutTable(String source, Sheet sheet) {
        this.source = source;
        header = sheet.header();
        name = column("name", "column");
        start = column("start");
        length = column("length", "width");
        end = column("end");
        type = column("type");
        record = column("record");
        VALUE_OPTIONS.forEach(option -> optionColumns.put(option.name(), column(option.name())));
        rows = sheet.rows().stream()
                .map(this::withWholeType)
                .filter(row -> !(row.cell(name) + row.cell(start) + row.cell(length) + row.cell(end)).isEmpty())
                .filter(row -> !row.cells().equals(header.cells()))
                .toList();
    }

    static Description parse(String source, String text) {
        Sheet sheet = Sheet.parse(
                source,
                text,
                headings -> !Collections.disjoint(headings, Set.of("name", "column"))
                        && headings.contains("start")
                        && !Collections.disjoint(headings, Set.of("length", "width", "end")),
                "name, start and length (or end)");
        LayoutTable table = new LayoutTable(source, sheet);
        table.checkSpelling();
        return table.describe();
    }

    private Description describe() {
        int origin = rows.stream().anyMatch(row -> number(row, start) == 0) ? 0 : 1;
        int pastEnd = origin == 0 && length < 0 && endsAreExclusive() ? 0 : 1;
        List<Item> fields = new ArrayList<>();
        Map<String, List<Row>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        rows.forEach(row -> byName.computeIfAbsent(row.cell(name), unused -> new ArrayList<>())
                .add(row));
        boolean manyFillers = byName.getOrDefault("filler", List.of()).size() > 1;
        int furthest = 0;
        for (Row row : rows) {
            int offset = number(row, start) - origin;
            int size = size(row, origin, pastEnd);
            if (size > Place.FURTHEST - offset) {
                throw fault(row, "the field ends past 1g, which is the longest record.");
            }
            furthest = Math.max(furthest, offset + Math.max(0, size));
            String title = row.cell(name);
            if (title.isEmpty() || (manyFillers && title.equalsIgnoreCase("filler"))) {
                continue;
            }
            checkName(row, byName.getOrDefault(title, List.of()));
            Place place = Place.column(title, offset, size, Presence.only(codes(row)));
            fields.add(new Field(place, type(row), Storage.TEXT, options(row)));
        }
        if (fields.isEmpty()) {
            throw fault(header, "no field follows the header.");
        }
        return new Description(source, fields, furthest, List.of(), Place.RECORD_START);
    }

    private int size(Row row, int origin, int pastEnd) {
        if (row.cell(length).equals("*") || row.cell(end).equals("*")) {
            return Place.OPEN;
        }
        int first = number(row, start);
        boolean byLength = end < 0 || !row.cell(length).isEmpty();
        int size = byLength ? number(row, length) : number(row, end) + pastEnd - first;
        if (size < 1) {
            throw fault(row, "the field would have a length of " + size + ".");
        }
        if (byLength && !row.cell(end).isEmpty()) {
            int last = number(row, end);
            if (last != first + size - 1 && !(origin == 0 && last == first + size)) {
                throw fault(
                        row,
                        "a field of length %d that starts at %d ends at %d, not at %d."
                                .formatted(size, first, first + size - 1, last));
            }
        }
        return size;
    }

    /** Counted from 0, an end is a field's last position in some tables and the next one in others. */
    private boolean endsAreExclusive() {
        Set<Integer> starts = rows.stream().map(row -> number(row, start)).collect(Collectors.toSet());
        List<Row> bounded =
                rows.stream().filter(row -> !row.cell(end).equals("*")).toList();
        boolean exclusive = bounded.stream().allMatch(row -> number(row, end) > number(row, start))
                && bounded.stream().anyMatch(row -> starts.contains(number(row, end)));
        boolean inclusive = bounded.stream()
                .anyMatch(row -> number(row, end) == number(row, start)
                        || (starts.contains(number(row, end) + 1) && !starts.contains(number(row, end))));
        if (exclusive == inclusive) {
            throw fault(
                    header,
                    "starts count from 0, and the rows do not show whether a field includes its end. Give lengths.");
        }
        return exclusive;
    }

    private void checkName(Row row, List<Row> namesakes) {
        if (Lineage.of(row.cell(name)).isPresent()) {
            throw fault(row, "Kerf fills the column " + row.cell(name) + " itself. Rename the field.");
        }
        List<String> codes = codes(row);
        for (Row other : namesakes.subList(0, namesakes.indexOf(row))) {
            if (codes.isEmpty() || codes(other).isEmpty() || !Collections.disjoint(codes, codes(other))) {
                throw fault(
                        row,
                        "line " + other.line() + " has a field named " + other.cell(name) + " too. Rename one, or give"
                                + " them different codes in a column named record.");
            }
        }
    }

    private List<String> codes(Row row) {
        return Arrays.stream(row.cell(record).split("[,;]", -1))
                .map(String::strip)
                .filter(code -> !code.isEmpty())
                .map(LayoutTable::withoutZeroFraction)
                .toList();
    }

    private Type type(Row row) {
        Type parsed;
        try {
            parsed = row.cell(type).isEmpty() ? Type.STRING : Schema.parseType(row.cell(type));
        } catch (KerfException e) {
            throw fault(row, "the type of " + row.cell(name) + " is not SQL. " + e.getMessage());
        }
        if (Type.isNested(parsed)) {
            throw fault(row, "a position holds one value, not " + parsed + ". Arrays and structs need a copybook.");
        }
        return parsed;
    }

    private Map<String, String> options(Row row) {
        Map<String, String> options = new HashMap<>();
        optionColumns.forEach((option, index) -> {
            String cell = row.cell(index);
            if (!cell.isEmpty()) {
                options.put(option, option.equals(Vocabulary.BASE_YEAR.name()) ? withoutZeroFraction(cell) : cell);
            }
        });
        try {
            // One at a time: whether they agree depends on the table's options too.
            options.forEach((option, value) -> new Options(Format.FIXEDWIDTH, Map.of("column.c." + option, value)));
        } catch (KerfException e) {
            throw fault(row, String.valueOf(e.getMessage()).replace("Option column.c.", "option "));
        }
        return options;
    }

    /** Other columns are ignored, so a misspelt one would go unnoticed. Its values tell it from a column of notes. */
    private void checkSpelling() {
        for (Option<?> option : VALUE_OPTIONS) {
            checkSpelling(option.name(), cell -> {
                Object unused = option.parser().apply(cell);
            });
        }
        checkSpelling("type", Schema::parseType);
    }

    private void checkSpelling(String wanted, Consumer<String> parser) {
        if (column(wanted) >= 0) {
            return;
        }
        List<String> headings = header.headings();
        for (int i = 0; i < headings.size(); i++) {
            int index = i;
            String suggestion = Spelling.suggest(headings.get(i), List.of(wanted));
            List<String> cells = rows.stream()
                    .map(row -> row.cell(index))
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            if (!suggestion.isEmpty() && !cells.isEmpty() && parsesAll(cells, parser)) {
                throw fault(
                        header,
                        "the column " + KerfException.quote(header.cell(i)) + " would be ignored." + suggestion
                                + " If not, give it a name that is less alike.");
            }
        }
    }

    private static boolean parsesAll(List<String> cells, Consumer<String> parser) {
        try {
            cells.forEach(parser);
            return true;
        } catch (IllegalArgumentException | KerfException e) {
            return false;
        }
    }

    /** Joins the two cells that the comma of an unquoted DECIMAL(9,2) made. */
    private Row withWholeType(Row row) {
        if (!row.cell(type).matches("[^()]*\\([^()]*") || !row.cell(type + 1).matches("[0-9]+ *\\)")) {
            return row;
        }
        List<String> cells = new ArrayList<>(row.cells());
        cells.set(type, cells.get(type) + "," + cells.remove(type + 1));
        return new Row(row.line(), cells);
    }

    /** The index of the first of these headings that the table has, or -1. */
    private int column(String... names) {
        List<String> headings = header.headings();
        for (String wanted : names) {
            int[] found = IntStream.range(0, headings.size())
                    .filter(i -> headings.get(i).equalsIgnoreCase(wanted))
                    .toArray();
            if (found.length > 1) {
                throw fault(header, "two columns are named " + wanted + ".");
            } else if (found.length == 1) {
                return found[0];
            }
        }
        return -1;
    }

    private int number(Row row, int column) {
        Matcher number = WHOLE.matcher(row.cell(column));
        if (!number.matches()) {
            throw fault(
                    row,
                    "the " + header.headings().get(column) + " of " + KerfException.quote(row.cell(name)) + " is "
                            + KerfException.quote(row.cell(column)) + ", which is not a whole number.");
        }
        return Integer.parseInt(number.group(1));
    }

    private static String withoutZeroFraction(String cell) {
        Matcher number = WHOLE.matcher(cell);
        return number.matches() ? number.group(1) : cell;
    }

    private KerfException fault(Row row, String reason) {
        return Sheet.fault(source, row.line(), reason);
    }
}
