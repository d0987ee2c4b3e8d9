package io.kerf.cli.check;

import static io.kerf.cli.print.Text.count;

import io.kerf.cli.print.RowPrinter;
import io.kerf.cli.print.Screen;
import io.kerf.cli.print.Text;
import io.kerf.cut.Fault;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lists faults as they come, and then sums them up by column and cause. */
public final class FaultReport implements Consumer<Fault>, AutoCloseable {
    private static final int MOST_CAUSES = 200;
    private static final String INDENT = "    ";
    /** What differs between the reasons for one cause: the place, the value, and the remedy. */
    private static final Pattern PARTICULARS = Pattern.compile(
            "^Cannot read .*?: |^\".*?\"( \\(bytes [^)]*\\))? (is |(?=[a-z]))|, \".*|\\. [A-Z].*|\\.$", Pattern.DOTALL);

    private record Cause(String column, String text) {}

    private final Screen screen;
    private final @Nullable RowPrinter csv;
    private final long limit;
    private final Map<Cause, Long> causes = new LinkedHashMap<>();
    private @Nullable Fault previous;
    private long records;
    private long failures;

    /** A report that lists at most {@code limit} records, for people or else as CSV. */
    public FaultReport(Screen screen, boolean forPeople, long limit) {
        List<String> columns = List.of("file", "offset", "column", "reason", "record");
        this.csv = forPeople ? null : RowPrinter.of(screen, RowPrinter.Style.CSV, columns);
        this.screen = forPeople ? screen : screen.aside();
        this.limit = limit;
    }

    @Override
    public void accept(Fault fault) {
        boolean fatal = fault.offset() == Checker.FATAL;
        boolean sameFile = previous != null && previous.file().equals(fault.file());
        if (fatal && fault.equals(previous)) {
            // Every split of a file fails at a fault in its header.
            return;
        } else if (fatal) {
            failures++;
        } else if (previous == null || !sameFile || previous.offset() != fault.offset()) {
            records++;
        }
        previous = fault;
        Cause cause = new Cause(
                fatal ? "(file)" : fault.column() == null ? "(record)" : fault.column(),
                PARTICULARS.matcher(fault.reason()).replaceAll(""));
        causes.merge(
                causes.size() < MOST_CAUSES || causes.containsKey(cause) ? cause : new Cause("", "other"),
                1L,
                Long::sum);
        if (records > limit && !fatal) {
            return;
        } else if (csv != null) {
            csv.row(Arrays.<@Nullable Object>asList(
                    fault.file(),
                    fatal ? null : fault.offset(),
                    fault.column(),
                    fault.reason(),
                    fatal ? null : marked(fault)));
        } else {
            show(fault, fatal);
        }
    }

    private static boolean hasField(Fault fault) {
        return fault.fieldStart() >= 0
                && fault.fieldStart() <= fault.fieldEnd()
                && fault.fieldEnd() <= fault.record().length();
    }

    private static String marked(Fault fault) {
        return hasField(fault)
                ? new StringBuilder(fault.record())
                        .insert(fault.fieldEnd(), '«')
                        .insert(fault.fieldStart(), '»')
                        .toString()
                : fault.record();
    }

    private void show(Fault fault, boolean fatal) {
        String place = fatal
                ? " cannot be read to its end"
                : ", byte " + fault.offset() + (fault.column() == null ? "" : ", column " + fault.column());
        int room = screen.width() - INDENT.length();
        screen.println(Text.cutStart(Text.path(fault.file() + place), screen.width()));
        if (hasField(fault)) {
            String record = fault.record();
            String field = Text.cut(Text.visible(record.substring(fault.fieldStart(), fault.fieldEnd())), room / 2);
            String after = Text.visible(record.substring(fault.fieldEnd()));
            int left = room - Text.width(field) - Math.min(Text.width(after), room / 4);
            String before = Text.cutStart(Text.visible(record.substring(0, fault.fieldStart())), left);
            screen.println(INDENT + Text.cut(before + field + after, room));
            screen.println(INDENT + " ".repeat(Text.width(before)) + "^".repeat(Math.max(1, Text.width(field))));
        } else if (!fatal) {
            screen.println(INDENT + Text.cut(Text.visible(fault.record()), room));
        }
        screen.paragraph(INDENT, fault.reason());
        screen.println("");
    }

    /** Prints the summary, and returns whether all was well. */
    public boolean finish(long allRecords, int files) {
        if (csv != null) {
            csv.finish();
            csv.close();
        }
        try (RowPrinter table = RowPrinter.of(screen, RowPrinter.Style.TABLE, List.of("column", "cause", "count"))) {
            causes.entrySet().stream()
                    .sorted(Map.Entry.<Cause, Long>comparingByValue().reversed())
                    .forEach(entry -> table.row(Arrays.<@Nullable Object>asList(
                            entry.getKey().column(), entry.getKey().text(), entry.getValue())));
        }
        screen.paragraph(
                "",
                "Read " + count(allRecords, "record") + " in " + count(files, "file") + ", and found "
                        + count(records, "bad record")
                        + (failures == 0 ? "." : " and " + count(failures, "error") + " that no mode passes over."));
        return causes.isEmpty();
    }

    @Override
    public void close() {
        if (csv != null) {
            csv.close();
        }
    }
}
