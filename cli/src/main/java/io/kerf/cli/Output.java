package io.kerf.cli;

import io.kerf.cli.print.RowPrinter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The argument of the commands that print rows. */
final class Output {
    @Option(
            names = "--output",
            paramLabel = "table|csv",
            description = "The default is a table on a terminal, and CSV otherwise.")
    RowPrinter.@Nullable Style style;
}
