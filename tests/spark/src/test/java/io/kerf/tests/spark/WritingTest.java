package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.assertFails;
import static io.kerf.tests.spark.Sparks.lines;
import static io.kerf.tests.spark.Sparks.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
    private final SparkSession spark = Sparks.local();

    @TempDir
    Path folder;

    private DataFrameWriter<Row> writer(String rows) {
        return spark.sql("SELECT * FROM VALUES " + rows + " AS t(n, s)")
                .write()
                .format("fixedwidth")
                .option("widths", "2,3");
    }

    private List<String> read(Path path) {
        return lines(spark.read()
                .format("fixedwidth")
                .schema("n INT, s STRING")
                .option("widths", "2,3")
                .load(path.toString()));
    }

    private static List<Path> contents(Path top) throws IOException {
        try (Stream<Path> paths = Files.walk(top)) {
            return paths.sorted().toList();
        }
    }

    @Test
    void everySaveModeDoesWhatItSays() {
        Path out = folder.resolve("out");
        writer("(1, 'a')").save(out.toString());
        assertFails(() -> writer("(2, 'b')").save(out.toString())).contains("already exists");
        writer("(3, 'c')").mode("ignore").save(out.toString());
        writer("(4, 'd')").mode("append").save(out.toString());
        assertThat(lines(spark.read().text(out.toString()))).containsExactly(" 1a  ", " 4d  ");
        writer("(5, 'e')").mode("overwrite").save(out.toString());
        assertThat(read(out)).containsExactly("5|e");
        assertThat(out.resolve("_SUCCESS")).exists();
    }

    @Test
    void everyScalarTypeReadsBackEqual() {
        spark.conf().set("spark.sql.session.timeZone", "Europe/Berlin");
        Dataset<Row> rows = spark.sql("SELECT * FROM VALUES (" + TypesTest.SCALAR_VALUES + "), (" + "null,".repeat(10)
                + "X'2121', null, null, null, null, null) AS t(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)");
        Map<String, Map<String, String>> formats = Map.of(
                "delimited", Map.of("header", "true", "compression", "zstd"),
                "fixedwidth", Map.of("widths", "40,".repeat(10) + "2,40,40,40,40,40", "widthUnit", "bytes"));
        formats.forEach((format, options) -> {
            String out = folder.resolve(format).toString();
            rows.coalesce(1).write().format(format).options(options).save(out);
            assertThat(spark.read()
                            .format(format)
                            .options(options)
                            .schema(TypesTest.SCALARS)
                            .load(out)
                            .collectAsList())
                    .isEqualTo(rows.collectAsList());
        });
    }

    @Test
    void sparksCsvReadsWhatKerfWrote() {
        Dataset<Row> rows = spark.sql("SELECT * FROM VALUES (1, 'a,b'), (2, 'say \"hi\"\\nbye'), (3, NULL) AS t(n, s)");
        rows.write()
                .format("delimited")
                .option("header", true)
                .option("compression", "gzip")
                .option("maxRecordsPerFile", 1)
                .save(folder + "/out");
        assertThat(lines(spark.read()
                        .options(Map.of("header", "true", "multiLine", "true", "escape", "\""))
                        .csv(folder + "/out")))
                .isEqualTo(lines(rows));
    }

    @Test
    void groupsAndOccursAreWrittenByACopybook() {
        String copybook = write(folder.resolve("a.cpy"), """
                       01 REC.
                          05 WHO.
                             10 NAME PIC X(4).
                             10 OWED PIC S9(5)V99 COMP-3.
                          05 N PIC 9.
                          05 MARKS PIC S9(3) OCCURS 0 TO 3 DEPENDING ON N.
                """);
        Dataset<Row> rows = spark.sql("""
                SELECT named_struct('NAME', 'Ada', 'OWED', cast(-12.5 AS DECIMAL(7,2))) AS WHO, 2 AS N,
                       array(7, -8) AS MARKS""");
        Map<String, String> options = Map.of("copybook", copybook, "recordPrefix", "rdw");
        rows.write().format("fixedwidth").options(options).save(folder + "/out");
        assertThat(lines(spark.read()
                        .format("fixedwidth")
                        .options(options)
                        .load(folder + "/out")
                        .selectExpr("who.name", "who.owed", "string(marks)")))
                .containsExactly("Ada|-12.50|[7, -8]");
    }

    @Test
    void anOverwriteReplacesAllPartitionsOrOnlyThoseWritten() {
        String out = folder.toString();
        writer("(1, 'a'), (2, 'b')")
                .option("widths", "2")
                .partitionBy("s")
                .mode("append")
                .save(out);
        writer("(3, 'b'), (4, 'c')")
                .option("widths", "2")
                .option("partitionOverwriteMode", "dynamic")
                .partitionBy("s")
                .mode("overwrite")
                .save(out);
        Dataset<Row> table = spark.read()
                .format("fixedwidth")
                .schema("n INT")
                .option("widths", "2")
                .load(out);
        assertThat(lines(table)).containsExactly("1|a", "3|b", "4|c");

        // The old files outlast the job, so it can read them.
        table.where("n > 1")
                .write()
                .format("delimited")
                .partitionBy("s")
                .mode("overwrite")
                .save(out);
        assertThat(lines(spark.read().csv(out))).containsExactly("3|b", "4|c");
        assertThat(folder.resolve("s=a")).doesNotExist();
    }

    @Test
    void sqlInsertsAndCreatesTables() {
        spark.sql(
                "CREATE TABLE orders (n INT, s VARCHAR(3), p INT) USING fixedwidth OPTIONS (widths '2,3') PARTITIONED BY (p)");
        spark.sql("ALTER TABLE orders ADD PARTITION (p=3) LOCATION '" + folder + "'");
        spark.sql("INSERT INTO orders VALUES (1, 'a', 1), (2, 'b', 2), (3, 'c', 3)");
        spark.sql("INSERT OVERWRITE orders PARTITION (p=2) VALUES (4, 'd')");
        assertFails(() -> spark.sql("INSERT OVERWRITE orders VALUES (5, 'e', 1), (100, 'f', 3)"))
                .contains("100", "column n");
        spark.sql("REFRESH TABLE orders");
        spark.sql("CREATE TABLE copied USING delimited OPTIONS (sep '||') AS SELECT * FROM orders");
        assertThat(lines(spark.table("copied"))).containsExactly("1|a|1", "3|c|3", "4|d|2");

        spark.sql("INSERT OVERWRITE orders VALUES (6, 'g', 3)");
        assertThat(lines(spark.table("orders"))).containsExactly("6|g|3");
        assertThat(lines(spark.sql("SHOW PARTITIONS orders"))).containsExactly("p=3");
    }

    @Test
    void aFailedOverwriteLeavesTheFolderAsItWas() throws IOException {
        String out = folder.toString();
        writer("(1, 'a')").mode("append").save(out);
        List<Path> before = contents(folder);

        assertFails(() -> writer("(2, 'b'), (3, 'wide')").mode("overwrite").save(out))
                .contains("column s", "wide");
        assertFails(() -> writer("(2, 'b'), (3, '東')")
                        .option("encoding", "ISO-8859-1")
                        .mode("overwrite")
                        .save(out))
                .contains("column s", "東");
        assertFails(() -> spark.range(0, 50, 1, 5)
                        .selectExpr("int(id) AS n", "if(id < 45, 'a', raise_error('died')) AS s")
                        .write()
                        .format("delimited")
                        .mode("overwrite")
                        .save(out))
                .contains("died");
        assertFails(() -> writer("(2, 'b')")
                        .option("widts", "1")
                        .mode("overwrite")
                        .save(out))
                .contains("widths");
        assertFails(() -> writer("(2, 'b')")
                        .option("skipRows", "1")
                        .mode("overwrite")
                        .save(out))
                .contains("skipRows");
        assertFails(() -> writer("(2, array('b'))").mode("overwrite").save(out)).contains("KerfException");
        assertFails(() -> spark.range(1)
                        .write()
                        .format("wholefile")
                        .mode("overwrite")
                        .save(out))
                .contains("wholefile");

        assertThat(read(folder)).containsExactly("1|a");
        // Spark does not wait for the other tasks of a failed job, which may still leave a hidden folder.
        assertThat(contents(folder))
                .filteredOn(path -> !path.toString().contains("_temporary"))
                .isEqualTo(before);
    }

    @Test
    void aFailedOverwriteFromASessionThatIsNotTheActiveOneLeavesTheRows() {
        writer("(1, 'a')").mode("append").save(folder.toString());
        assertFails(() -> spark.newSession()
                        .sql("SELECT 2 AS n, 'wide' AS s")
                        .write()
                        .format("fixedwidth")
                        .option("widths", "2,3")
                        .mode("overwrite")
                        .save(folder.toString()))
                .contains("wide");
        assertThat(read(folder)).containsExactly("1|a");
    }

    @Test
    void aCommitThatFailsHalfWayLeavesOnlyTheOldRows() {
        spark.sql("CREATE TABLE halved (n INT, p INT) USING delimited PARTITIONED BY (p) LOCATION '" + folder + "/t'");
        spark.sql("INSERT INTO halved VALUES (1, 1)");
        spark.sql("ALTER TABLE halved ADD PARTITION (p=2) LOCATION '" + folder + "/blocked/p'");
        FileUtil.fullyDelete(folder.resolve("blocked").toFile());
        write(folder.resolve("blocked"), "no folder can be made here");

        assertFails(() -> spark.sql("INSERT OVERWRITE halved VALUES (5, 1), (6, 2)"))
                .contains("blocked");
        assertThat(lines(spark.read().csv(folder + "/t"))).containsExactly("1|1");
    }

    @Test
    void aFailedSaveAsTableLeavesTheFilesOfAnExternalTable() {
        writer("(1, 'a')").option("path", folder.toString()).saveAsTable("replaced");
        assertFails(() -> writer("(2, 'wide')")
                        .option("path", folder.toString())
                        .mode("overwrite")
                        .saveAsTable("replaced"))
                .contains("wide");
        assertThat(read(folder)).containsExactly("1|a");
    }

    @Test
    void aFileOrALinkInTheWayIsReplacedOnlyOnSuccess() throws IOException {
        Path file = Path.of(write(folder.resolve("one.txt"), " 1a  \n"));
        assertFails(() -> writer("(2, 'wide')").mode("overwrite").save(file.toString()));
        assertFails(() -> writer("(2, 'b')")
                        .option("spark.sql.sources.outputCommitterClass", "no.such.Committer")
                        .mode("overwrite")
                        .save(file.toString()))
                .contains("no.such.Committer");
        assertThat(file).hasContent(" 1a  \n");
        writer("(2, 'b')").mode("overwrite").save(file.toString());
        assertThat(read(file)).containsExactly("2|b");

        Path linked = Path.of(write(folder.resolve("elsewhere/keep.txt"), " 9\n"));
        Files.createSymbolicLink(file.resolve("s=c"), linked.getParent());
        writer("(3, 'c')")
                .option("widths", "2")
                .partitionBy("s")
                .mode("overwrite")
                .save(file.toString());
        assertThat(lines(spark.read().text(file.toString()))).containsExactly(" 3|c");
        assertThat(contents(linked.getParent())).containsExactly(linked.getParent(), linked);
    }

    @Test
    void otherFormatsAreOverwrittenAsEver() {
        writer("(1, 'a')").mode("append").save(folder.toString());
        spark.range(2).write().mode("overwrite").parquet(folder.toString());
        spark.range(5, 6).write().mode("overwrite").parquet(folder.toString());
        assertThat(lines(spark.read().parquet(folder.toString()))).containsExactly("5");
    }

    @Test
    void aBucketedTableIsWrittenAndJoinedWithoutAShuffle() {
        spark.conf().set("spark.sql.autoBroadcastJoinThreshold", -1);
        spark.range(100).write().format("delimited").bucketBy(4, "id").saveAsTable("buckets");
        Dataset<Row> joined = spark.sql("SELECT a.id FROM buckets a JOIN buckets b ON a.id = b.id");
        assertThat(Sparks.plan(joined)).doesNotContain("Exchange");
        assertThat(lines(joined)).hasSize(100);
    }
}
