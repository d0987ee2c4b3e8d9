package io.kerf.cli.splits;

import static io.kerf.cli.print.Text.count;
import static io.kerf.cli.print.Text.size;

import io.kerf.cli.print.RowPrinter;
import io.kerf.cli.print.Screen;
import io.kerf.cli.print.Text;
import io.kerf.plan.Slice;
import io.kerf.plan.Split;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Prints a plan. */
public final class PlanReport {
    private static final int SPLITS_SHOWN = 16;
    private static final int SLICES_SHOWN = 3;
    private static final int BAR_COLUMNS = 30;

    private PlanReport() {}

    /** A row for each slice of each split. */
    public static void csv(Screen screen, Plan plan) {
        List<String> columns = List.of("split", "file", "offset", "length", "hosts");
        try (RowPrinter printer = RowPrinter.of(screen, RowPrinter.Style.CSV, columns)) {
            for (int i = 0; i < plan.splits().size(); i++) {
                Split split = plan.splits().get(i);
                String hosts = split.hosts().isEmpty() ? null : String.join(" ", split.hosts());
                for (Slice slice : split.slices()) {
                    printer.row(Arrays.<@Nullable Object>asList(
                            i + 1, slice.file().path(), slice.start(), slice.size(), hosts));
                }
            }
            printer.finish();
        }
    }

    /** A bar for each split, above its slices. */
    public static void table(Screen screen, Plan plan, boolean all) {
        double largest = Math.max(1, Arrays.stream(plan.sizes()).max().orElse(0));
        int shown = all
                ? plan.splits().size()
                : Math.min(SPLITS_SHOWN, plan.splits().size());
        for (int i = 0; i < shown; i++) {
            Split split = plan.splits().get(i);
            String bar = Text.bar(split.size() / largest, BAR_COLUMNS);
            String line = "Split %-4d %10s %s %s"
                    .formatted(
                            i + 1,
                            size(split.size()),
                            Text.padRight(bar, BAR_COLUMNS),
                            String.join(" ", split.hosts()));
            screen.println(Text.cut(Text.visible(line).stripTrailing(), screen.width()));
            int slices = all || split.slices().size() <= SLICES_SHOWN + 1
                    ? split.slices().size()
                    : SLICES_SHOWN;
            for (Slice slice : split.slices().subList(0, slices)) {
                String place = String.format(Locale.ROOT, "  offset %,d, length %,d", slice.start(), slice.size());
                String file = Text.cutStart(Text.path(slice.file().path()), screen.width() - place.length() - 2);
                screen.println("  " + file + place);
            }
            more(screen, "  ", split.slices().size() - slices, "more file");
        }
        more(screen, "", plan.splits().size() - shown, "more split");
        screen.println("");
    }

    private static void more(Screen screen, String indent, int left, String noun) {
        if (left > 0) {
            screen.println(indent + "and " + count(left, noun) + ", which --all shows");
        }
    }

    /** The plan in figures, beside Hadoop's, and the findings. */
    public static void explain(Screen screen, Plan plan) throws IOException {
        HadoopPlan hadoop = new HadoopPlan(plan);
        long[] ours = plan.sizes();
        long[] theirs = hadoop.sizes();
        screen.paragraph(
                "Input:  ",
                count(plan.files().size(), "file") + ", " + size(plan.bytes()) + ", for " + count(plan.cores(), "core")
                        + ".");
        screen.paragraph("Kerf:   ", summary(ours) + ".");
        screen.paragraph(
                "Hadoop: ",
                (theirs.length == 0 && plan.bytes() > 0 ? "Over a million splits" : summary(theirs))
                        + ", by FileInputFormat. " + hadoop.explanation());
        if (Math.max(ours.length, theirs.length) > 1) {
            chart(screen, ours, theirs);
        }
        screen.println("");
        List<String> findings = Findings.of(plan);
        findings.forEach(finding -> screen.paragraph("* ", finding));
        if (findings.isEmpty()) {
            screen.println("Nothing in Kerf's plan would make the job slow.");
        }
    }

    private static String summary(long[] sizes) {
        if (sizes.length == 0) {
            return "No splits";
        }
        String smallest = size(sizes[0]);
        String largest = size(sizes[sizes.length - 1]);
        return count(sizes.length, "split") + " of " + (smallest.equals(largest) ? "" : smallest + " to ") + largest;
    }

    /** How many splits of each plan fall between one power of two and the next. */
    private static void chart(Screen screen, long[] ours, long[] theirs) {
        int[] left = histogram(ours);
        int[] right = histogram(theirs);
        double most = IntStream.concat(Arrays.stream(left), Arrays.stream(right))
                .max()
                .orElseThrow();
        int columns = Math.clamp((screen.width() - 34) / 2, 4, BAR_COLUMNS);
        screen.println("\n%-14s %7s %s %7s".formatted("Split size", "Kerf", " ".repeat(columns), "Hadoop"));
        for (int bits = 0; bits < left.length; bits++) {
            if (left[bits] + right[bits] > 0) {
                screen.println("%-14s %7d %s %7d %s"
                        .formatted(
                                "up to " + size(1L << bits),
                                left[bits],
                                Text.padRight(Text.bar(left[bits] / most, columns), columns),
                                right[bits],
                                Text.bar(right[bits] / most, columns))
                        .stripTrailing());
            }
        }
    }

    private static int[] histogram(long[] sizes) {
        int[] counts = new int[Long.SIZE];
        for (long size : sizes) {
            counts[Long.SIZE - Long.numberOfLeadingZeros(Math.max(1, size) - 1)]++;
        }
        return counts;
    }
}
