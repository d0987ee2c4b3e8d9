package io.kerf.cli.infer;

import io.kerf.cli.infer.Dialect.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tries the separators, terminators and quotes that a text holds, to find those that make the most regular table. */
final class Dialects {
    private static final int TRIAL_CHARS = 8 << 10;
    private static final int TRIAL_LINES = 30;
    private static final int MOST_MARKS = 4;
    /** The titles and totals that a table may have when its marks are unusual. */
    private static final int MOST_STRAYS = 4;

    private static final List<String> USUAL = List.of(",", "\t", ";", "|", "\u0001");
    private static final List<String> RARE = List.of("\u001F", "þ", "^", "~", ":", "=", " ");
    private static final List<String> COMMENTS = List.of("#", "//", "--", "%", "~");
    /** A tag, or a run of punctuation that may be one mark. Around it stand quotes, signs and the values themselves. */
    private static final Pattern MARK = Pattern.compile("<[A-Z]{2,6}>|[^\\p{L}\\p{M}\\p{N}\\r\\n\\x00\"' .]++");

    private static final Pattern PART_OF_VALUES =
            Pattern.compile("[-+_/\\\\()\\[\\]{}<>%$€£@&?!:，。、]|:/+|-+|[()\\[\\]{}].|.[()\\[\\]{}]");
    private static final Pattern TIME = Pattern.compile("[0-9]:[0-9]{2}:[0-9]{2}|[0-9]{2}:[0-9]{2}\\b(?!:)");
    private static final Pattern MISCUT =
            Pattern.compile("[\\x00-\\x09\\x0E-\\x1F;|]|^ *[\"']|[\"']$|[^ ]   ?[^ ]|[^ ] {4,}+[^ ]");
    private static final Pattern COMMAS = Pattern.compile(",[^ ].*,[^ ]");

    /** A dialect, with its score: near 1 for a regular table of clean cells. */
    record Fit(Dialect dialect, double score) {}

    private final String text;
    private final boolean complete;
    private final List<String> marks;

    Dialects(String sample, boolean complete) {
        int end = 0;
        for (int lines = 0; lines < TRIAL_LINES && end >= 0; lines++) {
            end = sample.indexOf('\n', end + 1);
        }
        end = Math.min(sample.length(), Math.clamp(end < 0 ? sample.length() : end, TRIAL_CHARS, 8 * TRIAL_CHARS));
        this.text = sample.substring(0, end);
        this.complete = complete && end == sample.length();
        this.marks = frequentMarks(text);
    }

    private static List<String> frequentMarks(String text) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        MARK.matcher(text).results().forEach(mark -> counts.merge(mark.group(), 1, Integer::sum));
        return counts.entrySet().stream()
                .filter(entry -> entry.getValue() > 1)
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .filter(mark -> mark.length() <= 10 && !USUAL.contains(mark))
                .filter(PART_OF_VALUES.asMatchPredicate().negate())
                .limit(MOST_MARKS)
                .toList();
    }

    /** The best fit for each separator, from the best. */
    List<Fit> fits() {
        List<Fit> fits = new ArrayList<>();
        for (String separator : separators()) {
            terminators()
                    .filter(terminator -> terminator.isEmpty() || !overlap(terminator, separator))
                    .flatMap(terminator -> quotings(terminator, separator))
                    .map(this::withComments)
                    .map(dialect -> new Fit(dialect, score(dialect)))
                    .max(Comparator.comparingDouble(Fit::score))
                    .filter(fit -> fit.score() > 0)
                    .ifPresent(fits::add);
        }
        fits.sort(Comparator.comparingDouble(Fit::score).reversed());
        return fits;
    }

    /** What ends the records of a text that has no separator and hardly a line end. */
    Optional<String> loneTerminator() {
        return terminators()
                .filter(mark -> isDistinctive(mark) && count(mark) > Math.max(1, count("\n")))
                .max(Comparator.comparingInt(this::count));
    }

    private List<String> separators() {
        List<String> separators = Stream.of(USUAL, marks, RARE)
                .flatMap(List::stream)
                .distinct()
                .filter(separator -> text.contains(separator)
                        && !(separator.equals(":") && TIME.matcher(text).find()))
                .toList();
        // A mark that is only ever seen inside a longer one is no separator itself.
        return separators.stream()
                .filter(part -> marks.stream()
                        .noneMatch(mark -> !mark.equals(part)
                                && mark.contains(part)
                                && count(text.replace(mark, "x"), part) <= count(mark) / 20))
                .toList();
    }

    private Stream<String> terminators() {
        int lines = count("\n");
        Stream<String> single = Stream.of("\u001E", "\u0002", "~", "'", ";", "|", "$")
                .filter(mark -> count(mark) > 1 && (isDistinctive(mark) || count(mark) >= 2 * lines));
        return Stream.of(Stream.of(""), marks.stream().filter(mark -> mark.length() > 1), single)
                .flatMap(some -> some);
    }

    private static boolean overlap(String terminator, String separator) {
        return separator.contains(terminator)
                || terminator.replace(separator, "").isEmpty();
    }

    private Stream<Dialect> quotings(String terminator, String separator) {
        List<Dialect> dialects = new ArrayList<>();
        dialects.add(new Dialect(terminator, separator, "\"", "", ""));
        if (text.contains("\\\"") || text.contains("\\" + separator)) {
            dialects.add(new Dialect(terminator, separator, "\"", "\\", ""));
        }
        if (text.contains(separator + "'") && !terminator.contains("'")) {
            dialects.add(new Dialect(terminator, separator, "'", "", ""));
        }
        if (text.contains("\"")) {
            dialects.add(new Dialect(terminator, separator, "", "", ""));
        }
        return dialects.stream().filter(each -> each.escape().isEmpty() || !separator.contains(each.escape()));
    }

    /** Adds the prefix, if there is one, of lines that mostly do not look like the others. */
    private Dialect withComments(Dialect dialect) {
        for (String prefix : COMMENTS) {
            if ((text.startsWith(prefix) || text.contains("\n" + prefix))
                    && !dialect.separator().contains(prefix)
                    && dialect.terminator().isEmpty()) {
                Dialect commented = dialect.withComment(prefix);
                int width = width(commented.cut(text, complete));
                List<String> lines =
                        text.lines().filter(line -> line.startsWith(prefix)).toList();
                if (width > 1 && Grid.share(lines, line -> count(line, dialect.separator()) + 1 != width) >= 0.5) {
                    return commented;
                }
            }
        }
        return dialect;
    }

    private double score(Dialect dialect) {
        List<Row> all = dialect.cut(text, complete);
        int width = width(all);
        boolean onlyCloses =
                width == 2 && all.stream().allMatch(row -> row.cells().getLast().isEmpty());
        if (width < 2 || onlyCloses || all.stream().anyMatch(Row::broken)) {
            return 0;
        }
        List<Row> rows = Delimited.body(all, width, complete);
        double regular = Grid.share(rows, row -> row.cells().size() == width);
        double separated = Grid.share(rows, row -> row.cells().size() > 1);
        String separator = dialect.separator();
        boolean likely = USUAL.contains(separator)
                || isDistinctive(separator)
                || (!separator.isBlank() && text.contains("\"" + separator + "\""));
        if ((!likely || !dialect.terminator().isEmpty())
                && (regular < 0.9 || rows.size() < Math.max(2, all.size() - MOST_STRAYS))) {
            return 0;
        }
        List<String> cells = rows.stream()
                .limit(TRIAL_LINES)
                .flatMap(row -> row.cells().stream())
                .toList();
        double clean = Grid.share(cells, cell -> isClean(cell, dialect));
        double prior = (likely ? 1 : separator.equals(" ") ? 0.6 : 0.8)
                * (dialect.terminator().isEmpty() ? 1 : isDistinctive(dialect.terminator()) ? 0.999 : 0.9);
        double coverage = (0.8 + 0.2 * rows.size() / all.size()) * (skipsHeader(all, rows) ? 0.7 : 1);
        double evidence = 1 - 0.1 / width - 0.2 / rows.size();
        return prior * (0.4 * regular + 0.6 * separated) * separated * (0.4 + 0.6 * clean) * coverage * evidence;
    }

    /** Whether a supposed title has as many of another separator as the row below it. */
    private static boolean skipsHeader(List<Row> all, List<Row> body) {
        String title = String.join("", all.getFirst().cells());
        String first = String.join("", body.getFirst().cells());
        return all.getFirst().line() < body.getFirst().line()
                && USUAL.stream()
                        .anyMatch(other -> title.contains(other) && count(title, other) == count(first, other));
    }

    private boolean isClean(String cell, Dialect dialect) {
        String start = cell.substring(0, Math.min(200, cell.length()));
        return !MISCUT.matcher(start).find()
                && !COMMAS.matcher(start).find()
                && (dialect.quote().isEmpty() || !cell.endsWith(dialect.quote()))
                && marks.stream().noneMatch(mark -> mark.length() > 1 && cell.contains(mark));
    }

    /** The number of cells in most of the rows that have several. */
    static int width(List<Row> rows) {
        return Grid.mode(rows.stream().mapToInt(row -> row.cells().size()).filter(size -> size > 1));
    }

    /** Whether values are unlikely to hold this mark. */
    private static boolean isDistinctive(String mark) {
        return mark.length() > 1 || (mark.length() == 1 && mark.charAt(0) < ' ');
    }

    private int count(String mark) {
        return count(text, mark);
    }

    private static int count(String text, String mark) {
        return (text.length() - text.replace(mark, "").length()) / mark.length();
    }
}
