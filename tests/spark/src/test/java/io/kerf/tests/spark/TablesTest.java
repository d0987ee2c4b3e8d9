package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.assertFails;
import static io.kerf.tests.spark.Sparks.lines;
import static io.kerf.tests.spark.Sparks.metric;
import static io.kerf.tests.spark.Sparks.plan;
import static io.kerf.tests.spark.Sparks.tasks;
import static io.kerf.tests.spark.Sparks.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Which files a table has, and what Spark knows of them. */
class TablesTest {
    @TempDir
    Path folder;

    private static DataFrameReader numbers(SparkSession spark) {
        return spark.read().format("delimited").schema("n INT");
    }

    private void writePartitions() {
        write(folder.resolve("day=2026-01-01/shop=a%2Fb/x.csv"), "1\n2\n");
        write(folder.resolve("day=2026-01-02/shop=é c/x.csv"), "3\n");
        write(folder.resolve("day=2026-01-02/shop=__HIVE_DEFAULT_PARTITION__/x.csv"), "4\n");
    }

    @Test
    void tablesAndViewsAreMadeInSql() {
        SparkSession spark = Sparks.local();
        write(folder.resolve("data/a.txt"), "01ash\n02elm\n");
        String layout = write(folder.resolve("layout.csv"), "name,start,length,type\nid,1,2,INT\ntree,3,3,\n");
        spark.sql("CREATE TABLE trees (id INT, tree STRING) USING fixedwidth OPTIONS (widths '2,3') LOCATION '%s/data'"
                .formatted(folder));
        spark.sql("CREATE TABLE laid USING fixedwidth OPTIONS (layout '%s', path '%s/data')".formatted(layout, folder));
        spark.sql(
                "CREATE TEMPORARY VIEW seen (line STRING) USING delimited OPTIONS (path '%s/data')".formatted(folder));
        assertThat(lines(spark.sql("SELECT t.id, l.tree, line FROM trees t JOIN laid l ON t.id = l.id"
                        + " JOIN seen ON endswith(line, l.tree)")))
                .containsExactly("1|ash|01ash", "2|elm|02elm");

        spark.sql("CACHE TABLE trees");
        assertThat(plan(spark.sql("SELECT id FROM trees"))).contains("InMemory");
        write(folder.resolve("data/b.txt"), "03oak\n");
        spark.sql("REFRESH TABLE trees");
        spark.sql("ANALYZE TABLE trees COMPUTE STATISTICS");
        assertThat(lines(spark.sql("SELECT max(tree), (SELECT count(*) FROM trees) FROM trees")))
                .containsExactly("oak|3");
    }

    @ParameterizedTest
    @EnumSource
    void partitionsAreDiscoveredAsSparkDoesForCsv(Route route) {
        writePartitions();
        SparkSession spark = route.session();
        for (String schema : List.of("n INT", "SHOP STRING, n INT, day STRING")) {
            Dataset<Row> kerf = spark.read().format("delimited").schema(schema).load(folder.toString());
            Dataset<Row> csv = spark.read().schema(schema).csv(folder.toString());
            assertThat(kerf.schema()).isEqualTo(csv.schema());
            assertThat(lines(kerf)).hasSize(4).isEqualTo(lines(csv));
        }
        assertThat(lines(numbers(spark).option("basePath", folder.toString()).load(folder + "/day=2026-01-01")))
                .containsExactly("1|2026-01-01|a/b", "2|2026-01-01|a/b");
        assertThat(lines(numbers(spark).load(folder + "/day=2026-01-01/*/x.csv")))
                .containsExactly("1", "2");
    }

    @Test
    void anyConditionOnPartitionsPrunesThem() {
        writePartitions();
        Dataset<Row> query = numbers(Sparks.local())
                .load(folder.toString())
                .where("dayofmonth(day) = 2 AND shop IS NOT NULL AND n > 0")
                .select("n");
        assertThat(lines(query)).containsExactly("3");
        assertThat(metric(query, "filesRead")).isEqualTo(1);
        assertThat(plan(query)).contains("Files: 1 of 3", "PartitionFilters: [", "dayofmonth");
    }

    @Test
    void aJoinPrunesPartitionsOfCatalogTablesToo() {
        writePartitions();
        SparkSession spark = Sparks.local();
        spark.sql("CREATE TABLE sales (n INT, day DATE, shop STRING) USING delimited PARTITIONED BY (day, shop)"
                + " LOCATION '" + folder + "'");
        assertThat(lines(spark.table("sales"))).isEmpty();
        spark.sql("MSCK REPAIR TABLE sales");
        Path elsewhere = Sparks.scratch();
        write(elsewhere.resolve("x.csv"), "5\n");
        spark.sql("ALTER TABLE sales ADD PARTITION (day='2026-01-03', shop='z') LOCATION '" + elsewhere + "'");
        assertThat(lines(spark.sql("SELECT n, shop FROM sales WHERE day > '2026-01-01'")))
                .containsExactly("3|é c", "4|null", "5|z");

        numbers(spark).load(folder.toString()).createOrReplaceTempView("found");
        spark.read()
                .format("delimited")
                .schema("day DATE, kind STRING")
                .load(write(Sparks.scratch().resolve("days.csv"), "2026-01-01,holiday\n2026-01-02,work\n"))
                .createOrReplaceTempView("days");
        for (String table : List.of("sales", "found")) {
            Dataset<Row> query = spark.sql("SELECT /*+ BROADCAST(d) */ n FROM " + table
                    + " s JOIN days d ON s.day = d.day WHERE kind = 'holiday'");
            assertThat(lines(query)).containsExactly("1", "2");
            assertThat(metric(query, "filesRead")).as(table).isEqualTo(1);
            spark.conf().set("spark.sql.adaptive.enabled", true);
            assertThat(lines(query.groupBy().sum("n"))).containsExactly("3");
            spark.conf().set("spark.sql.adaptive.enabled", false);
        }
    }

    @ParameterizedTest
    @EnumSource
    void globsPathsAndFileFiltersChooseTheFiles(Route route) throws IOException {
        String old = write(folder.resolve("a/1.csv"), "1\n");
        Files.setLastModifiedTime(Path.of(old), FileTime.from(Instant.parse("2020-01-01T00:00:00Z")));
        write(folder.resolve("a/2.txt"), "2\n");
        write(folder.resolve("b/c/3.csv"), "3\n");
        write(folder.resolve("a/_SUCCESS"), "no\n");
        SparkSession spark = route.session();
        String a = folder + "/a";

        assertThat(lines(numbers(spark).load(folder + "/*/*.{csv,txt}"))).containsExactly("1", "2");
        assertThat(lines(numbers(spark).load(old, folder + "/b/c"))).containsExactly("1", "3");
        assertThat(lines(numbers(spark)
                        .option("recursiveFileLookup", true)
                        .option("pathGlobFilter", "*.csv")
                        .load(folder.toString())))
                .containsExactly("1", "3");
        assertThat(lines(numbers(spark)
                        .option("modifiedBefore", "2021-01-01T00:00:00")
                        .load(a)))
                .containsExactly("1");
        assertThat(lines(numbers(spark)
                        .option("modifiedAfter", "2021-01-01T00:00:00")
                        .load(a)))
                .containsExactly("2");

        Dataset<Row> strict = numbers(spark).load(a);
        Dataset<Row> lenient = numbers(spark).option("ignoreMissingFiles", true).load(a);
        Files.delete(Path.of(old));
        assertThat(lines(lenient)).containsExactly("2");
        assertFails(strict::collectAsList).contains("1.csv");
    }

    @ParameterizedTest
    @EnumSource
    void metadataAndTheInputFileNameAreAsForCsv(Route route) {
        write(folder.resolve("p=1/a é%.csv"), "1\n2\n");
        write(folder.resolve("p=2/b.csv"), "3\n");
        SparkSession spark = route.session();
        Dataset<Row> kerf = numbers(spark).load(folder.toString());
        Dataset<Row> csv = spark.read().schema("n INT").csv(folder.toString());
        assertThat(kerf.columns()).containsExactly("n", "p");
        for (String column : List.of("_metadata", "_metadata.file_size", "input_file_name()")) {
            assertThat(lines(kerf.selectExpr("n", "p", column))).isEqualTo(lines(csv.selectExpr("n", "p", column)));
        }
        assertThat(lines(kerf.where("_metadata.file_name = 'b.csv'"))).containsExactly("3|2");
    }

    @ParameterizedTest
    @EnumSource(names = {"READ", "CATALOG"})
    void smallFilesShareTasksAndTheOptionsSizeThem(Route route) {
        for (int i = 0; i < 200; i++) {
            write(folder.resolve("small/" + i + ".csv"), i + "\n");
        }
        String large = write(folder.resolve("large.csv"), "123456789\n".repeat(1000));
        SparkSession spark = route.session();

        assertThat(tasks(numbers(spark).load(folder + "/small"))).isEqualTo(2);
        assertThat(tasks(numbers(spark).option("splitSize", "1000").load(large)))
                .isEqualTo(10);
        assertThat(lines(numbers(spark)
                        .option("recordsPerSplit", "300")
                        .load(large)
                        .selectExpr("spark_partition_id() AS task")
                        .groupBy("task")
                        .count()
                        .select("count")))
                .containsExactly("100", "300", "300", "300");
        spark.conf().set("spark.sql.files.maxPartitionBytes", "2500");
        assertThat(tasks(numbers(spark).load(large))).isEqualTo(4);
    }

    @Test
    void badOptionsAndPathsFailBeforeAnyTask() {
        SparkSession spark = Sparks.local();
        String file = write(folder.resolve("a.txt"), "1\n");
        assertFails(() -> numbers(spark).option("skipRow", 1).load(file)).contains("skipRows");
        assertFails(() -> numbers(spark).option("header", "yes please").load(file))
                .contains("header", "yes please");
        assertFails(() -> numbers(spark).load(folder + "/absent")).contains("absent", "does not exist");
        assertFails(() -> numbers(spark)
                        .format("fixedwidth")
                        .option("widths", "1,2")
                        .load(file))
                .contains("widths");

        spark.sql("CREATE TABLE misspelt (n INT) USING delimited OPTIONS (skipRow '1') LOCATION '" + folder + "'");
        assertFails(() -> plan(spark.table("misspelt"))).contains("skipRows");
    }
}
