package io.kerf.cli.infer;

import java.util.ArrayList;
import java.util.List;

/**
 * One way that text might be delimited. Unlike a reader it cuts any text, however ill it fits, so that the fit can be
 * scored. An empty part is not used, and an empty terminator stands for line ends.
 */
record Dialect(String terminator, String separator, String quote, String escape, String comment) {
    /**
     * A record that is neither empty nor a comment.
     *
     * @param line the number of records before it, as {@code skipRows} counts them
     * @param broken whether a reader would refuse its quotes
     */
    record Row(int line, List<String> cells, boolean broken) {}

    static Dialect lines(String terminator) {
        return new Dialect(terminator, "", "", "", "");
    }

    Dialect withComment(String prefix) {
        return new Dialect(terminator, separator, quote, escape, prefix);
    }

    /** Cuts text into rows. Unless it is {@code complete}, its last record is dropped as partial. */
    List<Row> cut(String text, boolean complete) {
        Cursor cursor = new Cursor(text);
        List<Row> rows = new ArrayList<>();
        while (cursor.at < text.length()) {
            Row row = cursor.row();
            if (!row.cells().isEmpty() && (complete || cursor.at < text.length())) {
                rows.add(row);
            }
            cursor.at += cursor.terminatorLength();
            cursor.line++;
        }
        return rows;
    }

    private final class Cursor {
        private final String text;
        private int at;
        private int line;
        private boolean broken;

        Cursor(String text) {
            this.text = text;
        }

        Row row() {
            int first = line;
            List<String> cells = new ArrayList<>();
            broken = false;
            if (sees(comment)) {
                while (!atEnd()) {
                    at++;
                }
            } else if (!atEnd()) {
                do {
                    cells.add(cell());
                } while (!atEnd() && take(separator));
            }
            return new Row(first, cells, broken);
        }

        private String cell() {
            StringBuilder cell = new StringBuilder();
            boolean quoted = take(quote);
            if (quoted) {
                quotation(cell);
            }
            while (!atEnd() && !sees(separator)) {
                broken |= quoted && text.charAt(at) != ' ';
                append(cell);
            }
            return cell.toString();
        }

        private void quotation(StringBuilder cell) {
            while (at < text.length()) {
                if (take(quote) && !sees(quote)) {
                    return;
                }
                line += terminator.isEmpty() && text.charAt(at) == '\n' ? 1 : 0;
                append(cell);
            }
            broken = true;
        }

        private void append(StringBuilder cell) {
            if (at + 1 < text.length() && sees(escape)) {
                at++;
            }
            cell.append(text.charAt(at++));
        }

        private boolean atEnd() {
            return at == text.length() || terminatorLength() > 0;
        }

        /** With the line end after a custom terminator, which readers take to be part of it. */
        int terminatorLength() {
            int end = at + terminator.length();
            if (end >= text.length() || !(terminator.isEmpty() || sees(terminator))) {
                return sees(terminator) ? terminator.length() : 0;
            }
            char next = text.charAt(end);
            return terminator.length() + (next == '\n' ? 1 : next != '\r' ? 0 : text.startsWith("\r\n", end) ? 2 : 1);
        }

        private boolean sees(String token) {
            return !token.isEmpty() && text.startsWith(token, at);
        }

        private boolean take(String token) {
            boolean seen = sees(token);
            at += seen ? token.length() : 0;
            return seen;
        }
    }
}
