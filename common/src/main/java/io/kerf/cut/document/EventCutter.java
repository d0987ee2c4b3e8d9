package io.kerf.cut.document;

import static io.kerf.options.Vocabulary.FIELD_PATTERN;

import io.kerf.KerfException;
import io.kerf.cut.Faults;
import io.kerf.cut.Rows;
import io.kerf.frame.Records;
import io.kerf.frame.document.Regex;
import io.kerf.options.Options;
import io.kerf.options.Spelling;
import io.kerf.schema.Schema;
import io.kerf.text.Chars;
import io.kerf.text.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Columns by the named groups of fieldPattern. Without one, an event is the table's one column. */
final class EventCutter extends DocumentCutter {
    private static final Pattern NAMED_GROUP = Pattern.compile("\\(\\?<([a-zA-Z][a-zA-Z0-9]*)>");
    private static final String NEEDS_PATTERN = "A log event is one column unless fieldPattern parts it. Set"
            + " fieldPattern to a regex with a named group, such as (?<level>\\w+), for each column.";

    private final @Nullable Regex regex;
    private final List<Group> groups = new ArrayList<>();
    private final Scratch text = new Scratch();

    private record Group(String name, Node node) {}

    EventCutter(Options options, Schema data, Records records, Faults faults) {
        super(data, records, new Node.Context(faults, (node, slot) -> ""), isWholeEvents(options, data));
        regex = options.find(FIELD_PATTERN)
                .map(pattern -> new Regex(FIELD_PATTERN, pattern))
                .orElse(null);
        for (Node node : root.fields) {
            node.text = text;
            if (!node.isScalar) {
                throw new KerfException("Column " + node.name + " is " + node.type + ", but a log event has only text."
                        + " Declare it as STRING, and take it apart in the query.");
            }
        }
        if (!readsWholeRecords()) {
            Pattern pattern = options.find(FIELD_PATTERN).orElseThrow(() -> new KerfException(NEEDS_PATTERN));
            bind(groupNames(pattern));
        }
    }

    /** Java 17 does not list a pattern's names, so each likely one is tried on a match of nothing. */
    static List<String> groupNames(Pattern pattern) {
        Matcher empty = Pattern.compile("|" + pattern.pattern()).matcher("");
        return NAMED_GROUP
                .matcher(pattern.pattern())
                .results()
                .map(result -> result.group(1))
                .distinct()
                .filter(name -> hasGroup(empty, name))
                .toList();
    }

    @Override
    public void inspect(Rows rows) {
        if (regex != null) {
            root.reset(records.count);
            text.clear();
            for (int record = 0; record < records.count; record++) {
                cut(regex, record);
            }
        }
    }

    private void cut(Regex pattern, int record) {
        int start = text.end;
        copy(record, text);
        Chars chars = pattern.text;
        chars.length = 0;
        chars.append(text.bytes, start, text.end);
        if (!pattern.test(true, records.window, records.starts[record])) {
            faults.report(record, () -> mismatch(records.show(record)));
            return;
        }
        boolean bytePerChar = chars.length == text.end - start;
        Matcher match = pattern.matcher();
        for (Group group : groups) {
            int from = group.node.wanted ? match.start(group.name) : -1;
            if (from >= 0 && bytePerChar) {
                group.node.set(record, Node.PRESENT, start + from, start + match.end(group.name));
            } else if (from >= 0) {
                int copy = text.end;
                Chars.encode(chars.array, from, match.end(group.name), text);
                group.node.set(record, Node.PRESENT, copy, text.end);
            }
        }
    }

    /** A column with no group is NULL, unless it looks like a slip. */
    private void bind(List<String> names) {
        List<String> unused = new ArrayList<>(names);
        List<String> unfilled = new ArrayList<>();
        for (Node node : root.fields) {
            names.stream()
                    .filter(name -> name.equalsIgnoreCase(node.name.replaceAll("[^\\p{L}\\p{N}]", "")))
                    .findFirst()
                    .ifPresentOrElse(name -> groups.add(new Group(name, node)), () -> unfilled.add(node.name));
        }
        groups.forEach(group -> unused.remove(group.name));
        for (String column : unfilled) {
            String suggestion = column.length() > 3 ? Spelling.suggest(column, unused) : "";
            if (groups.isEmpty() || !suggestion.isEmpty()) {
                throw new KerfException("Option fieldPattern has no group for the column " + column
                        + ". Its named groups are " + names + "." + suggestion);
            }
        }
    }

    private static boolean isWholeEvents(Options options, Schema data) {
        return options.find(FIELD_PATTERN)
                .map(pattern ->
                        isWholeRecords(data) && groupNames(pattern).stream().noneMatch("value"::equalsIgnoreCase))
                .orElse(data.size() == 1);
    }

    private static boolean hasGroup(Matcher empty, String name) {
        try {
            return empty.matches() && empty.start(name) < 0;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private static String mismatch(String event) {
        return "fieldPattern does not match the whole event " + KerfException.quote(event) + "."
                + (event.contains("\n") ? " It has several lines, and a dot matches a line end only after (?s)." : "")
                + " To pass over such events, set mode=DROPMALFORMED.";
    }
}
