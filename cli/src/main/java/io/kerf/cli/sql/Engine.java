package io.kerf.cli.sql;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An SQL engine in this JVM, with Kerf loaded. It is a service, of which the launcher puts one on the classpath. */
public interface Engine extends Closeable {
    /** Starts the engine, which keeps all its files under {@code scratch} and listens only on loopback. */
    void start(Path scratch) throws IOException;

    /**
     * Runs one statement, given without a semicolon or leading comments.
     *
     * @param columns gets the names of the result's columns first, if there is a result
     * @param rows gets each row, of the values that {@code Cells} spells
     * @throws SQLException with a message that is fit to show
     */
    void run(String statement, Consumer<List<String>> columns, Consumer<List<@Nullable Object>> rows)
            throws SQLException;

    /** The fraction of the running work that is done, or NaN. Called from another thread. */
    double progress();

    /** Makes the running statement fail soon. Called from another thread. */
    void cancel();
}
