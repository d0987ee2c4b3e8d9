package io.kerf.cli.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds where fields start in aligned lines, from what each position holds in all of them. */
final class Boundaries {
    private static final Pattern DATE = Pattern.compile("(19|20)[0-9]{2}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])");
    private static final Pattern DATE_AND_TIME = Pattern.compile("[-/.][0-9]{2} [0-9]{2}:|[0-9]{3} [0-9]{2}:");
    private static final Pattern ISO_DATE = Pattern.compile("(19|20)[0-9]{2}-[01][0-9]-[0-3][0-9]");
    private static final int ISO_WIDTH = 10;
    private static final int DATE_WIDTH = 8;
    private static final int TIMESTAMP_WIDTH = 14;

    private final List<String> lines;
    private final int length;
    private final int[] blanks;
    private final int[] digits;
    private final int[] letters;

    private Boundaries(List<String> lines) {
        this.lines = lines;
        length = lines.stream().mapToInt(String::length).max().orElse(0);
        // Two spare positions, which count as neither, let the rules look ahead.
        blanks = new int[length + 2];
        digits = new int[length + 2];
        letters = new int[length + 2];
        int[] ended = new int[length + 1];
        for (String line : lines) {
            ended[line.length()]++;
            for (int at = 0; at < line.length(); at++) {
                char c = line.charAt(at);
                blanks[at] += c == ' ' || c == 0 ? 1 : 0;
                digits[at] += c >= '0' && c <= '9' ? 1 : 0;
                letters[at] += Character.isLetter(c) || c > 0x7F ? 1 : 0;
            }
        }
        for (int at = 0, shorter = 0; at < length; at++) {
            shorter += ended[at];
            blanks[at] += shorter;
        }
    }

    /** The start of each field, from 0, in lines that have one char for each position. */
    static List<Integer> of(List<String> lines) {
        return new Boundaries(lines).starts();
    }

    private List<Integer> starts() {
        List<Integer> starts = new ArrayList<>(List.of(0));
        int filled = -1;
        for (int at = 0; at < length; at++) {
            if (all(blanks[at])) {
                continue;
            }
            if (filled >= 0 && filled < at - 1 && !joinsDateAndTime(at) && !joinsWords(filled, at)) {
                // Numbers are padded on the left, so the gap before a ragged edge is theirs to grow into.
                starts.add(blanks[at] > 0 && blanks[filled] == 0 ? filled + 1 : at);
            } else if (filled == at - 1
                    && at > 1
                    && (changesKind(at) || endsPadding(at) || bordersIsoDate(at) || endsDate(starts.getLast(), at))) {
                starts.add(at);
            }
            filled = at;
        }
        return starts;
    }

    /** One blank between letters, in the few values that reach so far, is more likely a space within them. */
    private boolean joinsWords(int filled, int at) {
        return at == filled + 2
                && letters[filled] > 0
                && letters[at] > 0
                && blanks[filled] > 0
                && blanks[at] >= blanks[filled];
    }

    private boolean bordersIsoDate(int at) {
        return allMatch(ISO_DATE, at, at + ISO_WIDTH)
                || (at >= ISO_WIDTH
                        && allMatch(ISO_DATE, at - ISO_WIDTH, at)
                        && lines.stream().noneMatch(line -> line.startsWith("T", at)));
    }

    private boolean joinsDateAndTime(int at) {
        return at >= 4 && allMatch(DATE_AND_TIME, at - 4, at + 3);
    }

    /** Runs of two, as single letters stand inside codes and timestamps. */
    private boolean changesKind(int at) {
        boolean numberBefore = all(digits[at - 1]) && all(digits[at - 2] + blanks[at - 2]);
        boolean textAfter = all(letters[at]) && 2 * digits[at + 1] < lines.size();
        boolean textBefore = all(letters[at - 1] + blanks[at - 1]) && all(letters[at - 2] + blanks[at - 2]);
        return (numberBefore && textAfter)
                || (textBefore && all(digits[at]) && all(digits[at + 1]) && blanks[at - 1] == 0);
    }

    /** Where the longest text ends just as the longest of some right-aligned numbers begins. */
    private boolean meetsNumber(int at) {
        boolean textEnds = letters[at - 1] > 0 && blanks[at - 1] > 0 && digits[at - 1] == 0;
        return textEnds && letters[at] == 0 && digits[at] > 0 && digits[at + 1] > digits[at];
    }

    /** A number's start, or a position that is always filled after text that mostly ends well before it. */
    private boolean endsPadding(int at) {
        if (meetsNumber(at)) {
            return true;
        }
        return blanks[at] == 0
                && 2 * blanks[at - 1] > lines.size()
                && 2 * blanks[at - 2] > lines.size()
                && (letters[at - 1] > 0 || all(letters[at]));
    }

    private boolean endsDate(int start, int at) {
        boolean timestamp = start + TIMESTAMP_WIDTH <= length
                && all(digits[start + TIMESTAMP_WIDTH - 1])
                && digits[start + TIMESTAMP_WIDTH] == 0;
        return at == start + DATE_WIDTH && !timestamp && allMatch(DATE, start, at);
    }

    private boolean allMatch(Pattern pattern, int start, int end) {
        return lines.stream()
                .allMatch(line -> line.length() >= end
                        && pattern.matcher(line).region(start, end).matches());
    }

    private boolean all(int count) {
        return count == lines.size();
    }
}
