package io.kerf.tests.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.cases.Cases;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
    @ParameterizedTest
    @ValueSource(strings = {Manual.README, Manual.SPARK})
    void theSqlExamplesRunAndTheirQueriesGiveRows(String page) throws IOException {
        SparkSession spark = Sparks.local();
        List<String> examples = Manual.examples(page, "sql").stream()
                .filter(example -> !example.contains("io.kerf.hive") && !example.contains("STORED AS"))
                .toList();
        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            String absolute = example.replaceAll("(?<=['`])examples/", Cases.root() + "/examples/");
            for (String statement : Pattern.compile(";\\s*(\n|$)")
                    .splitAsStream(absolute.strip())
                    .toList()) {
                List<Row> rows = spark.sql(statement).collectAsList();
                if (statement.strip().matches("(?s)(SELECT|EXPLAIN).*")) {
                    assertThat(rows).as(statement).isNotEmpty();
                    assertThat(rows.toString()).doesNotContain("Error occurred during query planning");
                }
            }
        }
    }
}
