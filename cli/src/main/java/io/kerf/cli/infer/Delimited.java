package io.kerf.cli.infer;

import io.kerf.cli.infer.Dialect.Row;
import io.kerf.cli.print.Text;
import io.kerf.options.Format;
import io.kerf.options.Vocabulary;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Works out the rows to skip, the header and the columns of text in a known dialect. */
final class Delimited {
    private static final int LONGEST_PREAMBLE = 30;
    private static final int LONGEST_FOOTER = 3;
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_ .#%()/-]{0,40}");
    private static final Pattern VALUE = Pattern.compile("[-+(]?[0-9][-0-9.,:/ T]*\\)?");

    private Delimited() {}

    static Proposal propose(Dialect dialect, String text, boolean complete, Draft draft) {
        List<Row> cut = dialect.cut(text, complete);
        // Only a spreadsheet leaves rows of separators below its data, and it writes no unusual marks.
        boolean ofSpreadsheet =
                dialect.terminator().isEmpty() && dialect.separator().length() == 1;
        Predicate<Row> bare = row -> ofSpreadsheet && row.cells().stream().allMatch(String::isEmpty);
        List<Row> all = Grid.withoutLast(cut, bare);
        int usual = Math.max(1, Dialects.width(all));
        List<Row> body = body(all, usual, complete);
        describe(dialect, draft);
        List<List<String>> rows = body.stream().map(Row::cells).toList();
        if (rows.isEmpty()) {
            return draft.finish(Format.DELIMITED, draft.columns(List.of("value"), rows, false));
        }
        if (all.size() < cut.size() || bare.test(body.getLast())) {
            draft.skipEmptyRows();
        }
        int width = rows.stream().mapToInt(List::size).max().orElseThrow();
        if (width > 2
                && rows.stream()
                        .allMatch(row -> row.size() == usual && row.getLast().isEmpty())) {
            // Records end in a closing separator, which readers allow.
            width--;
        }
        boolean header = hasHeader(rows, draft);
        List<String> names =
                width == 1 && !header ? List.of("value") : Grid.names(header ? rows.getFirst() : List.of(), width);
        List<List<String>> data = rows.subList(header ? 1 : 0, rows.size());
        skip(all, body, header, names, draft);
        if (data.stream().anyMatch(row -> row.size() < names.size())) {
            draft.set(Vocabulary.MISSING_FIELDS, "null");
            draft.doubt("Records have different numbers of fields. missingFields=null fills the short ones; without"
                    + " it, kerf check lists them.");
        }
        List<String> cells = data.stream().limit(100).flatMap(List::stream).toList();
        if (width > 1 && Grid.share(cells, cell -> cell.startsWith(" ") || cell.endsWith(" ")) > 0.3) {
            draft.set(Vocabulary.TRIM, "both");
        }
        return draft.finish(
                Format.DELIMITED, draft.columns(names, data, dialect.separator().equals(";")));
    }

    private static void describe(Dialect dialect, Draft draft) {
        draft.setToken(Vocabulary.SEP, dialect.separator());
        if (!dialect.terminator().isEmpty()) {
            draft.setToken(Vocabulary.LINE_SEP, dialect.terminator());
        }
        if (!dialect.separator().isEmpty() && !dialect.quote().equals("\"")) {
            draft.setToken(Vocabulary.QUOTE, dialect.quote());
        }
        if (!dialect.escape().isEmpty()) {
            draft.setToken(Vocabulary.ESCAPE, dialect.escape());
        }
        if (!dialect.comment().isEmpty()) {
            draft.setToken(Vocabulary.COMMENT, dialect.comment());
        }
    }

    /** The rows of the table itself, header included: without the titles above it and the totals below. */
    static List<Row> body(List<Row> rows, int width, boolean complete) {
        if (width < 2) {
            return rows;
        }
        int start = 0;
        while (start < Math.min(LONGEST_PREAMBLE, rows.size() - 1) && isTitle(rows.get(start), width)) {
            start++;
        }
        int end = rows.size();
        while (complete && end > start + 1 && rows.get(end - 1).cells().size() <= width / 2) {
            end--;
        }
        boolean regular =
                Grid.share(rows.subList(start, end), row -> row.cells().size() == width) >= 0.9;
        if (!regular) {
            // Among rows of all lengths, only one with no separator at all stands out.
            start = (int) rows.stream()
                    .limit(start)
                    .takeWhile(row -> row.cells().size() == 1)
                    .count();
        }
        return rows.subList(
                start, regular && rows.size() - end <= Math.min(LONGEST_FOOTER, (end - start) / 2) ? end : rows.size());
    }

    /** A spreadsheet pads its titles with separators, and Excel may write a line such as {@code sep=;}. */
    private static boolean isTitle(Row row, int width) {
        List<String> cells = row.cells();
        long filled = cells.stream().filter(cell -> !cell.isBlank()).count();
        return cells.size() <= (width + 1) / 2
                || filled == 0
                || (filled == 1 && width > 2 && !VALUE.matcher(cells.getFirst()).matches())
                || cells.getFirst().equalsIgnoreCase("sep=");
    }

    private static boolean hasHeader(List<List<String>> rows, Draft draft) {
        List<String> first = rows.getFirst().stream().map(String::trim).toList();
        List<List<String>> rest = rows.subList(1, Math.min(rows.size(), 200));
        int forHeader = 0;
        int against = 0;
        for (int i = 0; i < first.size(); i++) {
            List<String> column = Grid.column(rest, i).stream()
                    .map(String::trim)
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            String top = first.get(i);
            if (top.isEmpty()) {
                continue;
            }
            String stem = top.replaceAll("[0-9]+", "0");
            if (VALUE.matcher(top).matches()
                    || column.stream()
                            .anyMatch(cell -> cell.replaceAll("[0-9]+", "0").equals(stem))) {
                // Years head the columns of many a spreadsheet.
                against += top.matches("(19|20)[0-9]{2}") && i > 0 && !column.contains(top) ? 0 : 1;
            } else if (Grid.share(column, VALUE.asMatchPredicate()) >= 0.7
                    && (first.size() > 1 || NAME.matcher(top).matches())) {
                forHeader++;
            }
        }
        if (forHeader > against && rest.size() == 1) {
            draft.doubt(
                    "The first row is taken for a header, on the evidence of only one other. If it is data, drop header and name the columns yourself.");
        }
        if (forHeader != against || rest.isEmpty() || forHeader > 0) {
            return forHeader > against;
        }
        boolean header = first.size() > 1
                && first.stream().distinct().count() == first.size()
                && Grid.share(first, NAME.asMatchPredicate()) >= 0.8;
        draft.doubt(
                header
                        ? "The first row is taken for a header, but it is much like the others. If it is data, drop"
                                + " header and name the columns yourself."
                        : "The first row is taken for data. If it is a header, set header=true and use its names.");
        return header;
    }

    private static void skip(List<Row> all, List<Row> body, boolean header, List<String> names, Draft draft) {
        List<String> cells = body.getFirst().cells();
        boolean byName = header
                && cells.size() >= names.size()
                && IntStream.range(0, names.size())
                        .allMatch(i -> names.get(i).equals(cells.get(i).trim()));
        boolean titled = all.getFirst().line() < body.getFirst().line();
        if (header && !byName) {
            draft.set(Vocabulary.SKIP_ROWS, body.get(1).line());
            draft.doubt("Some of the header's names are missing, repeated or not valid in every engine. So the"
                    + " columns are renamed and taken by position, and skipRows passes over the header.");
        } else if (titled) {
            draft.set(Vocabulary.SKIP_ROWS, body.getFirst().line());
        }
        if (titled) {
            draft.doubt("The table seems to start after "
                    + Text.count(body.getFirst().line(), "line") + ". If that loses data, lower skipRows.");
        }
        if (byName) {
            draft.set(Vocabulary.HEADER, true);
        }
        int footer = all.size() - 1 - all.lastIndexOf(body.getLast());
        if (footer > 0) {
            int lines = all.getLast().line() - all.get(all.size() - footer).line() + 1;
            draft.set(Vocabulary.SKIP_FOOTER, lines);
            draft.doubt("The file seems to end in a footer of " + Text.count(lines, "line")
                    + ". If that is data, drop skipFooter.");
        }
    }
}
