package io.kerf.cli.print;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A ruled table that fits the screen, measured anew for each page of rows. Only text is ever cut short. If that is not
 * enough, each row becomes a list of its columns.
 */
final class TablePrinter implements RowPrinter {
    private static final int PAGE_ROWS = 1000;
    private static final int NARROWEST_TEXT = 12;
    private static final int LONGEST_CELL = 2000;

    private record Cell(String text, boolean number, boolean cuttable) {
        static Cell of(@Nullable Object value) {
            String text = value == null ? "NULL" : Cells.text(value);
            boolean cuttable = value instanceof String || text.length() > 48;
            return new Cell(Text.visible(Text.cut(text, LONGEST_CELL)), value instanceof Number, cuttable);
        }
    }

    private final Screen screen;
    private final List<String> columns;
    private final List<List<Cell>> page = new ArrayList<>();
    private long printed;

    TablePrinter(Screen screen, List<String> columns) {
        this.screen = screen;
        this.columns = columns.stream().map(Text::visible).toList();
    }

    @Override
    public void row(List<@Nullable Object> values) {
        page.add(values.stream().map(Cell::of).toList());
        if (page.size() == PAGE_ROWS) {
            printPage();
        }
    }

    @Override
    public void finish() {
        if (printed == 0 || !page.isEmpty()) {
            printPage();
        }
        screen.println(Text.count(printed, "row"));
    }

    @Override
    public void close() {
        if (!page.isEmpty()) {
            printPage();
        }
    }

    private void printPage() {
        int[] widths = widths();
        String text = fits(widths) ? grid(widths) : list();
        printed += page.size();
        page.clear();
        screen.println(text);
    }

    /** Each column's widest cell, less what the widest columns of text must give up. */
    private int[] widths() {
        int[] widths = columns.stream().mapToInt(Text::width).toArray();
        int[] least = Arrays.stream(widths)
                .map(width -> Math.min(width, NARROWEST_TEXT))
                .toArray();
        for (List<Cell> row : page) {
            for (int i = 0; i < widths.length; i++) {
                int width = Text.width(row.get(i).text());
                widths[i] = Math.max(widths[i], width);
                least[i] = Math.max(least[i], row.get(i).cuttable() ? Math.min(width, NARROWEST_TEXT) : width);
            }
        }
        for (int cap = screen.width(); cap >= NARROWEST_TEXT && !fits(widths); cap--) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(least[i], Math.min(widths[i], cap));
            }
        }
        return widths;
    }

    private boolean fits(int[] widths) {
        return Arrays.stream(widths).sum() + 3 * widths.length + 1 <= screen.width();
    }

    private String grid(int[] widths) {
        List<Cell> names = IntStream.range(0, widths.length)
                .mapToObj(i -> new Cell(
                        columns.get(i), page.stream().anyMatch(row -> row.get(i).number()), true))
                .toList();
        StringJoiner lines = new StringJoiner("\n");
        lines.add(rule("┌─", "─┬─", "─┐", widths)).add(line(names, names, widths));
        lines.add(rule("├─", "─┼─", "─┤", widths));
        page.forEach(row -> lines.add(line(row, names, widths)));
        return lines.add(rule("└─", "─┴─", "─┘", widths)).toString();
    }

    private static String rule(String left, String middle, String right, int[] widths) {
        StringJoiner line = new StringJoiner(middle, left, right);
        Arrays.stream(widths).forEach(width -> line.add("─".repeat(width)));
        return line.toString();
    }

    private static String line(List<Cell> cells, List<Cell> names, int[] widths) {
        StringJoiner line = new StringJoiner(" │ ", "│ ", " │");
        for (int i = 0; i < widths.length; i++) {
            String text = Text.cut(cells.get(i).text(), widths[i]);
            line.add(names.get(i).number() ? Text.padLeft(text, widths[i]) : Text.padRight(text, widths[i]));
        }
        return line.toString();
    }

    private String list() {
        if (page.isEmpty()) {
            return String.join("\n", Text.wrap(String.join(", ", columns), screen.width()));
        }
        int nameWidth = Math.min(columns.stream().mapToInt(Text::width).max().orElse(0), screen.width() / 2);
        StringJoiner lines = new StringJoiner("\n");
        for (int row = 0; row < page.size(); row++) {
            String title = "─ row " + (printed + row + 1) + " ";
            lines.add(title + "─".repeat(Math.max(0, screen.width() - title.length())));
            for (int i = 0; i < columns.size(); i++) {
                String name = Text.cut(columns.get(i), nameWidth);
                for (String part : Text.wrap(page.get(row).get(i).text(), screen.width() - nameWidth - 3)) {
                    lines.add(Text.padRight(name, nameWidth) + " │ " + part);
                    name = "";
                }
            }
        }
        return lines.toString();
    }
}
