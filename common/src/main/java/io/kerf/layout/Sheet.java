package io.kerf.layout;

import io.kerf.KerfException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table as a spreadsheet exports it: a header, and the rows under it. Its separator is the one that finds a header. */
record Sheet(Row header, List<Row> rows) {
    private static final Pattern SEP_LINE = Pattern.compile("\"?sep=([^\"\\r\\n])", Pattern.CASE_INSENSITIVE);

    /** Cells without their outer blanks, and the line on which they start. */
    record Row(long line, List<String> cells) {
        /** Empty if the row or the table has no such column. */
        String cell(int index) {
            return index >= 0 && index < cells.size() ? cells.get(index) : "";
        }

        /** The cells as headings, in which letter case, blanks and underscores mean nothing. */
        List<String> headings() {
            return cells.stream()
                    .map(cell -> cell.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", ""))
                    .toList();
        }
    }

    /** @param expected describes the header, for the message if there is none */
    static Sheet parse(String source, String text, Predicate<List<String>> isHeader, String expected) {
        if (text.startsWith("PK\3\4")) {
            throw KerfException.reading(source, "it is a workbook or another zip file. Export it as CSV.");
        }
        String body = text.replaceAll("^\uFEFF|\\x1A$", "");
        Matcher announced = SEP_LINE.matcher(body);
        for (char separator : ((announced.lookingAt() ? announced.group(1) : "") + ",;\t|").toCharArray()) {
            List<Row> rows = new ArrayList<>();
            long unclosed = read(body, separator, rows);
            for (int i = 0; i < rows.size(); i++) {
                if (isHeader.test(rows.get(i).headings())) {
                    if (unclosed > 0) {
                        throw fault(source, unclosed, "a quote is never closed.");
                    }
                    return new Sheet(rows.get(i), rows.subList(i + 1, rows.size()));
                }
            }
        }
        String first = body.strip().lines().findFirst().orElse("");
        throw KerfException.reading(
                source, "no row names the columns " + expected + ". The first is " + KerfException.quote(first) + ".");
    }

    static KerfException fault(String source, long line, String reason) {
        return KerfException.reading(source + " at line " + line, reason);
    }

    /** Returns the line of a row whose quote is never closed, or 0. */
    private static long read(String text, char separator, List<Row> rows) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setTrailingData(true)
                .setIgnoreSurroundingSpaces(separator != '\t')
                .get();
        long line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                rows.add(new Row(
                        line,
                        record.stream()
                                .map(cell -> cell.replace('\u00A0', ' ').strip())
                                .toList()));
                line = parser.getCurrentLineNumber() + 1;
            }
            return 0;
        } catch (IOException | UncheckedIOException e) {
            return line;
        }
    }
}
