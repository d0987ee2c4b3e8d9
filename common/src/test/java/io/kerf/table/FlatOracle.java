package io.kerf.table;

import static io.kerf.options.Vocabulary.COMMENT;
import static io.kerf.options.Vocabulary.EMPTY_ROWS;
import static io.kerf.options.Vocabulary.ESCAPE;
import static io.kerf.options.Vocabulary.HEADER;
import static io.kerf.options.Vocabulary.LINE_SEP;
import static io.kerf.options.Vocabulary.POSITIONS;
import static io.kerf.options.Vocabulary.QUOTE;
import static io.kerf.options.Vocabulary.SEP;
import static io.kerf.options.Vocabulary.SKIP_FOOTER;
import static io.kerf.options.Vocabulary.SKIP_ROWS;

import io.kerf.options.Choices.EmptyRows;
import io.kerf.options.Format;
import io.kerf.options.Options;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads decoded text once, left to right, a character at a time. It shares no code with the readers. */
final class FlatOracle {
    /** @param fields an empty one that had no quotes is null */
    record Line(int start, String text, List<String> fields) {}

    private static final class Fatal extends Exception {
        private static final long serialVersionUID = 1L;
    }

    private final String text;
    private final Options options;
    private final Charset charset;
    private final String lineSep;
    private final String sep;
    private final String quote;
    private final String escape;
    private boolean loneCr = true;
    private boolean takesLineEnd;
    private boolean sawTerminator;
    private int at;

    private FlatOracle(String text, Options options, Charset charset) {
        this.text = text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text;
        this.options = options;
        this.charset = charset;
        lineSep = options.find(LINE_SEP).orElse(null);
        sep = options.format() == Format.DELIMITED ? options.get(SEP) : "";
        quote = sep.isEmpty() ? "" : options.get(QUOTE);
        escape = options.get(ESCAPE);
    }

    /** The data records, with the empty ones among them; or nothing if the file must fail. */
    static Optional<List<Line>> lines(String text, Options options, Charset charset) {
        try {
            return Optional.of(new FlatOracle(text, options, charset).lines());
        } catch (Fatal e) {
            return Optional.empty();
        }
    }

    private List<Line> lines() throws Fatal {
        for (int i = 0; i < options.get(SKIP_ROWS); i++) {
            next(true);
        }
        if (options.get(HEADER)) {
            for (Line line = next(false);
                    line != null && line.text.replace(" ", "").isEmpty(); ) {
                line = next(false);
            }
        }
        List<Line> lines = new ArrayList<>();
        int footer = options.get(SKIP_FOOTER);
        int wellFormed = Integer.MAX_VALUE;
        while (true) {
            int start = at;
            Line line;
            try {
                line = next(lines.size() >= wellFormed);
            } catch (Fatal e) {
                if (lines.size() >= wellFormed) {
                    throw e;
                }
                wellFormed = lines.size();
                at = start;
                continue;
            }
            if (line == null) {
                break;
            }
            lines.add(line);
        }
        while (!lines.isEmpty() && lines.getLast().text.isEmpty()) {
            lines.removeLast();
        }
        int data = Math.max(0, lines.size() - footer);
        if (data > wellFormed) {
            throw new Fatal();
        }
        List<Line> filled =
                lines.stream().limit(data).filter(line -> !line.text.isEmpty()).toList();
        boolean sheetLike = (lineSep == null || lineSep.equals("\r\n")) && sep.length() < 2;
        if (sheetLike
                && !options.has(EMPTY_ROWS)
                && !filled.isEmpty()
                && isBare(filled.getLast().text)
                && !isStray(filled.getLast().text, options)) {
            throw new Fatal();
        }
        return lines.subList(0, data);
    }

    /** Whether a line of a table with positions is blanks that do not reach the last field, which is open. */
    static boolean isStray(String record, Options options) {
        return options.has(POSITIONS)
                && !options.has(EMPTY_ROWS)
                && record.matches(" *")
                && record.length()
                        < Integer.parseInt(options.values().get("positions").replaceAll(".*,|-$", "")) - 1;
    }

    private boolean isBare(String record) {
        return record.replace(options.format() == Format.DELIMITED ? sep : " ", "")
                .isEmpty();
    }

    private Line next(boolean skipped) throws Fatal {
        while (at < text.length()) {
            boolean comment = is(options.get(COMMENT));
            int start = at;
            List<String> fields = new ArrayList<>();
            do {
                fields.add(field(skipped || comment));
            } while (terminator(at) == 0 && accept(sep));
            String record = text.substring(start, at);
            if (record.getBytes(charset).length > options.maxRecordSize()) {
                throw new Fatal();
            }
            boolean debris = at == text.length() && record.matches("[\r\n]*");
            passTerminator();
            if (!comment && !debris) {
                boolean skips = options.find(EMPTY_ROWS).orElse(null) == EmptyRows.SKIP;
                return new Line(start, skips && isBare(record) ? "" : record, fields);
            }
        }
        return null;
    }

    private String field(boolean skipped) throws Fatal {
        StringBuilder value = new StringBuilder();
        if (!skipped && terminator(at) == 0 && accept(quote)) {
            while (!accept(quote) || is(quote)) {
                if (at == text.length()) {
                    throw new Fatal();
                }
                character(value, true);
            }
            while (!endsField(false)) {
                if (!accept(" ")) {
                    throw new Fatal();
                }
            }
            return value.toString();
        }
        while (!endsField(skipped)) {
            character(value, !skipped);
        }
        return value.isEmpty() ? null : value.toString();
    }

    private void character(StringBuilder value, boolean escapes) {
        int length = 1;
        if (escapes && at + 1 < text.length() && accept(escape) && lineSep == null && is("\r\n")) {
            length = 2;
        }
        value.append(text, at, at + length);
        at += length;
    }

    private boolean endsField(boolean skipped) {
        boolean separator = !skipped && is(sep);
        for (int i = 1; i < sep.length(); i++) {
            separator &= terminator(at + i) == 0;
        }
        return at == text.length() || terminator(at) > 0 || separator;
    }

    private int terminator(int index) {
        if (lineSep != null) {
            return text.startsWith(lineSep, index) ? lineSep.length() : 0;
        }
        return text.startsWith("\r\n", index)
                ? 2
                : text.startsWith("\n", index) || (loneCr && text.startsWith("\r", index)) ? 1 : 0;
    }

    private void passTerminator() {
        int length = terminator(at);
        if (length > 0 && !sawTerminator) {
            sawTerminator = true;
            loneCr = options.format() == Format.DELIMITED || (length == 1 && is("\r"));
            takesLineEnd = lineSep != null
                    && !lineSep.matches("(?s).*[\r\n].*")
                    && text.substring(at + length).matches("(?s)[\r\n].*");
        }
        at += length;
        if (takesLineEnd) {
            at += is("\r\n") ? 2 : is("\n") || is("\r") ? 1 : 0;
        }
    }

    private boolean is(String token) {
        return !token.isEmpty() && text.startsWith(token, at);
    }

    private boolean accept(String token) {
        boolean found = is(token);
        at += found ? token.length() : 0;
        return found;
    }
}
