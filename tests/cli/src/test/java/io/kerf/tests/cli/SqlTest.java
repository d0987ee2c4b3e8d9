package io.kerf.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starting an engine is slow, so one script for each tries all that needs one. */
class SqlTest {
    static final String JOINED = """
            name,balance,calls,seconds,note
            Fjord Freight,98765.43,2,1280,Ask for dispatch.
            东方茶行,777.07,1,628,请用中文联系。
            Birch & Sons,-89.10,2,541,Prefers letters.
            Alder Bakery,1250.75,3,411,Opens at five.
            Café Zéphyr,40210.00,2,325,Closed in August.
            """;

    @ParameterizedTest
    @CsvSource({"spark, sql", "hive, hive"})
    void whatInferPrintsRunsAsPastedAndABadRecordEndsTheScriptWithOneLine(
            String engine, String snippet, @TempDir Path folder) throws Exception {
        Path data = awkwardData(folder);
        Files.writeString(folder.resolve("queries.sql"), """
                SELECT `select`, `Unit price (€)` AS price, a_b FROM odd_1;
                SELECT id, item FROM orders WHERE account = 101;
                SELECT device FROM events WHERE kind = 'order';
                SELECT level FROM server WHERE message LIKE '%Billing.java%';
                SELECT sum(amount) AS total FROM payments_bad;
                SELECT 'not reached';
                """);

        Shell shell = Shell.run(folder, """
                for file in it*/odd* "$ROOT"/examples/data/{orders.xml,events.json,server.log}; do
                  kerf infer "$file" --only %2$s 2>/dev/null
                done >script.sql
                kerf infer "$ROOT/examples/data/payments.csv" --only %2$s |
                  sed 's/`payments`/payments_bad/; s/payments.csv/payments-bad.csv/' | cat - queries.sql >>script.sql
                kerf sql --engine %1$s -f script.sql
                """.formatted(engine, snippet));

        assertThat(shell.out()).as(shell.err()).isEqualTo("""
                select,price,a_b
                1,2.50,x
                2,3.75,y

                id,item
                1,"[""rye flour"",""yeast""]"

                device
                "{""os"":""Android"",""mobile"":true}"

                level
                ERROR
                """);
        assertThat(shell.code()).isEqualTo(1);
        assertThat(shell.err())
                .hasLineCount(1)
                .containsPattern("^script.sql, line \\d+: Cannot read .*payments-bad.csv at byte");
        assertThat(folder.toFile().list()).containsOnly(data.getFileName().toString(), "queries.sql", "script.sql");
    }

    @Test
    @EnabledIfSystemProperty(named = "java17", matches = ".+", disabledReason = "needs PySpark, which .ci/run installs")
    void whatInferPrintsRunsAsPastedInPySpark(@TempDir Path folder) throws Exception {
        awkwardData(folder);

        Shell shell = Shell.run(folder, """
                {
                  echo 'from pyspark.sql import SparkSession; spark = SparkSession.builder.getOrCreate()'
                  for file in it*/odd* "$ROOT"/examples/data/{orders.xml,server.log}; do
                    kerf infer "$file" --only pyspark
                    echo 'print(df.toJSON().first())'
                  done
                } >main.py
                unset SPARK_HOME
                PATH="$ROOT/target/pyspark/bin:$PATH" JAVA_HOME='%s' LC_ALL=C.UTF-8 spark-submit --master 'local[1]' \\
                  --jars "$ROOT/spark-datasource/target/kerf-spark-%s.jar" --driver-java-options "$KERF_JAVA_OPTS" \\
                  --conf spark.ui.enabled=false --conf spark.driver.host=127.0.0.1 main.py
                """.formatted(System.getProperty("java17"), Shell.VERSION));

        assertThat(shell.code()).as(shell.out() + shell.err()).isZero();
        assertThat(shell.out())
                .contains(
                        "{\"select\":1,\"Unit price (€)\":2.50,\"a_b\":\"x\"}",
                        "\"item\":[\"rye flour\",\"yeast\"]",
                        "\"level\":\"INFO\"");
    }

    /** {@code script} gives it a terminal. Each key waits for the last answer and the next prompt, as a person does. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void thePromptJoinsLinesOutlivesErrorsAndCancellationAndKeepsAHistory(@TempDir Path folder) throws Exception {
        Shell shell = Shell.run(folder, """
                touch screen
                pause() { sleep 0.1; ((SECONDS < 120)); }
                shows() { until grep -qF "$1" screen; do pause; done; }
                answers() { shows "$1"; until tail -n 1 screen | grep -F 'spark> ' >/dev/null; do pause; done; }
                export TERM=xterm KERF_JAVA_OPTS+=" -Duser.home=$PWD"
                {
                  answers 'Ctrl-D leaves'
                  printf 'SELECT 6 *\\r7 AS n, upper("a;!b") AS s;\\r'
                  answers '1 row'
                  printf 'SELECT nothing;\\r'
                  answers UNRESOLVED_COLUMN
                  before=$(wc -c <screen)
                  printf 'SELECT max(hash(id)) FROM range(100000000000000);\\r'
                  until tail -c "+$before" screen | grep -F Running >/dev/null; do pause; done
                  printf '\\3'
                  answers Cancelled.
                  printf 'SELECT 40 + id AS n FROM range(2);\\r'
                  answers '2 rows'
                  printf '\\4'
                } | script -qfec 'stty cols 80 rows 24; exec kerf sql' screen
                """);

        assertThat(shell.quietly()).containsSubsequence("│ 42 │ A;!B │", "UNRESOLVED_COLUMN", "Cancelled.", "│ 41 │");
        assertThat(folder.resolve(".kerf_history")).content().contains("SELECT nothing;");
    }

    /** A folder with a file whose path, separators and names all need escaping, and one that is not to be read. */
    private static Path awkwardData(Path folder) throws IOException {
        Path data = Files.createDirectory(folder.resolve("it's ${x}; é"));
        Files.writeString(
                data.resolve("odd[1].txt"),
                "select\\;${Unit price (€)\\;${a`b!@!1\\;${2,50\\;${x!@!2\\;${3,75\\;${y!@!");
        Files.writeString(data.resolve("other.txt"), "not part of the table");
        return data;
    }
}
