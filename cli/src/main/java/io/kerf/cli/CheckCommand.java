package io.kerf.cli;

import io.kerf.cli.check.Checker;
import io.kerf.cli.check.FaultReport;
import io.kerf.cli.print.Progress;
import io.kerf.cli.print.Screen;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import io.kerf.plan.Sizing;
import io.kerf.plan.Split;
import io.kerf.table.Planner;
import io.kerf.table.Scan;
import io.kerf.table.Table;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        header = "List every bad record, and fail if there is one.",
        customSynopsis = "kerf check" + Source.SYNOPSIS + " [--limit N]",
        description = "It decodes every column of every file on all cores, and checks trailers.",
        sortOptions = false,
        footerHeading = Main.EXAMPLES,
        footer = {
            "  kerf check delimited examples/data/payments.csv -o header=true \\",
            "    --schema 'account INT, paid DATE, amount DECIMAL(9,2), memo STRING'"
        })
final class CheckCommand implements Callable<Integer> {
    private final Screen screen;

    @Mixin
    private Source source = new Source();

    @Option(
            names = "--limit",
            paramLabel = "N",
            converter = Count.class,
            description = "List only the first N bad records. The summary counts them all.")
    private long limit = Long.MAX_VALUE;

    @Mixin
    private Output output = new Output();

    CheckCommand(Screen screen) {
        this.screen = screen;
    }

    @Override
    public Integer call() throws InterruptedException {
        Source.Opened opened = source.open();
        Options options = opened.table().options();
        // Dropped records would go uncounted.
        Table table = options.has(Vocabulary.MODE)
                ? new Table(
                        options.with(Vocabulary.MODE, "PERMISSIVE"),
                        opened.table().schema())
                : opened.table();
        Scan scan = Scan.all(table, opened.zone());
        scan.check();
        int cores = Runtime.getRuntime().availableProcessors();
        List<Split> splits =
                Planner.splits(table, opened.listing().files(), Sizing.of(opened.conf(), cores), opened.conf());
        double bytes = splits.stream().mapToLong(Split::size).sum();
        Checker checker = new Checker(scan, opened.conf());
        try (FaultReport report = new FaultReport(screen, screen.showsTables(output.style), limit)) {
            long records;
            try (var _ = Progress.of(screen, "Checking", () -> checker.bytesRead() / bytes)) {
                records = checker.check(splits, cores, report);
            }
            return report.finish(records, opened.listing().files().size()) ? 0 : 1;
        }
    }
}
