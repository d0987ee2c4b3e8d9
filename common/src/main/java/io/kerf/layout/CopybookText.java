package io.kerf.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a copybook into words, leaving out its margins and comments. It takes the fixed form and the free one. */
final class CopybookText {
    static final String PERIOD = ".";

    private static final int INDICATOR = 6;
    private static final int RIGHT_MARGIN = 72;
    private static final int CARD = 80;
    private static final Pattern COMMENT = Pattern.compile("\\s*\\*.*|.{6}[*/].*");
    private static final Pattern DIRECTIVE =
            Pattern.compile("(?i)\\s*(?:(?:EJECT|SKIP[123])\\s*\\.?|TITLE\\s+['\"].*|>>.*)\\s*");
    private static final Pattern FIXED_ENTRY = Pattern.compile(".{6} +[0-9]{1,2}(?:[ .].*)?");
    /** A D that starts a word is that word's, and marks no debugging line. */
    private static final Pattern INDICATED = Pattern.compile(".{6}(?:[ */$-]|[Dd](?!\\p{L}))");

    private static final Pattern ENTRY = Pattern.compile(" *[0-9]{1,2} +[\\p{L}:].*");
    private static final Pattern CODE = Pattern.compile("(?i).*(?:\\.|\\b(?:PIC|COMP(?:-.)?|BINARY|OCCURS))");
    private static final Pattern WORD =
            Pattern.compile("\\*>.*|[A-Za-z]{0,2}(?:(?:'[^']*+')++|(?:\"[^\"]*+\")++)|['\"]|[^\\s'\"]++");
    private static final Pattern SPACED_COUNT = Pattern.compile("(?<! ) *+\\( *+([0-9]++) *+\\)");

    /** A word, a literal, or the {@link #PERIOD} that ends an entry. */
    record Word(String text, int line) {}

    private CopybookText() {}

    static List<Word> words(String source, String text) {
        List<String> raw = text.replaceAll("^\uFEFF|\\x1A\\s*$", "")
                .replace('\u0085', '\n')
                .replace('\u00A0', ' ')
                .lines()
                .toList();
        List<String> lines = raw.stream().map(CopybookText::withoutTabs).toList();
        String first = lines.stream()
                .filter(line -> !COMMENT.matcher(line).matches())
                .filter(line -> FIXED_ENTRY.matcher(line).matches()
                        || ENTRY.matcher(line).matches())
                .findFirst()
                .orElse("");
        boolean fixed = FIXED_ENTRY.matcher(first).matches();
        boolean numbered = fixed && !first.substring(0, INDICATOR).isBlank();
        // An editor with no right margin shows itself on one line, and may have been used on any.
        boolean wide = raw.stream()
                .anyMatch(
                        line -> line.indexOf('\t') < 0 && !COMMENT.matcher(line).matches() && overruns(line));

        List<Word> words = new ArrayList<>();
        StringBuilder joined = new StringBuilder();
        int start = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = withoutRightMargin(lines.get(i), wide || !fixed);
            char indicator = ' ';
            if (fixed && hasLeftMargin(line, numbered)) {
                indicator = line.length() > INDICATOR ? line.charAt(INDICATOR) : ' ';
                line = line.substring(Math.min(line.length(), INDICATOR + 1));
            }
            line = line.strip();
            if (line.isEmpty()
                    || "*/Dd$".indexOf(indicator) >= 0
                    || (line.startsWith("*") && !endsInPicture(joined))
                    || DIRECTIVE.matcher(line).matches()) {
                continue;
            }
            if (indicator == '-') {
                // A continued literal opens again with a quote, which is no part of it.
                joined.append(line, "'\"".indexOf(line.charAt(0)) >= 0 && inLiteral(joined) ? 1 : 0, line.length());
            } else {
                cut(source, joined, start, words);
                joined = new StringBuilder(line);
                start = i + 1;
            }
        }
        cut(source, joined, start, words);
        return words;
    }

    private static boolean endsInPicture(CharSequence line) {
        return line.toString().matches("(?i).*\\bPIC(TURE)?( +IS)?");
    }

    private static boolean hasLeftMargin(String line, boolean numbered) {
        if (line.length() > INDICATOR && !INDICATED.matcher(line).lookingAt()) {
            return false;
        }
        // Where lines have no sequence numbers, a short number in the margin is a level that is not indented.
        return numbered
                || !ENTRY.matcher(line).matches()
                || line.substring(0, Math.min(INDICATOR, line.length())).isBlank();
    }

    /** Whether what follows column 72 is code, and not the card's label. */
    private static boolean overruns(String line) {
        String text = line.stripTrailing();
        if (text.length() <= RIGHT_MARGIN) {
            return false;
        }
        String head = text.substring(0, RIGHT_MARGIN);
        return !(head.endsWith(" ")
                        && head.stripTrailing().endsWith(PERIOD)
                        && !ENTRY.matcher(text.substring(RIGHT_MARGIN)).matches())
                && (text.length() > CARD
                        || CODE.matcher(text.substring(RIGHT_MARGIN)).matches());
    }

    private static String withoutRightMargin(String line, boolean wide) {
        if (line.length() <= RIGHT_MARGIN || overruns(line)) {
            return line;
        }
        String head = line.substring(0, RIGHT_MARGIN);
        boolean label = head.stripTrailing().endsWith(PERIOD)
                || line.substring(RIGHT_MARGIN).strip().matches("\\S*[0-9]{4}");
        return wide && !label ? line : head;
    }

    private static String withoutTabs(String line) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < line.length(); i++) {
            out.append(line.charAt(i) == '\t' ? " ".repeat(8 - out.length() % 8) : line.substring(i, i + 1));
        }
        return out.toString().stripTrailing();
    }

    private static boolean inLiteral(CharSequence line) {
        return WORD.matcher(line).results().anyMatch(word -> isLoneQuote(word.group()));
    }

    private static boolean isLoneQuote(String word) {
        return word.equals("'") || word.equals("\"");
    }

    private static void cut(String source, CharSequence line, int number, List<Word> words) {
        Matcher matcher = WORD.matcher(SPACED_COUNT.matcher(line).replaceAll("($1)"));
        while (matcher.find() && !matcher.group().startsWith("*>")) {
            String word = matcher.group();
            if (isLoneQuote(word)) {
                throw Sheet.fault(source, number, "a quote is never closed.");
            }
            boolean separated = ".,;".indexOf(word.charAt(word.length() - 1)) >= 0;
            if (!separated || word.length() > 1) {
                words.add(new Word(separated ? word.substring(0, word.length() - 1) : word, number));
            }
            if (word.endsWith(PERIOD)) {
                words.add(new Word(PERIOD, number));
            }
        }
    }
}
