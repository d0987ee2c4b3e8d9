package io.kerf.tests.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.kerf.cases.Case;
import io.kerf.spark.bridge.Scala;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.SparkPlan;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Starts Spark, of which a JVM can run one at a time, and reads its answers. */
final class Sparks {
    private static SparkSession running;
    private static Map<String, String> runningSettings;

    private Sparks() {}

    /** A new session, with its own settings and views, on two local cores. */
    static SparkSession local() {
        return start(Map.of());
    }

    static SparkSession start(Map<String, String> settings) {
        if (!settings.equals(runningSettings)) {
            stop();
            SparkSession.Builder builder = SparkSession.builder()
                    .master("local[2]")
                    .config("spark.ui.enabled", "false")
                    .config("spark.driver.bindAddress", "127.0.0.1")
                    .config("spark.driver.host", "127.0.0.1")
                    .config("spark.sql.session.timeZone", "UTC")
                    .config("spark.sql.shuffle.partitions", "2")
                    .config("spark.sql.adaptive.enabled", "false")
                    .config("spark.sql.warehouse.dir", scratch().toString());
            settings.forEach(builder::config);
            running = builder.getOrCreate();
            runningSettings = settings;
        }
        SparkSession session = running.newSession();
        SparkSession.setActiveSession(session);
        return session;
    }

    static void stop() {
        if (running != null) {
            running.stop();
            SparkSession.clearActiveSession();
            SparkSession.clearDefaultSession();
        }
        running = null;
        runningSettings = null;
    }

    static boolean isSpark3() {
        return System.getProperty("kerf.spark").startsWith("3");
    }

    static Path scratch() {
        try {
            return Files.createTempDirectory("kerf");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a file, with its folders, and returns its path. */
    static String write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<List<Object>> rows(Dataset<Row> query) {
        return query.collectAsList().stream()
                .map(row -> IntStream.range(0, row.size()).mapToObj(row::get).toList())
                .toList();
    }

    /** Each row as its values with bars between them, sorted. */
    static List<String> lines(Dataset<Row> query) {
        return query.collectAsList().stream()
                .map(row -> row.mkString("|"))
                .sorted()
                .toList();
    }

    static String plan(Dataset<Row> query) {
        return query.queryExecution().executedPlan().toString();
    }

    /** The leftmost scan of the plan, which holds the metrics once the query has run. */
    static SparkPlan scan(Dataset<Row> query) {
        return Scala.toList(query.queryExecution().executedPlan().collectLeaves())
                .getFirst();
    }

    static long metric(Dataset<Row> query, String name) {
        return scan(query).metrics().apply(name).value();
    }

    static int tasks(Dataset<Row> query) {
        return query.queryExecution().toRdd().getNumPartitions();
    }

    static AbstractStringAssert<?> assertFails(ThrowingCallable action) {
        Throwable failure = catchThrowable(action);
        assertThat(failure).as("a failure").isNotNull();
        return assertThat(Case.messages(failure));
    }
}
