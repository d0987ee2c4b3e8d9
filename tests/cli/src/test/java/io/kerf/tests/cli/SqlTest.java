package io.kerf.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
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
        Path data = Files.createDirectory(folder.resolve("it's ${x}; é"));
        Files.writeString(
                data.resolve("odd[1].txt"),
                "select\\;${Unit price (€)\\;${a`b!@!1\\;${2,50\\;${x!@!2\\;${3,75\\;${y!@!");
        Files.writeString(data.resolve("other.txt"), "not part of the table");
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
}
