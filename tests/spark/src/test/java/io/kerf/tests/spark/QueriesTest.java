package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.assertFails;
import static io.kerf.tests.spark.Sparks.lines;
import static io.kerf.tests.spark.Sparks.metric;
import static io.kerf.tests.spark.Sparks.plan;
import static io.kerf.tests.spark.Sparks.write;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the optimizer pushes into a scan, and what the scan reports back. */
class QueriesTest {
    @TempDir
    Path folder;

    private static DataFrameReader pairs(SparkSession spark) {
        return spark.read().format("delimited").schema("n INT, s STRING");
    }

    private String writePairs(String name, int count) {
        return write(
                folder.resolve(name),
                IntStream.range(0, count).mapToObj(i -> i + ",v" + i + "\n").collect(joining()));
    }

    @ParameterizedTest
    @EnumSource(names = {"READ", "CATALOG"})
    void explainShowsThePrunedColumnsAndTheFiltersThatTheReaderApplies(Route route) {
        Dataset<Row> table = pairs(route.session()).load(writePairs("a.csv", 5000));
        Dataset<Row> query = table.where("n >= 4998").select("n");
        assertThat(lines(query)).containsExactly("4998", "4999");
        assertThat(plan(query)).contains("GreaterThanOrEqual(n,4998)", "ReadSchema: struct<n:int>", "ColumnarToRow");
        assertThat(metric(query, "numOutputRows")).isEqualTo(2);

        Dataset<Row> first = table.limit(3);
        assertThat(lines(first)).hasSize(3);
        assertThat(plan(first)).contains("PushedLimit: 3");
        assertThat(metric(first, "numOutputRows")).isEqualTo(3);
    }

    @Test
    void pushedFiltersKeepTheRowsThatSparkWouldKeep() {
        String file = write(folder.resolve("a.csv"), """
                1,a,1.50,NaN,0.1,1582-10-10,2026-10-25 02:30:00,true
                2,é,-0.01,-0.0,0.2,1500-01-01,1890-01-01 00:00:00,false
                3,😀,99.99,0.0,-1,2026-02-28,2026-01-01 00:00:00,true
                4,ｚ,,1e300,,,,
                ,,0,,NaN,2026-03-01,2026-01-01 00:00:00.000001,
                """);
        SparkSession spark = Sparks.local();
        spark.conf().set("spark.sql.session.timeZone", "Europe/Berlin");
        Dataset<Row> table = spark.read()
                .format("delimited")
                .schema("n INT, `s t` STRING, m DECIMAL(4,2), x DOUBLE, f FLOAT, d DATE, ts TIMESTAMP, b BOOLEAN")
                .load(file);
        Dataset<Row> copy = table.localCheckpoint();
        for (String condition : List.of(
                "n <> 2 AND n <= 3",
                "n IN (1, 4, NULL) OR `s t` IS NULL",
                "NOT (n > 1 AND b)",
                "n <=> 3 OR length(`s t`) = 1",
                "`s t` > 'ｚ' OR `s t` LIKE 'é%'",
                "m < 0 OR m = 1.5",
                "x = 0",
                "x > 1e301 OR f = 0.2F",
                "f = double('NaN')",
                "d = '1582-10-10' OR d > '2026-02-28'",
                "ts = '1890-01-01' OR ts = '2026-10-25 02:30:00'",
                "ts <= '2026-01-01' AND b")) {
            assertThat(lines(table.where(condition)))
                    .as(condition)
                    .isNotEmpty()
                    .isEqualTo(lines(copy.where(condition)));
        }
    }

    @Test
    void onlyASmallTableIsBroadcastAndEqualScansAreShared() {
        SparkSession spark = Sparks.local();
        spark.conf().set("spark.sql.autoBroadcastJoinThreshold", "1k");
        Dataset<Row> large = pairs(spark).load(writePairs("large.csv", 5000));
        Dataset<Row> small = pairs(spark).load(writePairs("small.csv", 5));
        assertThat(plan(large.join(small, "n"))).contains("BroadcastHashJoin");
        assertThat(plan(large.join(large, "n"))).contains("SortMergeJoin", "ReusedExchange");

        Dataset<Row> other = pairs(spark).option("skipRows", 4990).load(folder + "/large.csv");
        assertThat(large.join(other, "n").collectAsList()).hasSize(10);
    }

    @ParameterizedTest
    @EnumSource
    void theUiGetsTheBytesAndRecordsRead(Route route) throws Exception {
        long size = 0;
        for (int i = 0; i < 30; i++) {
            size += Path.of(writePairs(i + ".csv", 100)).toFile().length();
        }
        SparkSession spark = route.session();
        Dataset<Row> table = pairs(spark).load(folder.toString());
        AtomicLong bytes = new AtomicLong();
        AtomicLong records = new AtomicLong();
        SparkListener listener = new SparkListener() {
            @Override
            public void onTaskEnd(SparkListenerTaskEnd end) {
                bytes.addAndGet(end.taskMetrics().inputMetrics().bytesRead());
                records.addAndGet(end.taskMetrics().inputMetrics().recordsRead());
            }
        };
        spark.sparkContext().listenerBus().waitUntilEmpty();
        spark.sparkContext().addSparkListener(listener);
        table.collectAsList();
        spark.sparkContext().listenerBus().waitUntilEmpty();
        spark.sparkContext().removeSparkListener(listener);
        assertThat(List.of(bytes.get(), records.get())).containsExactly(size, 3000L);
    }

    @ParameterizedTest
    @EnumSource(names = {"READ", "CATALOG"})
    void droppedRecordsAreCountedAcrossTheSplitsOfATask(Route route) {
        write(folder.resolve("a.csv"), "1,a\nx,b\n");
        write(folder.resolve("b.csv"), "y,c\nz,d\n");
        Dataset<Row> query = pairs(route.session())
                .option("mode", "DROPMALFORMED")
                .load(folder.toString())
                .coalesce(1);
        assertThat(lines(query)).containsExactly("1|a");
        assertThat(List.of(metric(query, "malformedRecords"), metric(query, "filesRead"), metric(query, "bytesRead")))
                .containsExactly(3L, 2L, 16L);
    }

    @ParameterizedTest
    @EnumSource(names = {"READ", "CATALOG"})
    void theTopMessageSaysWhereTheBadValueIs(Route route) {
        Dataset<Row> table = pairs(route.session()).load(write(folder.resolve("a.csv"), "1,a\nx7,b\n"));
        assertThatThrownBy(table::collectAsList).hasMessageContainingAll("a.csv at byte 4", "column n", "\"x7\"");
    }

    @Test
    void eightDifferentTablesAreQueriedAtOnceInOneSession() {
        SparkSession spark = Sparks.local();
        spark.conf().set("spark.sql.adaptive.enabled", true);
        List<CompletableFuture<List<String>>> answers = IntStream.range(0, 8)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> {
                            String sep = "#".repeat(i + 1);
                            String file = write(folder.resolve(i + ".txt"), (i + sep + "x\n").repeat(20_000));
                            spark.sql(
                                    "CREATE TEMPORARY VIEW t%d (n INT, s STRING) USING delimited OPTIONS (path '%s', sep '%s', splitSize '50k')"
                                            .formatted(i, file, sep));
                            return lines(spark.sql("SELECT n, s, count(*) FROM t" + i + " GROUP BY n, s"));
                        },
                        task -> Thread.ofPlatform().start(task)))
                .toList();
        for (int i = 0; i < 8; i++) {
            assertThat(answers.get(i).join()).containsExactly(i + "|x|20000");
        }
    }

    @Test
    @Timeout(60)
    void aCancelledJobStopsReadingAndClosesItsStreamsThoughNoRowPassesTheFilter() throws InterruptedException {
        String file = write(folder.resolve("a.csv"), "1,some text\n".repeat(3_000_000));
        SparkSession spark = Sparks.local();
        Dataset<Row> query = pairs(spark)
                .option("fs.watched.impl", WatchedFileSystem.class.getName())
                .option("quote", "")
                .load("watched://" + file)
                .where("n = 2");
        CompletableFuture<List<Row>> job = CompletableFuture.supplyAsync(query::collectAsList);
        while (WatchedFileSystem.BYTES.get() < 500_000 && !job.isDone()) {
            Thread.sleep(10);
        }
        spark.sparkContext().cancelAllJobs();
        assertFails(job::join).contains("cancelled");
        while (WatchedFileSystem.OPEN.get() > 0) {
            Thread.sleep(10);
        }
        assertThat(WatchedFileSystem.BYTES.get())
                .isLessThan(Path.of(file).toFile().length() / 2);
    }
}
