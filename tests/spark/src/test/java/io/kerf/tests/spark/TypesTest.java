package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.assertFails;
import static io.kerf.tests.spark.Sparks.lines;
import static io.kerf.tests.spark.Sparks.plan;
import static io.kerf.tests.spark.Sparks.write;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TypesTest {
    static final String SCALARS = "a BOOLEAN, b TINYINT, c SMALLINT, d INT, e BIGINT, f FLOAT, g DOUBLE,"
            + " h DECIMAL(9,2), i DECIMAL(38,10), j STRING, k BINARY, l DATE, m TIMESTAMP, n TIMESTAMP_NTZ,"
            + " o INTERVAL YEAR TO MONTH, p INTERVAL DAY TO SECOND";
    static final String SCALAR_VALUES = "true, -128Y, 32767S, -5, 9223372036854775807, 1.5F, -2.25D, -1234567.89,"
            + " 1234567890123456789012345678.0123456789, 'né', X'6869', DATE'1500-02-28',"
            + " TIMESTAMP'2026-03-29 01:30:00.123456', TIMESTAMP_NTZ'2026-03-29 02:30:00',"
            + " INTERVAL '1-2' YEAR TO MONTH, INTERVAL '3 04:05:06' DAY TO SECOND";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void everyScalarTypeIsReadWithAndWithoutGeneratedCode(Route route) {
        String file = write(
                folder.resolve("a.csv"),
                "true,-128,32767,-5,9223372036854775807,1.5,-2.25,-1234567.89,1234567890123456789012345678.0123456789,"
                        + "né,hi,1500-02-28,2026-03-29 01:30:00.123456,2026-03-29T02:30:00,1-2,3 04:05:06\n"
                        + ",,,,,,,,,,,,,,,\n");
        SparkSession spark = route.session();
        spark.conf().set("spark.sql.session.timeZone", "Europe/Berlin");
        List<Row> expected = spark.sql("VALUES (" + SCALAR_VALUES + "), (" + "null,".repeat(15) + "null)")
                .collectAsList();
        for (boolean generated : List.of(true, false)) {
            spark.conf().set("spark.sql.codegen.wholeStage", generated);
            assertThat(spark.read()
                            .format("delimited")
                            .schema(SCALARS)
                            .option("emptyRows", "keep")
                            .load(file)
                            .collectAsList())
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSpreadsheetsEmptyRowsAreAskedAboutAndCanBeSkipped(Route route) {
        String file = write(folder.resolve("sheet.csv"), "n,s\r\n1,a\r\n,\r\n,\r\n");
        DataFrameReader reader = route.session()
                .read()
                .format("delimited")
                .schema("n INT, s STRING")
                .option("header", true);
        assertThatThrownBy(() -> reader.load(file).count()).hasStackTraceContaining("emptyRows=skip");
        assertThat(reader.option("emptyRows", "skip").load(file).count()).isEqualTo(1);
    }

    @Test
    void timeIsReadWhereSparkHasIt() {
        assumeFalse(Sparks.isSpark3());
        SparkSession spark = Sparks.local();
        spark.conf().set("spark.sql.timeType.enabled", true);
        String file = write(folder.resolve("a.csv"), "23:59:01.25\n");
        assertThat(lines(spark.read()
                        .format("delimited")
                        .schema("t TIME")
                        .load(file)
                        .selectExpr("string(t)")))
                .containsExactly("23:59:01.25");
        assertFails(() -> spark.read()
                        .format("delimited")
                        .schema("t TIME(1)")
                        .load(file)
                        .collectAsList())
                .contains("column t", "TIME(1)");
    }

    @Test
    void anIntervalThatIsFinerThanItsTypeIsNeverCut() {
        Dataset<Row> table = Sparks.local()
                .read()
                .format("delimited")
                .schema("y INTERVAL YEAR, h INTERVAL DAY TO HOUR, m INTERVAL DAY TO MINUTE")
                .load(write(folder.resolve("a.csv"), "1-2,3 04:05:00,3 04:05:00\n"));
        assertThat(lines(table.select("m"))).containsExactly("PT76H5M");
        assertFails(() -> lines(table.select("y"))).contains("a.csv", "column y", "INTERVAL YEAR");
        assertFails(() -> lines(table.select("h"))).contains("column h");
    }

    @Test
    void charIsPaddedAndTextThatIsTooLongIsMalformed() {
        SparkSession spark = Sparks.local();
        write(folder.resolve("a.csv"), "ab,cd\nxyz,toolong\n");
        spark.sql("CREATE TABLE chars (c CHAR(3), v VARCHAR(4)) USING delimited LOCATION '" + folder + "'");
        assertThat(lines(spark.sql("SELECT c FROM chars WHERE c = 'ab'"))).containsExactly("ab ");
        assertFails(() -> spark.table("chars").collectAsList()).contains("toolong", "column v");
    }

    @Test
    void aTypeThatNoFlatFileHasIsRefusedByName() {
        String file = write(folder.resolve("a.csv"), "1\n");
        assertFails(() -> Sparks.local()
                        .read()
                        .format("delimited")
                        .schema("m MAP<INT,INT>")
                        .load(file))
                .contains("Column m", "MAP<INT, INT>");
    }

    @ParameterizedTest
    @EnumSource
    void nestedColumnsAreReadAndPruned(Route route) {
        String file = write(folder.resolve("a.json"), """
                [{"id": 1, "who": {"name": "Ada", "age": 36}, "items": [{"n": 1, "s": "a"}, null, {"n": 2}]},
                 {"id": 2, "items": []}, {"id": 3, "who": {}}]""");
        Dataset<Row> table = route.session()
                .read()
                .format("multiline")
                .schema("id INT, who STRUCT<name:STRING, age:INT>, items ARRAY<STRUCT<n:INT, s:STRING>>")
                .option("jsonPath", "$[*]")
                .load(file);
        assertThat(lines(table.selectExpr("id", "string(who)", "string(items)")))
                .containsExactly("1|{Ada, 36}|[{1, a}, null, {2, null}]", "2|null|[]", "3|{null, null}|null");

        Dataset<Row> narrow = table.selectExpr("who.age", "string(items.s)");
        assertThat(lines(narrow)).containsExactly("36|[a, null, null]", "null|[]", "null|null");
        if (route != Route.STREAM) {
            assertThat(plan(narrow)).contains("struct<who:struct<age:int>,items:array<struct<s:string>>>");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTableTooWideForGeneratedCodeIsRead(Route route) {
        String row = IntStream.range(0, 300).mapToObj(Integer::toString).collect(joining("|"));
        String file = write(folder.resolve("a.csv"), (row + "\n").repeat(1500));
        assertThat(lines(route.session()
                        .read()
                        .format("delimited")
                        .option("sep", "|")
                        .load(file)))
                .hasSize(1500)
                .containsOnly(row);
    }

    @Test
    void wholeFilesComeAsBytesEmptyOnesIncluded() throws IOException {
        Files.write(folder.resolve("a.bin"), new byte[] {0, -1, 10});
        Files.write(folder.resolve("empty.bin"), new byte[0]);
        SparkSession spark = Sparks.local();
        for (Dataset<Row> table : List.of(
                spark.read().format("wholefile").load(folder.toString()),
                spark.sql("SELECT * FROM wholefile.`" + folder + "`"))) {
            assertThat(lines(table.selectExpr("substring_index(path, '/', -1)", "length", "hex(content)")))
                    .containsExactly("a.bin|3|00FF0A", "empty.bin|0|");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSequenceFileHasTypedColumnsAndSplits(CompressionType compression) throws IOException {
        try (SequenceFile.Writer out = SequenceFile.createWriter(
                new Configuration(),
                SequenceFile.Writer.file(new org.apache.hadoop.fs.Path(folder + "/a.seq")),
                SequenceFile.Writer.keyClass(LongWritable.class),
                SequenceFile.Writer.valueClass(Text.class),
                SequenceFile.Writer.compression(compression))) {
            for (int i = 1; i <= 5000; i++) {
                out.append(new LongWritable(i), new Text("v" + i));
                if (i % 500 == 0) {
                    out.sync();
                }
            }
        }
        Dataset<Row> table = Sparks.local()
                .read()
                .format("sequencefile")
                .option("splitSize", "8k")
                .load(folder.toString());
        assertThat(table.schema().catalogString()).isEqualTo("struct<key:bigint,value:string>");
        assertThat(lines(table.selectExpr(
                        "count(*)", "sum(key)", "max(value)", "count(DISTINCT _metadata.file_block_start) > 1")))
                .containsExactly("5000|12502500|v999|true");
    }
}
