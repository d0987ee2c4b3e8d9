package io.kerf.tests.hive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The same rows in fetch tasks, on Tez and on MapReduce. */
class QueriesTest extends HiveTest {
    @Test
    void everyScalarTypeIsRead() throws Exception {
        file("t/a", """
                true,-128,-32768,-2147483648,-9223372036854775808,1.5,-2.25e10,-1234567.80,\
                -12345678901234567890123456789012.345678,naïve,é ,ab,bytes,1500-02-28,1969-12-31 23:59:59.123456789
                ,,,,,,,,,,,,,,
                false,1,2,3,4,0,0,0,0.000001,x,yz,abcd,y,2026-03-29,2026-03-29T02:30:00
                """);
        create("""
                t (a BOOLEAN, b TINYINT, c SMALLINT, d INT, e BIGINT, f FLOAT, g DOUBLE, h DECIMAL(9,2), i DECIMAL(38,6),
                j STRING, k VARCHAR(2), l CHAR(4), m BINARY, n DATE, o TIMESTAMP)""", "delimited");

        assertRowsEverywhere(
                "SELECT a, b, c, d, e, f, g, h, i, j, k, l, l = 'ab', hex(m), CAST(n AS STRING), CAST(o AS STRING) FROM t",
                "true|-128|-32768|-2147483648|-9223372036854775808|1.5|-2.25E10|-1234567.80|"
                        + "-12345678901234567890123456789012.345678|naïve|é |ab  |true|6279746573|1500-02-28|"
                        + "1969-12-31 23:59:59.123456789",
                "null|".repeat(15) + "null",
                "false|1|2|3|4|0.0|0.0|0.00|0.000001|x|yz|abcd|false|79|2026-03-29|2026-03-29 02:30:00");
    }

    @Test
    void aTimestampWithLocalTimeZoneFollowsTheSession() throws Exception {
        file("t/a", "2026-07-01 12:00:00\n2026-07-01T12:00:00Z\n");
        create("t (moment TIMESTAMP WITH LOCAL TIME ZONE)", "delimited");
        sql("SET hive.local.time.zone=Europe/Paris");
        try {
            assertRowsEverywhere(
                    "SELECT CAST(moment AS STRING) FROM t",
                    "2026-07-01 12:00:00.0 Europe/Paris",
                    "2026-07-01 14:00:00.0 Europe/Paris");
        } finally {
            sql("SET hive.local.time.zone=LOCAL");
        }
    }

    @Test
    void arraysAndStructsAreRead() throws Exception {
        file("t/a.json", """
                {"id": 1, "tags": ["a", null, "b"], "who": {"name": "Ann", "pets": [{"age": 1.5}, {"age": 2}]}}
                {"id": 2, "tags": []}
                """);
        create(
                "t (id INT, tags ARRAY<STRING>, who STRUCT<name:STRING,pets:ARRAY<STRUCT<age:DECIMAL(3,1)>>>)",
                "multiline",
                "jsonPath=$");

        assertRowsEverywhere(
                "SELECT id, tags, who, who.name FROM t",
                "1|[\"a\",null,\"b\"]|{\"name\":\"Ann\",\"pets\":[{\"age\":1.5},{\"age\":2}]}|Ann",
                "2|[]|null|null");
    }

    @Test
    void columnsThatAreNotReadAreNotDecoded() throws Exception {
        file("t/a", "1,bad\n");
        create("t (a INT, b INT)", "delimited");

        assertRowsEverywhere("SELECT a FROM t", "1");
        assertThat(failure("SELECT b FROM t")).contains("at byte 0", "column b", "\"bad\"");
    }

    @Test
    void aFailedJobDoesNotSpoilTheNext() throws Exception {
        file("t/a", "1,bad\n");
        create("t (a INT, b INT)", "delimited");
        use(Runner.TEZ);

        assertThat(failure("SELECT b FROM t")).contains("column b");
        assertRows("SELECT a FROM t", "1");
    }

    @Test
    void rowsThatAFilterRejectsAreNotDecoded() throws Exception {
        file("t/a", "1,2026-01-01,x,1.50,7\n2,2026-01-02,y,2.50,bad\n");
        create("t (n INT, d DATE, s STRING, m DECIMAL(5,2), v INT)", "delimited");

        for (String filter :
                new String[] {"n < 2", "2 > n", "d = DATE '2026-01-01'", "s IN ('x', 'z')", "m BETWEEN 1 AND 2"}) {
            assertRows("SELECT v FROM t WHERE " + filter, "7");
        }
        use(Runner.TEZ);
        assertRows("SELECT v FROM t WHERE n = 1 OR s IS NULL", "7");
    }

    @Test
    void pushedFiltersLoseNoRows() throws Exception {
        file("t/a", "1,01,ab\n2,2.0,c\n,x,\n");
        create("t (n INT, s STRING, c CHAR(3))", "delimited");

        assertRows("SELECT n FROM t WHERE s = 1", "1");
        assertRows("SELECT n FROM t WHERE c = 'ab '", "1");
        assertRows("SELECT n FROM t WHERE n < 1.5", "1");
        assertRows("SELECT n FROM t WHERE n NOT BETWEEN 0 AND 1", "2");
        assertRows("SELECT n FROM t WHERE NOT (n <=> 1)", "2", "null");
        assertRows("SELECT n FROM t WHERE n = 1 OR upper(s) = 'X'", "1", "null");
        assertRowsEverywhere(
                "SELECT a.n, b.s FROM t a JOIN t b ON a.n + 1 = b.n WHERE a.s = '01' AND b.s = '2.0'", "1|2.0");
    }

    @Test
    void manyBatchesAndManyFilesGiveEachRowOnce() throws Exception {
        for (int file = 0; file < 40; file++) {
            file("t/small" + file, "1,\n");
        }
        file(
                "t/large",
                IntStream.rangeClosed(1, 5000)
                        .mapToObj(n -> n + "," + (n < 1500 && n % 2 == 0 ? "" : "-0.25") + "\n")
                        .collect(Collectors.joining()));
        create("t (n INT, d DECIMAL(4,2))", "delimited", "splitSize=30k", "quote=");

        assertRowsEverywhere("SELECT count(*), sum(n), count(d), sum(d) FROM t", "5040|12502540|4251|-1062.75");
    }

    @Test
    void tablesWithDifferentOptionsJoinAndUnite() throws Exception {
        file("a/f", "1||ash!@!2||elm!@!");
        file("b/f", "title\n2;oak\n3;fir\n");
        create("a (n INT, s STRING)", "delimited", "sep=||", "lineSep=!@!");
        create("b (n INT, s STRING)", "delimited", "sep=;", "skipRows=1");

        assertRowsEverywhere("SELECT a.s, b.s FROM a JOIN b ON a.n = b.n", "elm|oak");
        assertRowsEverywhere("SELECT s FROM a WHERE n = 1 UNION ALL SELECT s FROM b", "ash", "oak", "fir");
    }

    @Test
    void partitionsKeepTheirOwnOptionsColumnsAndFormats() throws Exception {
        file("t/y=1/f", "11ash\n");
        file("t/y=2/f", "222elm\n");
        file("t/y=3/f", "3000000000oakx\n");
        file("t/y=4/f", "4\1fir\1y\n");
        create("t (n INT, s STRING) PARTITIONED BY (y INT)", "fixedwidth", "widths=2,3");
        sql("ALTER TABLE t ADD PARTITION (y=1) PARTITION (y=2)");
        sql("ALTER TABLE t PARTITION (y=2) SET SERDEPROPERTIES ('kerf.widths'='3,3')");
        sql("ALTER TABLE t CHANGE n n BIGINT");
        sql("ALTER TABLE t ADD COLUMNS (extra STRING)");
        sql("ALTER TABLE t SET SERDEPROPERTIES ('kerf.widths'='10,3,1')");
        sql("MSCK REPAIR TABLE t");
        sql("ALTER TABLE t PARTITION (y=4) SET FILEFORMAT TEXTFILE");

        assertRowsEverywhere("SELECT * FROM t", "11|ash|null|1", "222|elm|null|2", "3000000000|oak|x|3", "4|fir|y|4");
        assertRowsEverywhere("SELECT s, y FROM t WHERE y < 4 AND n > 100", "elm|2", "oak|3");
    }

    @Test
    void inputFileNameFollowsTheFilesOfOneSplit() throws Exception {
        file("t/a", "1\n2\n");
        file("t/b", "3\n");
        file("t/c", "4\n");
        create("t (n INT)", "delimited", "splitSize=1g");

        assertRowsEverywhere("SELECT n, substr(INPUT__FILE__NAME, -1) FROM t", "1|a", "2|a", "3|b", "4|c");
    }

    @Test
    void theFilesOfABucketedTableStayInTheirBuckets() throws Exception {
        create("t (n INT) CLUSTERED BY (n) INTO 3 BUCKETS", "delimited", "splitSize=1g");
        sql("INSERT INTO t VALUES (1), (2), (3), (4), (5), (6), (7), (8), (9)");
        use(Runner.TEZ);
        sql("SET hive.tez.bucket.pruning=true");

        assertRows("SELECT n FROM t WHERE n = 1 UNION ALL SELECT n FROM t WHERE n IN (5, 6, 7)", "1", "5", "6", "7");
        assertRows("SELECT n FROM t WHERE n = 2", "2");
        assertRows("SELECT n FROM t WHERE n = 3", "3");
    }
}
