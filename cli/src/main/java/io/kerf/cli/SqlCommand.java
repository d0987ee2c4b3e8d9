package io.kerf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.KerfException;
import io.kerf.cli.print.Screen;
import io.kerf.cli.sql.Prompt;
import io.kerf.cli.sql.Script;
import io.kerf.cli.sql.Session;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "sql",
        header = "Run SQL on an embedded Spark or Hive, with Kerf loaded.",
        description = "With neither -e nor -f, it opens a prompt, or reads a script from standard input."
                + " Tables last until the command ends.",
        footerHeading = Main.EXAMPLES,
        footer = {
            "  kerf sql -f examples/quickstart.sql",
            "  kerf sql --engine hive -f examples/quickstart-hive.sql",
        })
final class SqlCommand implements Callable<Integer> {
    private final Screen screen;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Option(names = "-e", paramLabel = "SQL", description = "Statements to run, separated by semicolons.")
    private @Nullable String statements;

    @Option(names = "-f", paramLabel = "FILE", description = "A script to run. In it, $${scriptDir} is its folder.")
    private @Nullable Path file;

    /** The launcher reads this too, to choose the classpath. */
    @Option(names = "--engine", paramLabel = "spark|hive", description = "The engine. The default is spark.")
    private String engine = "spark";

    @Mixin
    private Output output = new Output();

    SqlCommand(Screen screen) {
        this.screen = screen;
    }

    @Override
    public Integer call() throws IOException {
        if (!engine.equals("spark") && !engine.equals("hive")) {
            throw new ParameterException(spec.commandLine(), "The engine is spark or hive, not " + engine + ".");
        } else if (statements != null && file != null) {
            throw new ParameterException(spec.commandLine(), "Give either -e or -f, not both.");
        }
        String text = text();
        try (Session session = Session.start(screen, output.style)) {
            if (text == null) {
                Prompt.run(session, screen, engine);
            } else {
                session.run(Script.parse(text), file == null ? null : file.toString());
            }
        }
        return 0;
    }

    /** The script, or null for the prompt. */
    @SuppressWarnings("SystemConsoleNull") // Since Java 25 it is null again without a terminal.
    private @Nullable String text() throws IOException {
        if (file == null) {
            boolean piped = statements == null && System.console() == null;
            return piped ? new String(System.in.readAllBytes(), UTF_8) : statements;
        }
        try {
            return Script.locate(
                    Files.readString(file), file.toAbsolutePath().resolve("..").normalize());
        } catch (NoSuchFileException e) {
            throw KerfException.reading(file.toString(), "there is no such file.", e);
        } catch (CharacterCodingException e) {
            throw KerfException.reading(file.toString(), "it is not UTF-8. Save the script in that encoding.", e);
        }
    }
}
