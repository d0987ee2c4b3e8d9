package io.kerf.cut;

import io.kerf.KerfException;
import io.kerf.frame.Dialect;
import io.kerf.frame.Records;
import io.kerf.options.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The cells of a delimited file's first record.
 *
 * @param text the whole record
 * @param closed whether it ends in a separator, after which stands a last, blank cell
 */
public record Header(String text, List<String> cells, boolean closed) {
    public static Header of(Records one, Dialect dialect) {
        return of(one, new DelimitedFields(dialect, one.encoding));
    }

    static Header of(Records one, DelimitedFields fields) {
        List<String> cells = fields.texts(one).stream().map(String::trim).toList();
        return new Header(one.show(0), cells, cells.size() > 1 && fields.isBlank(one, 0, cells.size() - 1));
    }

    /** A name for each cell, as Spark's csv gives them: {@code _c2} for a blank, and a number after a repeated one. */
    public List<String> names() {
        Map<String, Integer> uses = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        cells.forEach(cell -> uses.merge(cell, 1, Integer::sum));
        List<String> names = new ArrayList<>();
        for (String cell : cells) {
            int index = names.size();
            String name = cell.isEmpty() ? "_c" + index : cell;
            boolean taken = uses.getOrDefault(name, 0) > (cell.isEmpty() ? 0 : 1);
            if (taken) {
                name += index;
                while (uses.containsKey(name)) {
                    name += "_";
                }
                uses.put(name, 1);
            }
            names.add(name);
        }
        return names;
    }

    /** The usual separator that a record of one cell holds, if it holds one. */
    public Optional<String> likelySeparator() {
        return Stream.of(";", "\t", "|", ",")
                .filter(sep -> cells.size() == 1 && text.contains(sep) && text.equals(cells.get(0)))
                .findFirst();
    }

    /** The field of each column. */
    int[] match(List<String> columns, String file) {
        List<String> names = names();
        Map<String, Integer> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = 0; i < names.size(); i++) {
            fields.put(names.get(i), i);
        }
        return columns.stream()
                .mapToInt(column ->
                        Optional.ofNullable(fields.get(column.trim())).orElseThrow(() -> missing(column, names, file)))
                .toArray();
    }

    private KerfException missing(String column, List<String> names, String file) {
        String encoding = text.contains("\uFFFD") ? " Some of its bytes do not decode: set encoding." : "";
        boolean repeated = cells.stream().anyMatch(column::equalsIgnoreCase);
        return KerfException.reading(
                file,
                "its header " + KerfException.quote(text)
                        + (repeated ? " has more than one column " : " has no column ")
                        + column + "." + Spelling.suggest(column, names) + encoding
                        + likelySeparator()
                                .map(sep -> " It holds another separator: set sep=" + KerfException.quote(sep) + ".")
                                .orElse(" If something else separates the fields, set sep.")
                        + " If lines stand above the header, set"
                        + " skipRows. To take columns by position, set skipRows=1 in place of header.");
    }
}
