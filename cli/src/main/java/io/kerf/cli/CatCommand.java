package io.kerf.cli;

import io.kerf.cli.print.Progress;
import io.kerf.cli.print.RowPrinter;
import io.kerf.cli.print.Screen;
import io.kerf.cli.print.Text;
import io.kerf.options.Vocabulary;
import io.kerf.plan.Sizing;
import io.kerf.plan.Slice;
import io.kerf.schema.Schema;
import io.kerf.table.BatchReader;
import io.kerf.table.Planner;
import io.kerf.table.Scan;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "cat",
        header = "Print the rows of some files.",
        customSynopsis = "kerf cat" + Source.SYNOPSIS + " [--limit N]",
        sortOptions = false,
        footerHeading = Main.EXAMPLES,
        footer = {
            "  kerf cat delimited examples/data/calls.txt -o 'sep=||' -o 'lineSep=!@!'",
            "  kerf cat fixedwidth examples/data/accounts.txt --limit 3 \\",
            "    -o layout=examples/data/accounts-layout.csv"
        })
final class CatCommand implements Callable<Integer> {
    private final Screen screen;

    @Mixin
    private Source source = new Source();

    @Option(names = "--limit", paramLabel = "N", converter = Count.class, description = "Stop after N rows.")
    private long limit = Long.MAX_VALUE;

    @Mixin
    private Output output = new Output();

    CatCommand(Screen screen) {
        this.screen = screen;
    }

    @Override
    public Integer call() throws IOException {
        Source.Opened opened = source.open();
        Schema schema = opened.table().schema();
        List<Slice> slices = slices(opened);
        double bytes = slices.stream().mapToLong(Slice::size).sum();
        AtomicLong read = new AtomicLong();
        long malformed;
        Scan scan = new Scan(opened.table(), schema, List.of(), limit, opened.zone());
        try (BatchReader reader = scan.open(slices, opened.conf());
                RowPrinter printer = RowPrinter.of(screen, output.style, schema.names());
                var _ = Progress.of(screen, "Reading", () -> read.get() / bytes)) {
            for (int rows = reader.next(); rows > 0; rows = reader.next()) {
                printer.batch(schema, reader.vectors(), rows, opened.zone());
                read.set(reader.bytesRead());
            }
            printer.finish();
            malformed = reader.malformedRecords();
        }
        if (malformed > 0) {
            screen.remark(Text.count(malformed, "malformed record") + ". kerf check lists them.");
        }
        return 0;
    }

    /** In the files' order, which a plan that balances its splits does not keep. */
    private static List<Slice> slices(Source.Opened opened) {
        if (!opened.table().options().has(Vocabulary.SPLIT_SIZE)) {
            return opened.listing().sourceFiles().stream().map(Slice::whole).toList();
        }
        return Planner.splits(opened.table(), opened.listing().files(), Sizing.of(opened.conf(), 1), opened.conf())
                .stream()
                .flatMap(split -> split.slices().stream())
                .toList();
    }
}
