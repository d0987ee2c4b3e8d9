package io.kerf.tests.hive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Creating, changing and loading tables. */
class TablesTest extends HiveTest {
    @Test
    void aMisspeltOptionFailsTheCreateTable() {
        assertThat(failure(ddl("t (n INT)", "delimited", dir, options("lineSpe=;"))))
                .contains("lineSpe", "lineSep");
    }

    @Test
    void widthsThatDoNotMatchTheColumnsFailTheCreateTable() {
        assertThat(failure(ddl("t (a INT, b INT)", "fixedwidth", dir, options("widths=2"))))
                .contains("widths");
    }

    @Test
    void aMapColumnFailsTheCreateTable() {
        assertThat(failure(ddl("t (m MAP<STRING,INT>)", "delimited", dir, options())))
                .contains("Column m cannot be a MAP");
    }

    @Test
    void aTableThatWasAlteredBadlyFailsItsQueriesAndCanBeMended() throws Exception {
        file("t/a", "12\n");
        create("t (n INT)", "fixedwidth", "widths=2");
        sql("ALTER TABLE t SET TBLPROPERTIES ('kerf.trimm'='both')");

        assertThat(failure("SELECT * FROM t")).contains("trimm");
        assertThat(failure("SELECT sum(n) FROM t")).contains("trimm");

        sql("ALTER TABLE t UNSET TBLPROPERTIES ('kerf.trimm')");
        assertRows("SELECT * FROM t", "12");
    }

    @Test
    void aLayoutSuppliesTheColumnsAndItsLossDoesNotPreventADrop() throws Exception {
        Path layout = file("layout.csv", "name,start,length,type\nId,1,2,INT\nSeen,3,19,TIMESTAMP\n");
        file("t/a", "122026-03-01 10:00:00\n");
        create("t", "fixedwidth", "layout=" + layout);

        assertThat(rows("DESCRIBE t")).hasSize(2).first().asString().startsWith("id|int");
        assertRowsEverywhere("SELECT id, CAST(seen AS STRING) FROM t", "12|2026-03-01 10:00:00");

        Files.delete(layout);
        assertThat(failure("SELECT * FROM t")).contains("layout.csv");
        sql("DROP TABLE t");
        assertRows("SHOW TABLES");
    }

    @Test
    void aHeaderAndASampleSupplyTheColumns() throws Exception {
        file("t/a.csv", "Name,Qty\nash,3\nelm,4\n");
        create("t", "delimited", "header=true", "inferSchema=true");

        assertRows("SELECT name, qty + 1 FROM t", "ash|4", "elm|5");
    }

    @Test
    void wholeFilesNeedNoColumnsAndAnEmptyOneIsARow() throws Exception {
        file("t/a.bin", "one\0two");
        file("t/empty.bin", "");
        file("t/_SUCCESS", "hidden");
        create("t", "wholefile");

        assertRowsEverywhere(
                "SELECT regexp_extract(path, '[^/]*$', 0), length, hex(content), modificationTime IS NULL FROM t",
                "a.bin|7|6F6E650074776F|false",
                "empty.bin|0||false");
    }

    @Test
    void anEmptyTableHasNoRows() throws Exception {
        create("t", "wholefile");

        assertRowsEverywhere("SELECT count(*) FROM t", "0");
        assertRows("SELECT * FROM t");
    }

    @Test
    void aMissingFolderIsAnError() throws Exception {
        create("t (n INT)", "delimited");
        Files.delete(dir.resolve("t"));

        assertThat(failure("SELECT * FROM t")).contains("the path does not exist");
    }

    @Test
    void hivesOwnPropertiesAreHonouredOncePerFile() throws Exception {
        Files.createDirectory(dir.resolve("t"));
        for (String name : new String[] {"a", "b"}) {
            Files.write(dir.resolve("t").resolve(name), "title#1;café#2;-#total#".getBytes(ISO_8859_1));
        }
        sql(ddl("t (n INT, s STRING)", "delimited", dir.resolve("t"), options("splitSize=4", "quote=")) + """
                 TBLPROPERTIES ('field.delim'='\\073', 'serialization.encoding'='ISO-8859-1',
                'serialization.null.format'='-', 'skip.header.line.count'='1', 'skip.footer.line.count'='1',
                'textinputformat.record.delimiter'='#')""");

        assertRowsEverywhere("SELECT * FROM t", "1|café", "2|null", "1|café", "2|null");
    }

    @Test
    void hadoopsRecordLengthIsHonoured() throws Exception {
        file("t/a", "1122");
        sql(ddl("t (n INT)", "fixedwidth", dir.resolve("t"), options("widths=2"))
                + " TBLPROPERTIES ('fixedlengthinputformat.record.length'='2')");

        assertRows("SELECT * FROM t", "11", "22");
    }

    @Test
    void optionsArriveUnchangedAndTheSessionCannotOverrideThem() throws Exception {
        file("t/a", "1é\\${x}one\n");
        create("t (n INT, s STRING)", "delimited", "sep=é\\$\\x7Bx}");
        sql("SET kerf.skipRows=1");
        try {
            assertRowsEverywhere("SELECT * FROM t", "1|one");
        } finally {
            sql("RESET kerf.skipRows");
        }
    }

    @Test
    void loadedDataIsAnalyzedAndCopiedIntoOrc() throws Exception {
        create("t (n INT, s STRING)", "fixedwidth", "widths=2,3");
        sql("LOAD DATA LOCAL INPATH '" + file("new.txt", "11ash\n22elm\n") + "' INTO TABLE t");

        sql("ANALYZE TABLE t COMPUTE STATISTICS FOR COLUMNS");
        assertThat(String.join("\n", rows("SHOW TBLPROPERTIES t"))).contains("numRows|2");
        assertThat(String.join("\n", rows("DESCRIBE FORMATTED t n"))).containsPattern("max *\\|22");

        sql("CREATE TABLE copy STORED AS ORC AS SELECT * FROM t");
        assertRows("SELECT * FROM copy", "11|ash", "22|elm");
    }

    @Test
    void theSerDeAloneDecodesTheLinesOfATextFile() throws Exception {
        file("t/a", "title\n11ash\n2xelm\n");
        sql("""
                CREATE EXTERNAL TABLE t (n INT, s STRING) ROW FORMAT SERDE 'io.kerf.hive.FixedWidthSerDe'
                WITH SERDEPROPERTIES ('kerf.widths'='2,3', 'kerf.mode'='PERMISSIVE') STORED AS TEXTFILE
                LOCATION '%s' TBLPROPERTIES ('skip.header.line.count'='1')""".formatted(dir.resolve("t")));

        assertRows("SELECT * FROM t", "11|ash", "null|elm");
        assertRows("SELECT sum(n), max(s), count(*) FROM t", "11|elm|2");
        assertThat(failure("INSERT INTO t VALUES (3, 'oak')")).contains("KerfOutputFormat");
    }

    @Test
    void theSerDeAloneRefusesOptionsThatConcernWholeFiles() {
        assertThat(failure("""
                CREATE EXTERNAL TABLE t (n INT) ROW FORMAT SERDE 'io.kerf.hive.DelimitedSerDe'
                WITH SERDEPROPERTIES ('kerf.header'='true') STORED AS TEXTFILE""")).contains("header");
    }

    @Test
    void theInputFormatAloneNamesTheSerDeThatItNeeds() throws Exception {
        file("t/a", "1\n");
        sql("""
                CREATE EXTERNAL TABLE t (n INT) STORED AS INPUTFORMAT 'io.kerf.hive.DelimitedInputFormat'
                OUTPUTFORMAT 'io.kerf.hive.KerfOutputFormat' LOCATION '%s'""".formatted(dir.resolve("t")));

        assertThat(failure("SELECT * FROM t")).contains("io.kerf.hive.DelimitedSerDe");
        assertThat(failure("SELECT sum(n) FROM t")).contains("io.kerf.hive.DelimitedSerDe");
    }
}
