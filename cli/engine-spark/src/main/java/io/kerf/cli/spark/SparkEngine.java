package io.kerf.cli.spark;

import io.kerf.KerfException;
import io.kerf.cli.sql.Engine;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkStatusTracker;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.parser.ParseException;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** Spark in local mode, on all cores. System properties that start with {@code spark.} change its settings. */
public final class SparkEngine implements Engine {
    private @Nullable SparkSession spark;
    private volatile String group = "";

    @Override
    public void start(Path scratch) {
        int cores = Runtime.getRuntime().availableProcessors();
        SparkConf conf = new SparkConf()
                .setIfMissing("spark.master", "local[*]")
                .setIfMissing("spark.app.name", "kerf")
                .setIfMissing("spark.driver.host", "127.0.0.1")
                .setIfMissing("spark.driver.bindAddress", "127.0.0.1")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.local.dir", scratch.toString())
                .setIfMissing("spark.sql.warehouse.dir", "file:" + scratch.resolve("warehouse"))
                .setIfMissing("spark.sql.shuffle.partitions", String.valueOf(4 * cores))
                .set("spark.sql.datetime.java8API.enabled", "true");
        spark = SparkSession.builder().config(conf).getOrCreate();
    }

    @Override
    public void run(String statement, Consumer<List<String>> columns, Consumer<List<@Nullable Object>> rows)
            throws SQLException {
        group = "statement-" + System.nanoTime();
        spark().sparkContext().setJobGroup(group, "kerf sql", true);
        try {
            Dataset<Row> result = spark().sql(statement);
            if (result.columns().length > 0) {
                ZoneId zone = ZoneId.of(spark().conf().get("spark.sql.session.timeZone"), ZoneId.SHORT_IDS);
                columns.accept(List.of(result.columns()));
                result.toLocalIterator().forEachRemaining(row -> rows.accept(list(row.toSeq(), zone)));
            }
        } catch (Exception e) {
            if (e instanceof UncheckedIOException ofOutput) {
                throw ofOutput;
            }
            throw new SQLException(explain(e), e);
        }
    }

    /** Kerf's own message if there is one. Spark wraps it in accounts of the stage, the task and the plan. */
    private static String explain(Throwable failure) {
        Throwable cause = failure;
        while (!(cause instanceof KerfException || cause instanceof AnalysisException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause instanceof AnalysisException analysis && !(cause instanceof ParseException)
                ? analysis.getSimpleMessage()
                : Objects.requireNonNullElse(cause.getMessage(), cause.toString())
                        .strip();
    }

    private static List<@Nullable Object> list(scala.collection.Seq<?> values, ZoneId zone) {
        List<@Nullable Object> items = new ArrayList<>();
        CollectionConverters.asJava(values).forEach(value -> items.add(plain(value, zone)));
        return items;
    }

    private static @Nullable Object plain(@Nullable Object value, ZoneId zone) {
        return switch (value) {
            case Instant instant -> LocalDateTime.ofInstant(instant, zone);
            case scala.collection.Seq<?> items -> list(items, zone);
            case scala.collection.Map<?, ?> map -> {
                Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
                CollectionConverters.asJava(map)
                        .forEach((key, item) -> entries.put(plain(key, zone), plain(item, zone)));
                yield entries;
            }
            case Row struct -> {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                for (int i = 0; i < struct.size(); i++) {
                    fields.put(struct.schema().apply(i).name(), plain(struct.get(i), zone));
                }
                yield fields;
            }
            case null, default -> value;
        };
    }

    @Override
    public double progress() {
        SparkStatusTracker tracker = spark().sparkContext().statusTracker();
        double done = 0;
        double all = 0;
        for (int id : tracker.getActiveStageIds()) {
            var stage = tracker.getStageInfo(id);
            if (stage.isDefined() && stage.get().numTasks() > 1) {
                done += stage.get().numCompletedTasks();
                all += stage.get().numTasks();
            }
        }
        return done / all;
    }

    @Override
    public void cancel() {
        // The statement may still be in planning, with no job yet.
        spark().sparkContext().cancelJobGroupAndFutureJobs(group);
    }

    @Override
    public void close() {
        spark().stop();
    }

    private SparkSession spark() {
        return Objects.requireNonNull(spark);
    }
}
