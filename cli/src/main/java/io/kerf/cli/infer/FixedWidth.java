package io.kerf.cli.infer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.kerf.cli.infer.Dialect.Row;
import io.kerf.cli.print.Text;
import io.kerf.options.Format;
import io.kerf.options.Vocabulary;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Proposes positions for records whose fields line up. */
final class FixedWidth {
    private static final int LONGEST_PREAMBLE = 10;
    private static final int MOST_FIELDS = 1000;
    private static final int LONGEST_VALUE = 40;
    private static final Pattern RULE = Pattern.compile("[-=+ ]*[-=]{3}[-=+ ]*");
    private static final Pattern WORD = Pattern.compile("[^ ]+");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\p{L}_])[0-9]|[0-9]{3}");

    private final Charset charset;
    private final boolean inBytes;
    private final boolean beyondAscii;
    /** With one char for each position, so that a character of two chars is a stand-in here. */
    private final List<String> lines;

    private final List<String> records;

    private FixedWidth(List<String> records, Charset charset, boolean mustCountBytes) {
        this.records = records;
        this.charset = charset;
        List<String> bytes = records.stream()
                .map(record -> new String(record.getBytes(charset), ISO_8859_1))
                .toList();
        List<String> chars = records.stream()
                .map(record -> record.replaceAll("[^\\x00-\\uFFFF]", "x"))
                .toList();
        boolean wide = charset.name().matches("UTF-(16|32).*");
        beyondAscii = !wide
                && IntStream.range(0, records.size())
                        .anyMatch(i -> bytes.get(i).length() != chars.get(i).length());
        inBytes = beyondAscii && (mustCountBytes || evenness(bytes) > evenness(chars));
        lines = inBytes ? bytes : chars;
    }

    /** For records that end in line ends or in a terminator. Empty if they do not line up. */
    static Optional<Proposal> ofLines(String text, boolean complete, String terminator, Charset charset, Draft draft) {
        List<Row> cut = Dialect.lines(terminator).cut(text, complete);
        Predicate<Row> bare =
                row -> terminator.isEmpty() && row.cells().getFirst().matches("[ \\x00]*");
        List<Row> rows = Grid.withoutLast(cut, bare);
        FixedWidth fixed =
                new FixedWidth(rows.stream().map(row -> row.cells().getFirst()).toList(), charset, false);
        int start = Math.max(fixed.bodyStart(), fixed.isControlRecord(0) ? 1 : 0);
        int end = rows.size() - (complete && fixed.isControlRecord(rows.size() - 1) ? 1 : 0);
        List<String> body = fixed.lines.subList(start, end);
        List<Integer> starts = Boundaries.of(body);
        boolean padded = Grid.share(body, line -> line.strip().contains("  ")) >= 0.5;
        boolean even = evenness(body) >= 0.9 && Grid.share(body, FixedWidth::hasNumber) >= 0.5;
        // Long records of one length are fixed-width even if nothing shows where their fields part.
        boolean aligned =
                starts.size() > 1 ? padded || even : even && body.getFirst().length() > LONGEST_VALUE;
        if (body.size() < 2 || starts.size() > MOST_FIELDS || !aligned) {
            return Optional.empty();
        }
        if (!terminator.isEmpty()) {
            draft.setToken(Vocabulary.LINE_SEP, terminator);
        }
        if (rows.size() < cut.size() || bare.test(rows.get(end - 1))) {
            draft.skipEmptyRows();
        }
        if (start > 0) {
            draft.set(Vocabulary.SKIP_ROWS, rows.get(start).line());
            draft.doubt("The data seems to start after "
                    + Text.count(rows.get(start).line(), "line") + ". If that loses some, lower skipRows.");
        }
        if (end < rows.size()) {
            draft.set(Vocabulary.SKIP_FOOTER, 1);
            draft.doubt("The last record is taken for a trailer, as it is so short. If it is data, drop skipFooter.");
        }
        return Optional.of(fixed.propose(start, end, starts, draft));
    }

    /** For records that a length has already cut apart. */
    static Proposal ofRecords(List<String> records, Charset charset, Draft draft) {
        FixedWidth fixed = new FixedWidth(records, charset, true);
        List<Integer> starts = Boundaries.of(fixed.lines);
        return fixed.propose(0, records.size(), starts.subList(0, Math.min(starts.size(), MOST_FIELDS)), draft);
    }

    private static double evenness(List<String> lines) {
        int length = Grid.mode(lines.stream().mapToInt(String::length));
        return Grid.share(lines, line -> line.length() == length);
    }

    /** Whether the first or last record is far shorter than all those between them. */
    private boolean isControlRecord(int index) {
        return lines.size() > 5
                && evenness(lines.subList(1, lines.size() - 1)) == 1
                && 2 * lines.get(index).length() < lines.get(1).length();
    }

    /** The number of titles, headers and rules above the data. */
    private int bodyStart() {
        int limit = Math.min(LONGEST_PREAMBLE, lines.size() - 2);
        int start = 0;
        for (int i = 0; i < limit; i++) {
            start = RULE.matcher(lines.get(i)).matches() ? i + 1 : start;
        }
        if (start > 0 || limit <= 0) {
            return start;
        }
        // A header has no numbers where nearly all the data has some. What stands above it is a title.
        for (int i = limit - 1; i >= 0; i--) {
            List<String> below = lines.subList(i + 1, Math.min(lines.size(), 200));
            List<String> above = lines.subList(0, i);
            int length = below.getFirst().length();
            if (!hasNumber(lines.get(i))
                    && Grid.share(below, FixedWidth::hasNumber) >= 0.9
                    && above.stream()
                            .allMatch(line -> !hasNumber(line) || Math.abs(line.length() - length) > length / 4)) {
                return i + 1;
            }
        }
        return 0;
    }

    private static boolean hasNumber(String line) {
        return NUMBER.matcher(line).find();
    }

    private Proposal propose(int start, int end, List<Integer> starts, Draft draft) {
        List<Integer> ends = new ArrayList<>(starts.subList(1, starts.size()));
        ends.add(Integer.MAX_VALUE);
        draft.set(
                Vocabulary.POSITIONS,
                IntStream.range(0, starts.size())
                        .mapToObj(i -> (starts.get(i) + 1) + "-" + (i + 1 < starts.size() ? ends.get(i) : ""))
                        .collect(Collectors.joining(",")));
        if (beyondAscii) {
            draft.set(Vocabulary.WIDTH_UNIT, inBytes ? "bytes" : "chars");
        }
        draft.doubt("The positions come from how the records line up. Fields that touch may have been joined, and"
                + " one with a gap may have been cut. If the file has a layout or a copybook, use that.");
        List<List<String>> rows = IntStream.range(start, end)
                .mapToObj(row -> IntStream.range(0, starts.size())
                        .mapToObj(i -> field(row, starts.get(i), ends.get(i)))
                        .toList())
                .toList();
        return draft.finish(
                Format.FIXEDWIDTH, draft.columns(Grid.names(header(start, starts), starts.size()), rows, false));
    }

    /** Gives each word of the last heading to the field that its middle stands over. */
    private List<String> header(int start, List<Integer> starts) {
        int row = start > 0 && RULE.matcher(lines.get(start - 1)).matches() ? start - 2 : start - 1;
        List<String> names = new ArrayList<>(Collections.nCopies(starts.size(), ""));
        for (MatchResult word : row < 0 || hasNumber(lines.get(row))
                ? List.<MatchResult>of()
                : WORD.matcher(lines.get(row)).results().toList()) {
            int middle = (word.start() + word.end()) / 2;
            int field = (int) starts.stream().filter(first -> first <= middle).count() - 1;
            names.set(field, (names.get(field) + " " + field(row, word.start(), word.end())).strip());
        }
        return names;
    }

    private String field(int row, int start, int end) {
        String line = lines.get(row);
        int from = Math.min(start, line.length());
        int to = Math.min(end, line.length());
        if (inBytes) {
            return new String(line.substring(from, to).getBytes(ISO_8859_1), charset);
        }
        String record = records.get(row);
        return record.length() == line.length()
                ? record.substring(from, to)
                : record.substring(record.offsetByCodePoints(0, from), record.offsetByCodePoints(0, to));
    }
}
