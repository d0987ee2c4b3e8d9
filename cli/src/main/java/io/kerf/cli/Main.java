package io.kerf.cli;

import io.kerf.KerfException;
import io.kerf.cli.print.Screen;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Objects;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command {@code kerf}. It exits with 0, with 1 if the work fails, and with 2 if the arguments are wrong. */
@Command(
        name = "kerf",
        header = "Query fixed-width, delimited and multi-line files.",
        synopsisSubcommandLabel = "COMMAND",
        footerHeading = Main.EXAMPLES,
        footer = {"  kerf infer examples/data/calls.txt", "  kerf sql -f examples/quickstart.sql", "  kerf cat --help"})
public final class Main {
    static final String EXAMPLES = "%nExamples:%n";

    /** What a shell reports for a program that SIGPIPE has ended. */
    private static final int BROKEN_PIPE = 141;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show a failure's stack trace.")
    boolean debug;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(Screen.system(), arguments));
    }

    /** Runs one command, and returns its exit code. */
    public static int run(Screen screen, String... arguments) {
        Main main = new Main();
        StringWriter help = new StringWriter();
        CommandLine kerf = new CommandLine(main)
                .addSubcommand(new InferCommand(screen))
                .addSubcommand(new CatCommand(screen))
                .addSubcommand(new CheckCommand(screen))
                .addSubcommand(new SplitsCommand(screen))
                .addSubcommand(new SqlCommand(screen))
                .addSubcommand("completion", completion())
                .setOut(new PrintWriter(help))
                .setCaseInsensitiveEnumValuesAllowed(true)
                // A path may start with "@".
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, _) -> misused(screen, e))
                .setExecutionExceptionHandler((e, _, _) -> main.failed(screen, e));
        kerf.getCommandSpec().version("kerf " + Main.class.getPackage().getImplementationVersion());
        try {
            int code = kerf.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
            if (!help.getBuffer().isEmpty()) {
                screen.println(help.toString().stripTrailing());
            }
            return code;
        } catch (OutOfMemoryError | UncheckedIOException e) {
            return main.failed(screen, e);
        }
    }

    private static CommandLine completion() {
        CommandLine command = new CommandLine(new AutoComplete.GenerateCompletion());
        command.getCommandSpec()
                .mixinStandardHelpOptions(false)
                .usageMessage()
                .header("Print a completion script for bash and zsh.")
                .description("To use it, put this in ~/.bashrc: source <(kerf completion)");
        return command;
    }

    private static int misused(Screen screen, ParameterException e) {
        screen.remark(String.valueOf(e.getMessage()));
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            screen.remark("Did you mean " + unmatched.getSuggestions().getFirst() + "?");
        }
        screen.remark("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        return ExitCode.USAGE;
    }

    private int failed(Screen screen, Throwable failure) {
        if (failure instanceof UncheckedIOException
                && String.valueOf(failure.getMessage()).endsWith("Broken pipe")) {
            return BROKEN_PIPE;
        }
        screen.remark(
                switch (failure) {
                    case KerfException _, UncheckedIOException _ ->
                        Objects.requireNonNullElse(failure.getMessage(), "");
                    case OutOfMemoryError _ -> "Out of memory. Give Java more, as in KERF_JAVA_OPTS=-Xmx8g.";
                    default -> failure.toString();
                });
        if (debug) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            screen.remark(trace.toString().replace("\t", "    "));
        }
        return ExitCode.SOFTWARE;
    }
}
