package io.kerf.tests.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.cases.Cases;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Files pass between this Hive and a real Spark, which the command line starts. */
class SparkExchangeTest extends HiveTest {
    private static final String COLUMNS = "(n INT, s STRING, m DECIMAL(9,2), d DATE, t TIMESTAMP)";

    @Test
    void sparkReadsWhatHiveWroteAndHiveReadsWhatSparkWrote() throws Exception {
        create("a " + COLUMNS, "fixedwidth", "widths=3,5,9,10,26", "encoding=IBM037", "impliedDecimals=true");
        create("b " + COLUMNS, "delimited", "sep=||", "header=true");
        sql("""
                INSERT INTO a VALUES (-1, 'é||"', -0.07, '1500-02-28', '2026-03-29 02:30:00.000001'),
                (2, NULL, NULL, NULL, NULL)""");

        Path spark = Cases.root().resolve("cli/engine-spark");
        Process process = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "@" + spark.resolve("jvm.args"),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        spark.resolve("target/launch.jar").toString(),
                        "io.kerf.cli.Main",
                        "sql",
                        "-e",
                        """
                        CREATE TEMPORARY VIEW a %1$s USING fixedwidth
                        OPTIONS (path '%2$s/a', widths '3,5,9,10,26', encoding 'IBM037', impliedDecimals 'true');
                        INSERT OVERWRITE DIRECTORY '%2$s/b' USING delimited
                        OPTIONS (sep '||', header 'true', compression 'zstd') SELECT * FROM a""".formatted(COLUMNS.replace("TIMESTAMP", "TIMESTAMP_NTZ"), dir))
                .redirectErrorStream(true)
                .start();
        List<String> output = process.inputReader().readAllLines();

        assertThat(process.waitFor()).as("%s", output).isZero();
        assertRows("SELECT * FROM b", "-1|é||\"|-0.07|1500-02-28|2026-03-29 02:30:00.000001", "2|null|null|null|null");
    }
}
