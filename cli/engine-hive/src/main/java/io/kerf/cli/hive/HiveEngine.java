package io.kerf.cli.hive;

import io.kerf.KerfException;
import io.kerf.cli.sql.Engine;
import io.kerf.embedded.EmbeddedHive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.tez.monitoring.TezJobMonitor;
import org.jspecify.annotations.Nullable;

/** Hive on local Tez, with Kerf's jar installed. */
public final class HiveEngine implements Engine {
    /** Tez reports a task's failure as the text of a stack trace. */
    private static final Pattern KERF_MESSAGE =
            Pattern.compile(Pattern.quote(KerfException.class.getName()) + ": (.*)");

    private @Nullable EmbeddedHive hive;

    @Override
    public void start(Path scratch) throws IOException {
        hive = EmbeddedHive.start(scratch);
    }

    @Override
    public void run(String statement, Consumer<List<String>> columns, Consumer<List<@Nullable Object>> rows)
            throws SQLException {
        try {
            Objects.requireNonNull(hive).run(statement, columns, rows);
        } catch (SQLException e) {
            if (e.getCause() instanceof UncheckedIOException ofOutput) {
                throw ofOutput;
            }
            throw new SQLException(explain(e), e);
        }
    }

    private static String explain(SQLException failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            Matcher kerf = KERF_MESSAGE.matcher(cause.toString());
            if (kerf.find()) {
                return kerf.group(1);
            }
        }
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }

    @Override
    public double progress() {
        return Double.NaN;
    }

    @Override
    public void cancel() {
        TezJobMonitor.killRunningJobs();
    }

    @Override
    public void close() throws IOException {
        Objects.requireNonNull(hive).close();
    }
}
