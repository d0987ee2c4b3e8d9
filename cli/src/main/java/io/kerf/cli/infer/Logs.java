package io.kerf.cli.infer;

import io.kerf.options.Format;
import io.kerf.options.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises logs whose events start with a time, or with a level and a time. */
final class Logs {
    private static final String CLOCK = "\\d+:\\d\\d:\\d\\d(?:[.,]\\d+)?(?: [AP]M|Z|[+-]\\d\\d:?\\d\\d)?";
    private static final List<String> DAYS = List.of(
            "\\d+[-/.]\\d+[-/.]\\d+[ T]",
            "(?:\\w{3} )?[A-Z]\\w\\w +\\d+,? (?:\\d{4} )?",
            "\\d+[- /]\\w{3}[- /]\\d{4}[ :]",
            "");
    private static final String LEVEL = "TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|SEVERE|FATAL|CRITICAL";
    private static final Pattern ANY_LEVEL = Pattern.compile("\\b(?:" + LEVEL + ")\\b");

    private static final Pattern LEVEL_OR_TAG = Pattern.compile(ANY_LEVEL + "|[a-z\\]]: ");
    private static final String LEVEL_GROUP = "\\[?(?<level>[A-Z]+) *\\]?:? +";

    private Logs() {}

    static Optional<Proposal> propose(String text, Draft draft) {
        List<String> lines = text.lines().limit(2000).toList();
        for (String before : List.of("", LEVEL_GROUP)) {
            for (String day : DAYS) {
                String head = before + "\\[?(?<time>" + day + CLOCK + ")\\]?:? +";
                Pattern start = Pattern.compile(head);
                List<String> starts = lines.stream()
                        .filter(line -> start.matcher(line).lookingAt())
                        .toList();
                // Without levels, tags or lines that continue an event, this may be a table that starts with a time.
                if (!starts.isEmpty()
                        && starts.getFirst().equals(lines.getFirst())
                        && (starts.size() < lines.size() || Grid.share(starts, LEVEL_OR_TAG.asPredicate()) > 0.5)) {
                    draft.set(Vocabulary.START_PATTERN, "^" + head.replaceAll("\\?<[a-z]+>", "?:"));
                    return Optional.of(fields(head, starts, draft));
                }
            }
        }
        return Optional.empty();
    }

    private static Proposal fields(String head, List<String> starts, Draft draft) {
        Pattern withLevel = Pattern.compile(head.startsWith(LEVEL_GROUP) ? head : head + LEVEL_GROUP);
        boolean levelled =
                starts.stream().allMatch(line -> withLevel.matcher(line).lookingAt())
                        && Grid.share(starts, ANY_LEVEL.asPredicate()) > 0.5;
        Pattern fields = Pattern.compile("(?s)" + (levelled ? withLevel : head) + "(?<message>.*)");
        List<List<String>> times = starts.stream()
                .map(fields::matcher)
                .filter(Matcher::matches)
                .map(event -> List.of(event.group("time")))
                .toList();
        draft.set(Vocabulary.FIELD_PATTERN, fields);
        draft.doubt("This is taken for a log. For more columns, add named groups to fieldPattern.");
        List<String> names = levelled ? List.of("time", "level", "message") : List.of("time", "message");
        return draft.finish(Format.MULTILINE, draft.columns(names, times, false));
    }
}
