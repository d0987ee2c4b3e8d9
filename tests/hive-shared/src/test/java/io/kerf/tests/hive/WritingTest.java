package io.kerf.tests.hive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WritingTest extends HiveTest {
    @Test
    void insertAppendsAndOverwriteReplaces() throws Exception {
        create("t (n INT, s STRING, d DECIMAL(5,2))", "fixedwidth", "widths=3,4,5", "impliedDecimals=true");

        sql("INSERT INTO t VALUES (1, 'ash', 1.5)");
        assertThat(files("t"))
                .singleElement()
                .satisfies(file -> assertThat(file).hasContent("  1ash   150\n"));

        sql("INSERT INTO t VALUES (2, NULL, -0.07)");
        assertRows("SELECT * FROM t", "1|ash|1.50", "2|null|-0.07");

        sql("INSERT OVERWRITE TABLE t SELECT n + 1, s, d FROM t WHERE n = 1");
        assertRows("SELECT * FROM t", "2|ash|1.50");
    }

    @ParameterizedTest
    @EnumSource(names = {"TEZ", "MR"})
    void aLastRowOfNullsReadsBackWithNoOption(Runner runner) throws Exception {
        create("t (n INT, s STRING)", "delimited");
        use(runner);

        sql("INSERT INTO t VALUES (1, 'a'), (NULL, NULL)");
        sql("INSERT INTO t VALUES (NULL, NULL)");

        assertRows("SELECT * FROM t", "1|a", "null|null", "null|null");
    }

    @Test
    void everyScalarTypeIsWrittenAsItIsRead() throws Exception {
        String text = """
                true,-128,3,4,-9223372036854775808,1.5,0.1,-7.80,12345678901234567890123456789012.345678,\
                "a,""b",é,ab,bytes,1500-02-28,1969-12-31T23:59:59.123456789,2026-07-01T12:00:00Z
                ,,,,,,,,,,,,,,,
                """;
        String columns = """
                 (a BOOLEAN, b TINYINT, c SMALLINT, d INT, e BIGINT, f FLOAT, g DOUBLE, h DECIMAL(9,2), i DECIMAL(38,6),
                j STRING, k VARCHAR(2), l CHAR(4), m BINARY, n DATE, o TIMESTAMP, p TIMESTAMP WITH LOCAL TIME ZONE)""";
        file("source/a", text);
        create("source" + columns, "delimited", "emptyRows=keep");
        create("t" + columns, "delimited", "sep=||");

        sql("INSERT INTO t SELECT * FROM source");

        assertThat(sql("SELECT * FROM t")).hasSize(2).usingRecursiveComparison().isEqualTo(sql("SELECT * FROM source"));
    }

    @ParameterizedTest
    @EnumSource(names = {"TEZ", "MR"})
    void compressedFilesWithHeadersLandInDynamicPartitions(Runner runner) throws Exception {
        file("source/a", "1;a\n2;b\n");
        create("source (n INT, p STRING)", "delimited", "sep=;");
        create("t (n INT) PARTITIONED BY (p STRING)", "delimited", "header=true", "compression=gzip");
        use(runner);

        sql("INSERT OVERWRITE TABLE t PARTITION (p) SELECT n, p FROM source UNION ALL SELECT n + 2, 'c' FROM source");

        assertRowsEverywhere("SELECT * FROM t", "1|a", "2|b", "3|c", "4|c");
        assertThat(files("t")).allMatch(file -> file.toString().endsWith(".gz"));
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(files("t/p=a").getFirst()))) {
            assertThat(new String(in.readAllBytes(), UTF_8)).isEqualTo("n\n1\n");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TEZ", "MR"})
    void eachTableOfAMultipleInsertKeepsItsOwnOptions(Runner runner) throws Exception {
        file("source/a", "title\n1\n");
        create("source (n INT)", "delimited", "skipRows=1");
        create("packed (n INT)", "delimited", "compression=bzip2");
        create("plain (n INT)", "fixedwidth", "widths=3");
        sql("CREATE TABLE text (n INT)");
        use(runner);

        sql("FROM source INSERT INTO packed SELECT n INSERT INTO plain SELECT n + 1 INSERT INTO text SELECT n + 2");

        use(Runner.FETCH);
        assertRows("SELECT * FROM packed", "1");
        assertRows("SELECT * FROM plain", "2");
        assertRows("SELECT * FROM text", "3");
        assertThat(files("packed")).singleElement().asString().endsWith(".bz2");
    }

    @Test
    void hivesOwnSettingCompressesTheOutput() throws Exception {
        create("t (n INT)", "delimited");
        sql("SET hive.exec.compress.output=true");
        try {
            sql("INSERT INTO t VALUES (1)");
        } finally {
            sql("SET hive.exec.compress.output=false");
        }

        assertThat(files("t")).singleElement().asString().endsWith(".deflate");
        assertRows("SELECT * FROM t", "1");
    }

    @Test
    void aCopybookIsWrittenInEbcdicWithPackedNumbers() throws Exception {
        Path copybook = file("rec.cpy", """
                       01 REC.
                          05 WHO.
                             10 NAME PIC X(2).
                          05 AMOUNT PIC S9(3)V99 COMP-3 OCCURS 2.
                """);
        create("t", "fixedwidth", "copybook=" + copybook);
        file("source/a", "1.5\n");
        create("source (d DECIMAL(5,2))", "delimited");

        sql("INSERT INTO t SELECT named_struct('name', 'AB'), array(d, -d) FROM source");

        assertThat(Files.readAllBytes(files("t").getFirst()))
                .isEqualTo(HexFormat.of().parseHex("c1c200150c00150d"));
        assertRows("SELECT who.name, amount[1] FROM t", "AB|-1.50");
    }

    @Test
    void createTableAsSelectWritesAKerfTable() throws Exception {
        sql(ddl("t", "delimited", dir.resolve("t"), options("sep=||")) + " AS SELECT 1 AS n, 'ash' AS s");

        assertThat(files("t"))
                .singleElement()
                .satisfies(file -> assertThat(file).hasContent("1||ash\n"));
        assertRows("SELECT n, s FROM t", "1|ash");
    }

    @Test
    void aFailedOverwriteKeepsTheOldRows() throws Exception {
        file("t/old", "ash\n");
        create("t (s STRING)", "fixedwidth", "widths=3", "encoding=US-ASCII");

        assertThat(failure("INSERT OVERWRITE TABLE t VALUES ('oak'), ('willow')"))
                .contains("column s", "willow");
        assertThat(failure("INSERT OVERWRITE TABLE t VALUES ('é')")).contains("column s", "US-ASCII");

        assertRows("SELECT * FROM t", "ash");
    }

    @ParameterizedTest
    @EnumSource(names = {"TEZ", "MR"})
    void aTableThatCannotBeWrittenIsRefusedBeforeAnyTask(Runner runner) throws Exception {
        file("t/old", "title\nash\n");
        file("logs/old", "start\n");
        create("t (s STRING)", "delimited", "skipRows=1");
        create("logs", "multiline", "startPattern=^s");
        use(runner);

        assertThat(failure("INSERT OVERWRITE TABLE t VALUES ('oak')"))
                .contains("skipRows")
                .doesNotContain("attempt_");
        assertThat(failure("INSERT OVERWRITE TABLE logs SELECT s FROM t WHERE s = 'none'"))
                .contains("multiline");

        use(Runner.FETCH);
        assertRows("SELECT * FROM t", "ash");
        assertThat(rows("SELECT * FROM logs")).hasSize(1);
    }

    /** Hidden folders are not entered: a server deletes its staging folder there after the statement has returned. */
    private List<Path> files(String folder) throws IOException {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(dir.resolve(folder), "[!.]*")) {
            for (Path child : children) {
                found.addAll(Files.isDirectory(child) ? files(folder + "/" + child.getFileName()) : List.of(child));
            }
        }
        return found;
    }
}
