package io.kerf.benchmark.spark;

import io.kerf.benchmark.Bench;
import io.kerf.benchmark.Ledger;
import io.kerf.benchmark.LedgerFiles;
import io.kerf.benchmark.Runner;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** What the races share: one Spark, the data, and the ways to run a query on a table {@code t}. */
record Track(Bench bench, SparkSession spark) {
    static final int CORES = Runtime.getRuntime().availableProcessors();

    private static final int WARM_UP_QUERIES = 300;

    LedgerFiles files() {
        return new LedgerFiles(bench);
    }

    /**
     * Runs Spark's own reader on a tiny file. For its first few hundred queries, the JVM compiles Spark's planner on the cores
     * that tasks need, which would add a fifth of a second to each run of whichever race came first.
     */
    void warmUp() throws Exception {
        Runner query = ledger("Spark csv", Ledger.ALL_COLUMNS, "csv", tiny());
        for (int i = 0; i < WARM_UP_QUERIES; i++) {
            var _ = query.run().call();
        }
    }

    Path tiny() throws Exception {
        return bench.file("tiny.csv", out -> Ledger.write(out, 10, Ledger::delimited));
    }

    /** Loads the table afresh in each run, so that listing and planning count. */
    Runner query(String name, String sql, Callable<Dataset<Row>> table) {
        return Runner.of(name, () -> {
            table.call().createOrReplaceTempView("t");
            return answer(sql);
        });
    }

    List<String> answer(String sql) {
        Row row = spark.sql(sql).collectAsList().getFirst();
        return IntStream.range(0, row.size())
                .mapToObj(i -> String.valueOf(row.get(i)))
                .toList();
    }

    /** A reader of the ledger's columns. Settings are names and values in turn. */
    DataFrameReader reader(String format, String... settings) {
        DataFrameReader reader = spark.read().format(format).schema(Ledger.SCHEMA);
        for (int i = 0; i < settings.length; i += 2) {
            reader = reader.option(settings[i], settings[i + 1]);
        }
        return format.equals("fixedwidth") && !List.of(settings).contains("widths")
                ? reader.option("widths", Ledger.WIDTHS)
                : reader;
    }

    Runner ledger(String name, String sql, String format, Path path, String... settings) {
        return query(name, sql, () -> reader(format, settings).load(path.toString()));
    }

    Path parquet() throws Exception {
        return bench.path(
                "parquet",
                folder -> reader("csv")
                        .load(files().delimited().toString())
                        .write()
                        .parquet(folder.toString()));
    }

    /** DuckDB with as many threads, told the dialect and the types so that it spends nothing on guessing. */
    static Runner duckDb(String sql, Path folder) {
        String columns = Ledger.join(field -> "'" + field.name() + "': '" + field.type() + "'", ", ");
        String table = "read_csv('" + folder.toString().replace("'", "''")
                + "/*.csv', auto_detect = false, header = false, delim = ',', quote = '\"',"
                + " escape = '\"', columns = {" + columns + "})";
        return Runner.of("DuckDB", () -> {
            try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                    Statement statement = connection.createStatement()) {
                statement.execute("SET autoinstall_known_extensions = false; SET threads = " + CORES);
                try (ResultSet result = statement.executeQuery(
                        sql.replace("octet_length", "strlen").replace("FROM t", "FROM " + table))) {
                    List<String> answer = new ArrayList<>();
                    for (int i = 1;
                            (i > 1 || result.next())
                                    && i <= result.getMetaData().getColumnCount();
                            i++) {
                        answer.add(result.getString(i));
                    }
                    return answer;
                }
            }
        });
    }
}
