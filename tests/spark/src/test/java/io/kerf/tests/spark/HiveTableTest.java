package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.lines;
import static io.kerf.tests.spark.Sparks.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark with Hive support, and both of Kerf's jars on one classpath. */
class HiveTableTest {
    private static final Map<String, String> HIVE = Map.of(
            "spark.sql.catalogImplementation",
            "hive",
            "spark.hadoop.javax.jdo.option.ConnectionURL",
            "jdbc:derby:memory:metastore;create=true",
            "spark.hadoop.hive.exec.scratchdir",
            Sparks.scratch().resolve("hive").toString());

    private final SparkSession spark = Sparks.start(HIVE);

    @TempDir
    Path folder;

    private void create(String table, String columns, String format, String properties, Path location) {
        spark.sql("""
                CREATE EXTERNAL TABLE %1$s %2$s
                ROW FORMAT SERDE 'io.kerf.hive.%3$sSerDe' WITH SERDEPROPERTIES (%4$s)
                STORED AS INPUTFORMAT 'io.kerf.hive.%3$sInputFormat' OUTPUTFORMAT 'io.kerf.hive.KerfOutputFormat'
                LOCATION '%5$s'""".formatted(table, columns, format, properties, location));
    }

    @Test
    void tablesMadeWithTheHiveClassesAreRead() {
        write(folder.resolve("calls/a.txt"), "caller||at!@!ann||2026-01-02 03:04:05!@!bob||!@!");
        write(folder.resolve("accounts/p=1/a.txt"), "ann001502026-01-31\nbob0007-\n");
        create(
                "calls",
                "(caller STRING, `at` TIMESTAMP)",
                "Delimited",
                "'kerf.sep'='||', 'kerf.lineSep'='!@!', 'kerf.header'='true', 'kerf.splitSize'='7'",
                folder.resolve("calls"));
        create(
                "accounts",
                "(name STRING, owed DECIMAL(5,2), due DATE) PARTITIONED BY (p INT)",
                "FixedWidth",
                "'kerf.widths'='3,5,10', 'kerf.impliedDecimals'='true'",
                folder.resolve("accounts"));
        spark.sql("MSCK REPAIR TABLE accounts");

        assertThat(lines(
                        spark.sql("SELECT name, owed, due, p, string(`at`) FROM accounts JOIN calls ON name = caller")))
                .containsExactly("ann|1.50|2026-01-31|1|2026-01-02 03:04:05", "bob|-0.07|null|1|null");
        assertThat(lines(spark.sql("SELECT count(*) FROM calls"))).containsExactly("2");
    }

    @Test
    void theHiveClassesReadWhatADataSourceTableInTheMetastoreWrote() {
        spark.sql("CREATE TABLE sent (n INT, s STRING) USING delimited OPTIONS (sep '||') LOCATION '" + folder + "'");
        spark.sql("INSERT INTO sent VALUES (1, 'a||b'), (2, NULL)");
        create("received", "(n INT, s STRING)", "Delimited", "'kerf.sep'='||'", folder);
        assertThat(lines(spark.table("received")))
                .containsExactly("1|a||b", "2|null")
                .isEqualTo(lines(spark.table("sent")));
    }
}
