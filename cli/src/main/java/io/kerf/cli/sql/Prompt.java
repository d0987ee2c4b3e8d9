package io.kerf.cli.sql;

import io.kerf.cli.print.Screen;
import java.io.IOException;
import java.nio.file.Path;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser.ParseContext;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Reads statements from a terminal, with line editing and a history that outlives the session. */
public final class Prompt {
    private static final String QUIT = "(?i)\\s*(quit|exit)\\s*;?\\s*";

    private Prompt() {}

    public static void run(Session session, Screen screen, String engine) throws IOException {
        try (Terminal terminal = TerminalBuilder.builder().system(true).build()) {
            LineReader reader = LineReaderBuilder.builder()
                    .terminal(terminal)
                    .parser(Prompt::parse)
                    .variable(LineReader.HISTORY_FILE, Path.of(System.getProperty("user.home"), ".kerf_history"))
                    .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
                    // Else JLine would take "!" and backslashes for its own.
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .option(LineReader.Option.INSERT_TAB, true)
                    .build();
            terminal.handle(Terminal.Signal.INT, _ -> session.cancel());
            screen.remark("End a statement with a semicolon. Ctrl-C cancels it, and Ctrl-D leaves.");
            for (String typed = read(reader, engine); !typed.matches(QUIT); typed = read(reader, engine)) {
                screen.resize(terminal.getSize().getColumns());
                session.answer(typed);
            }
        }
    }

    private static String read(LineReader reader, String engine) {
        try {
            return reader.readLine(engine + "> ");
        } catch (UserInterruptException _) {
            return "";
        } catch (EndOfFileException _) {
            return "quit";
        }
    }

    private static ParsedLine parse(String typed, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE
                && !typed.matches(QUIT)
                && !Script.parse(typed).complete()) {
            throw new EOFError(-1, cursor, "The statement has no semicolon yet");
        }
        return new DefaultParser().parse(typed, cursor, ParseContext.COMPLETE);
    }
}
