package io.kerf.tests.hive;

import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.cases.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the manual's Hive examples. There, {@code /landing/calls} is a folder that holds the example file calls.txt. */
class ManualTest extends HiveTest {
    private static final Pattern BLOCK = Pattern.compile("```sql\n(.*?)```", Pattern.DOTALL);
    private static final Pattern NEEDS_INSTALLING = Pattern.compile("STORED AS (FIXED|DELIMITED|MULTI|WHOLE)");
    private static final Path DATA = Cases.root().resolve("examples/data");

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/hive.md"})
    void theExamplesRunAndTheirQueriesGiveRows(String page) throws Exception {
        land();
        List<String> examples = BLOCK.matcher(Files.readString(Cases.root().resolve(page)))
                .results()
                .map(block -> block.group(1))
                .filter(example -> example.contains("STORED AS"))
                .filter(example ->
                        Engine.INSTALLED || !NEEDS_INSTALLING.matcher(example).find())
                .toList();

        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            String local = example.replace("'/landing/", "'" + dir + "/").replace("'/layouts/", "'" + DATA + "/");
            for (String statement : local.split(";\\s*\n", -1)) {
                if (statement.startsWith("SELECT")) {
                    assertThat(sql(statement)).as(statement).isNotEmpty();
                } else if (!statement.isBlank() && !statement.startsWith("ADD JAR")) {
                    sql(statement);
                }
            }
        }
    }

    private void land() throws IOException {
        for (String name : List.of("accounts.txt", "calls.txt", "payments.csv", "orders.xml", "events.json")) {
            file(name.substring(0, name.indexOf('.')) + "/" + name, Files.readString(DATA.resolve(name)));
        }
        PathUtils.copyDirectory(DATA.resolve("notes"), dir.resolve("notes"));
    }
}
