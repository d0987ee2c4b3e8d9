package io.kerf.cli;

import io.kerf.KerfException;
import io.kerf.cli.infer.Inference;
import io.kerf.cli.infer.Proposal;
import io.kerf.cli.infer.Snippet;
import io.kerf.cli.print.Cells;
import io.kerf.cli.print.RowPrinter;
import io.kerf.cli.print.Screen;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.plan.Listing;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Schema;
import io.kerf.table.BatchReader;
import io.kerf.table.Scan;
import io.kerf.table.Table;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "infer",
        header = "Propose a format, options and schema for a file.",
        description =
                "It looks at the first 512 KiB, shows a preview and code to paste, and says what it is unsure of.",
        sortOptions = false,
        footerHeading = Main.EXAMPLES,
        footer = {
            "  kerf infer examples/data/calls.txt",
            "  kerf infer examples/data/payments.csv --json",
            "  kerf infer examples/data/accounts.txt --only hive"
        })
final class InferCommand implements Callable<Integer> {
    private static final int PREVIEW_ROWS = 5;
    private static final int TRIAL_ROWS = 1000;

    private final Screen screen;

    @Parameters(paramLabel = "PATH", description = "A file, or a folder or glob, whose largest file is the sample.")
    private String path = "";

    @Option(names = "--json", description = "Print only {\"format\", \"schema\", \"options\"}.")
    private boolean json;

    @Option(names = "--only", paramLabel = "cat|pyspark|sql|hive", description = "Print only this code.")
    private @Nullable Snippet only;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The file's encoding, if you know it.")
    private @Nullable Charset encoding;

    @Option(names = "-D", paramLabel = "NAME=VALUE", description = Source.HADOOP)
    private List<String> settings = new ArrayList<>();

    InferCommand(Screen screen) {
        this.screen = screen;
    }

    @Override
    public Integer call() throws IOException {
        if (json && only != null) {
            throw new KerfException("Give either --json or --only, not both.");
        }
        Configuration conf = Source.configuration(settings);
        Listing listing =
                Listing.of(List.of(path), new Options(Format.WHOLEFILE, Map.of()), ZoneId.systemDefault(), conf);
        SourceFile file = listing.sourceFiles().stream()
                .max(Comparator.comparingLong(SourceFile::length))
                .orElseThrow(() -> KerfException.reading(path, "it holds no files."));
        Proposal proposal = Inference.of(file, listing.files().size() == 1, encoding, conf);
        Path qualified = new Path(path).getFileSystem(conf).makeQualified(new Path(path));
        boolean folder = listing.roots().equals(List.of(qualified.toString()))
                && !file.path().equals(qualified.toString());
        Snippet.Target target = new Snippet.Target(path, qualified, folder);

        List<String> doubts = new ArrayList<>(proposal.doubts());
        boolean report = !json && only == null;
        try {
            read(proposal, file, conf, TRIAL_ROWS, false);
        } catch (KerfException e) {
            doubts.addFirst("This proposal needs mending. " + e.getMessage());
        }
        if (report) {
            report(proposal, file, conf, target);
        } else {
            screen.println(only == null ? json(proposal) : only.code(proposal, target));
        }
        Screen notes = report ? screen : screen.aside();
        if (!doubts.isEmpty()) {
            notes.println((report ? "\n" : "") + "Unsure:");
            doubts.forEach(doubt -> notes.paragraph("* ", doubt));
        }
        return 0;
    }

    private void report(Proposal proposal, SourceFile file, Configuration conf, Snippet.Target target)
            throws IOException {
        screen.println("Preview, as " + proposal.format() + ":");
        try {
            read(proposal, file, conf, PREVIEW_ROWS, true);
        } catch (KerfException _) {
            screen.println("The file cannot be read this way. The reason is at the end.");
        }
        for (Snippet snippet : Snippet.values()) {
            screen.println("\n" + snippet.title() + ":\n" + snippet.code(proposal, target));
        }
    }

    /** Reads the first rows with a real reader, so that a proposal that fails is never passed off as sound. */
    private void read(Proposal proposal, SourceFile file, Configuration conf, int limit, boolean shown)
            throws IOException {
        Options options = new Options(proposal.format(), proposal.options());
        Table table = Table.define(options, proposal.schema(), conf, () -> List.of(file));
        // The contents of a whole file could be a gigabyte.
        Schema schema = proposal.format() == Format.WHOLEFILE
                ? new Schema(table.schema().columns().subList(0, 2))
                : table.schema();
        Scan scan = new Scan(table, schema, List.of(), limit, ZoneId.systemDefault());
        try (BatchReader reader = scan.open(List.of(Slice.whole(file)), conf);
                RowPrinter printer = RowPrinter.of(screen, RowPrinter.Style.TABLE, schema.names())) {
            for (int rows = reader.next(); rows > 0; rows = reader.next()) {
                printer.batch(schema, reader.vectors(), shown ? rows : 0, scan.sessionZone());
            }
        }
    }

    private static String json(Proposal proposal) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("format", proposal.format());
        fields.put("schema", proposal.schema());
        fields.put("options", proposal.options());
        return Cells.json(fields);
    }
}
