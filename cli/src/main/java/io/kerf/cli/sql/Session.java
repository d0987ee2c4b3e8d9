package io.kerf.cli.sql;

import io.kerf.KerfException;
import io.kerf.cli.print.Progress;
import io.kerf.cli.print.RowPrinter;
import io.kerf.cli.print.Screen;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.ServiceLoader;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.util.ShutdownHookManager;
import org.jspecify.annotations.Nullable;

/** A started engine, whose results go to the screen. Its files are deleted when the JVM ends, by Ctrl-C too. */
public final class Session implements Closeable {
    private static final String CANCELLED = "Cancelled.";

    private final Engine engine;
    private final Screen screen;
    private final RowPrinter.@Nullable Style style;
    private List<String> columns = List.of();
    private @Nullable RowPrinter result;
    private boolean printedResult;
    private volatile boolean cancelled;

    private Session(Engine engine, Screen screen, RowPrinter.@Nullable Style style) {
        this.engine = engine;
        this.screen = screen;
        this.style = style;
    }

    public static Session start(Screen screen, RowPrinter.@Nullable Style style) throws IOException {
        Engine engine = ServiceLoader.load(Engine.class)
                .findFirst()
                .orElseThrow(() -> new KerfException("There is no engine on the classpath. Run the kerf script."));
        Path scratch = Files.createTempDirectory("kerf-");
        // The lowest priority, so that the engine's own hooks have stopped it by then.
        ShutdownHookManager.get().addShutdownHook(() -> FileUtil.fullyDelete(scratch.toFile()), 0);
        try (var _ = Progress.of(screen, "Starting the engine")) {
            engine.start(scratch);
        }
        return new Session(engine, screen, style);
    }

    /** Runs statements until one fails. The error gives its line if the script has a name. */
    public void run(Script script, @Nullable String name) {
        for (Script.Statement statement : script.statements()) {
            try {
                run(statement.text());
            } catch (SQLException e) {
                String place = name == null ? "" : name + ", line " + statement.line() + ": ";
                throw new KerfException(cancelled ? CANCELLED : place + e.getMessage(), e);
            }
        }
    }

    private void run(String statement) throws SQLException {
        try (var _ = Progress.of(screen, "Running", engine::progress)) {
            engine.run(statement, names -> columns = names, this::print);
            if (!columns.isEmpty()) {
                result().finish();
            }
        } finally {
            RowPrinter open = result;
            result = null;
            columns = List.of();
            if (open != null) {
                open.close();
            }
        }
    }

    private void print(List<@Nullable Object> row) {
        // An engine cannot cancel the rows that it has already fetched.
        if (cancelled) {
            throw new KerfException(CANCELLED);
        }
        result().row(row);
    }

    /** Started late, so that a query that fails before its first row prints nothing. */
    private RowPrinter result() {
        if (result == null) {
            if (printedResult) {
                screen.println("");
            }
            printedResult = true;
            result = RowPrinter.of(screen, style, columns);
        }
        return result;
    }

    /** Runs what was typed at the prompt, which goes on after a failure. */
    void answer(String typed) {
        printedResult = false;
        cancelled = false;
        try {
            run(Script.parse(typed), null);
        } catch (KerfException e) {
            screen.remark(String.valueOf(e.getMessage()));
        }
    }

    void cancel() {
        cancelled = true;
        engine.cancel();
    }

    @Override
    public void close() throws IOException {
        engine.close();
    }
}
