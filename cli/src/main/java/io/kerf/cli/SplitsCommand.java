package io.kerf.cli;

import io.kerf.cli.print.Progress;
import io.kerf.cli.print.Screen;
import io.kerf.cli.splits.Plan;
import io.kerf.cli.splits.PlanReport;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "splits",
        header = "Show how files become tasks, and what would slow a job.",
        customSynopsis = "kerf splits" + Source.SYNOPSIS + " [--cores N]",
        description = "The plan follows -o splitSize if that is set; else Spark's setting, if -D gives "
                + Plan.SPARK_MAX_SIZE + "; else Hadoop's mapreduce.input.fileinputformat.split.minsize and maxsize.",
        sortOptions = false,
        footerHeading = Main.EXAMPLES,
        footer = {
            "  kerf splits wholefile examples/data/notes --cores 4",
            "  kerf splits delimited examples/data/payments.csv -o splitSize=128"
        })
final class SplitsCommand implements Callable<Integer> {
    private final Screen screen;

    @Mixin
    private Source source = new Source();

    @Option(
            names = "--cores",
            paramLabel = "N",
            converter = Count.class,
            description = "The tasks that the cluster runs at once. The default is this machine's cores.")
    private long cores = Runtime.getRuntime().availableProcessors();

    @Option(names = "--all", description = "Put every split in the table, not just the first. CSV has them all.")
    private boolean all;

    @Mixin
    private Output output = new Output();

    SplitsCommand(Screen screen) {
        this.screen = screen;
    }

    @Override
    public Integer call() throws IOException {
        Plan plan;
        try (var _ = Progress.of(screen, "Planning")) {
            Source.Opened opened = source.open();
            plan = Plan.of(opened.table(), opened.listing().files(), opened.conf(), Math.clamp(cores, 1, 1 << 20));
        }
        if (screen.showsTables(output.style)) {
            PlanReport.table(screen, plan, all);
            PlanReport.explain(screen, plan);
        } else {
            PlanReport.csv(screen, plan);
            PlanReport.explain(screen.aside(), plan);
        }
        return 0;
    }
}
