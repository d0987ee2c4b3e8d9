package io.kerf.tests.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.kerf.cases.Case;
import io.kerf.cases.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs each test in a database of its own, in the Hive that the module's {@link Engine} starts once. */
abstract class HiveTest {
    static final Path KERF_JAR =
            Cases.root().resolve("hive-serde/target/kerf-hive-" + System.getProperty("kerf.version") + ".jar");

    private static final Map<String, String> CLASSES = Map.of(
            "fixedwidth", "FixedWidth", "delimited", "Delimited", "multiline", "MultiLine", "wholefile", "WholeFile");
    private static final AtomicInteger DATABASES = new AtomicInteger();

    /** The three ways in which Hive reads a table. */
    enum Runner {
        FETCH,
        TEZ,
        MR
    }

    @TempDir
    Path dir;

    String database;

    @BeforeEach
    void useNewDatabase() throws SQLException {
        database = "db" + DATABASES.incrementAndGet();
        sql("CREATE DATABASE " + database);
        sql("USE " + database);
        use(Runner.FETCH);
    }

    /** FETCH leaves to Tez the queries that a fetch task cannot answer. */
    static void use(Runner runner) throws SQLException {
        sql("SET hive.fetch.task.conversion=" + (runner == Runner.FETCH ? "more" : "none"));
        sql("SET hive.execution.engine=" + (runner == Runner.MR ? "mr" : "tez"));
    }

    static List<List<Object>> sql(String sql) throws SQLException {
        return Engine.query(sql);
    }

    /** Each row as its values, with bars between them. */
    static List<String> rows(String sql) throws SQLException {
        return sql(sql).stream()
                .map(row -> row.stream().map(String::valueOf).collect(Collectors.joining("|")))
                .toList();
    }

    static void assertRows(String sql, String... expected) throws SQLException {
        assertThat(rows(sql)).as(sql).containsExactlyInAnyOrder(expected);
    }

    static void assertRowsEverywhere(String sql, String... expected) throws SQLException {
        for (Runner runner : Runner.values()) {
            use(runner);
            assertThat(rows(sql)).as(runner + ": " + sql).containsExactlyInAnyOrder(expected);
        }
        use(Runner.FETCH);
    }

    static String failure(String sql) {
        Throwable failure = catchThrowable(() -> sql(sql));
        assertThat(failure).as(sql).isNotNull();
        return Case.messages(failure);
    }

    Path file(String name, String content) throws IOException {
        Path file = dir.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    /**
     * Creates a table over the folder of the same name.
     *
     * @param head the table's name, and then its columns and partitions
     * @param options each as {@code name=value}
     */
    void create(String head, String format, String... options) throws SQLException {
        sql(ddl(head, format, dir.resolve(head.split(" ", 2)[0]), options(options)));
    }

    static Map<String, String> options(String... options) {
        Map<String, String> map = new LinkedHashMap<>();
        Arrays.stream(options).map(option -> option.split("=", 2)).forEach(pair -> map.put(pair[0], pair[1]));
        return map;
    }

    static String ddl(String head, String format, Path location, Map<String, String> options) {
        return """
                CREATE EXTERNAL TABLE %1$s ROW FORMAT SERDE 'io.kerf.hive.%2$sSerDe' %3$s
                STORED AS INPUTFORMAT 'io.kerf.hive.%2$sInputFormat' OUTPUTFORMAT 'io.kerf.hive.KerfOutputFormat'
                LOCATION %4$s""".formatted(
                        head,
                        CLASSES.get(format),
                        options.isEmpty() ? "" : "WITH SERDEPROPERTIES " + properties(options),
                        literal(location.toString()));
    }

    static String properties(Map<String, String> options) {
        return options.entrySet().stream()
                .map(option -> literal("kerf." + option.getKey()) + "=" + literal(option.getValue()))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private static String literal(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }
}
