package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.assertFails;
import static io.kerf.tests.spark.Sparks.lines;
import static io.kerf.tests.spark.Sparks.metric;
import static io.kerf.tests.spark.Sparks.tasks;
import static io.kerf.tests.spark.Sparks.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.apache.spark.metrics.source.HiveCatalogMetrics;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Catalog tables, whose files Spark lists. */
class CatalogTest {
    private final SparkSession spark = Sparks.local();

    @TempDir
    Path folder;

    @AfterEach
    void dropTable() {
        spark.sql("DROP TABLE IF EXISTS t");
    }

    private void create(String columns, String clauses) {
        spark.sql("DROP TABLE IF EXISTS t");
        spark.sql("CREATE TABLE t (%s) USING delimited %s LOCATION '%s'".formatted(columns, clauses, folder));
    }

    private void createThreePartitions() {
        for (int p = 1; p <= 3; p++) {
            write(folder.resolve("p=" + p + "/a"), p + "0\n");
        }
        create("n INT, p INT", "PARTITIONED BY (p)");
        spark.sql("MSCK REPAIR TABLE t");
    }

    @Test
    void dataInASubfolderIsNeverLeftOutSilently() {
        write(folder.resolve("a_00000.csv"), "1\n");
        write(folder.resolve("old/b.txt"), "2\n");
        write(folder.resolve("_temporary/c.csv"), "3\n");
        for (String clauses : new String[] {"", "CLUSTERED BY (n) INTO 2 BUCKETS"}) {
            create("n INT", clauses);
            assertFails(() -> lines(spark.table("t"))).contains("old/b.txt", "recursiveFileLookup");
        }
        create("n INT", "OPTIONS (recursiveFileLookup 'true')");
        assertThat(lines(spark.table("t"))).containsExactly("1", "2");
        create("n INT", "OPTIONS (pathGlobFilter '*.csv')");
        assertThat(lines(spark.table("t"))).containsExactly("1");
    }

    @Test
    void dataInASubfolderOfAPartitionFailsTheQueriesThatReadIt() {
        createThreePartitions();
        write(folder.resolve("p=2/HIVE_UNION_SUBDIR_1/b"), "21\n");
        assertThat(lines(spark.sql("SELECT n FROM t WHERE p = 1"))).containsExactly("10");
        assertFails(() -> lines(spark.table("t"))).contains("HIVE_UNION_SUBDIR_1/b");
    }

    @ParameterizedTest
    @EnumSource(names = {"READ", "CATALOG"})
    void aFileBesidePartitionFoldersIsRefused(Route route) {
        write(folder.resolve("p=1/a"), "1\n");
        write(folder.resolve("loose"), "2\n");
        assertFails(() -> lines(route.session()
                        .read()
                        .format("delimited")
                        .schema("n INT")
                        .load(folder.toString())))
                .contains("loose", "partition's folder");
    }

    @Test
    void partitionsThatShareAFolderEachHaveItsRows() {
        createThreePartitions();
        spark.sql("ALTER TABLE t ADD PARTITION (p=4) LOCATION '" + folder + "/p=1'");
        assertThat(lines(spark.table("t"))).containsExactly("10|1", "10|4", "20|2", "30|3");
    }

    @Test
    void onlyThePartitionsThatPassAFilterAreListed() {
        createThreePartitions();
        long before = HiveCatalogMetrics.METRIC_FILES_DISCOVERED().getCount();
        assertThat(lines(spark.sql("SELECT n FROM t WHERE p = 2 AND n > 0"))).containsExactly("20");
        assertThat(HiveCatalogMetrics.METRIC_FILES_DISCOVERED().getCount()).isEqualTo(before + 1);
    }

    @Test
    void aJoinWithAnotherTablePrunesPartitions() {
        createThreePartitions();
        String kinds = write(Sparks.scratch().resolve("kinds.csv"), "1,old\n2,new\n3,old\n");
        spark.sql("CREATE TABLE kinds (p INT, kind STRING) USING delimited OPTIONS (path '" + kinds + "')");
        Dataset<Row> query =
                spark.sql("SELECT /*+ BROADCAST(k) */ n FROM t JOIN kinds k ON t.p = k.p WHERE kind = 'new'");
        assertThat(lines(query)).containsExactly("20");
        assertThat(metric(query, "filesRead")).isEqualTo(1);
    }

    @Test
    void aScalarSubqueryPrunesPartitionsWhereSparkPassesItOn() {
        createThreePartitions();
        Dataset<Row> query = spark.sql("SELECT n FROM t WHERE p = (SELECT int(max(id)) FROM range(3))");
        assertThat(lines(query)).containsExactly("20");
        assertThat(metric(query, "filesRead")).isEqualTo(Sparks.isSpark3() ? 3 : 1);
    }

    @Test
    void anEmptyFileOfABucketedTableFailsItsTrailerCheck() {
        write(folder.resolve("p=1/a_00000.csv"), "D,7\nT,1\n");
        write(folder.resolve("p=2/b_00001.csv"), "");
        create(
                "kind STRING, n INT, p INT",
                "OPTIONS (recordTypeField 'kind', recordType 'D', trailerType 'T', trailerCount 'n')"
                        + " PARTITIONED BY (p) CLUSTERED BY (n) INTO 2 BUCKETS");
        spark.sql("MSCK REPAIR TABLE t");
        assertThat(lines(spark.sql("SELECT n FROM t WHERE p = (SELECT int(max(id)) FROM range(2))")))
                .containsExactly("7");
        assertFails(() -> lines(spark.table("t"))).contains("b_00001.csv", "trailer");
    }

    @Test
    void theOptionsSizeTheTasksOfABucketedTable() {
        write(folder.resolve("a_00000.csv"), "1\n".repeat(50));
        create("n INT", "OPTIONS (recordsPerSplit '10') CLUSTERED BY (n) INTO 2 BUCKETS");
        assertThat(tasks(spark.table("t"))).isEqualTo(5);
        assertThat(lines(spark.sql("SELECT n, count(*) FROM t GROUP BY n"))).containsExactly("1|50");
    }

    @Test
    void aSessionThatIsNotTheActiveOneReadsInItsOwnZone() {
        SparkSession other = spark.newSession();
        other.conf().set("spark.sql.session.timeZone", "Asia/Tokyo");
        String file = write(folder.resolve("a"), "2026-01-01 10:00:00\n");
        assertThat(lines(other.read()
                        .format("delimited")
                        .schema("t TIMESTAMP")
                        .load(file)
                        .selectExpr("string(t)")))
                .containsExactly("2026-01-01 10:00:00");
    }
}
