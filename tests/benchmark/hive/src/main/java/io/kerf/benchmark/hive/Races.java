package io.kerf.benchmark.hive;

import static io.kerf.benchmark.Ledger.ALL_COLUMNS;
import static io.kerf.benchmark.Ledger.NARROW;

import io.kerf.benchmark.Bench;
import io.kerf.benchmark.Ledger;
import io.kerf.benchmark.LedgerFiles;
import io.kerf.benchmark.Runner;
import io.kerf.benchmark.Shape;
import io.kerf.embedded.EmbeddedHive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Kerf against Hive's own readers, all with Hive's default settings, so the peers are vectorized where they can be. */
final class Races implements AutoCloseable {
    private final Bench bench;
    private final LedgerFiles files;
    private final Path scratch = Files.createTempDirectory("kerf-benchmark");
    private final EmbeddedHive hive = EmbeddedHive.start(scratch);
    private int tables;

    Races(Bench bench) throws IOException {
        this.bench = bench;
        this.files = new LedgerFiles(bench);
    }

    void added(Path jar) throws Exception {
        hive.query("ADD JAR " + jar.toUri());
        bench.race(
                "fixed-width, all columns",
                () -> List.of(fixedWidth(ALL_COLUMNS), substr(ALL_COLUMNS).goal(2.5)));
        bench.race("fixed-width, narrow", () -> List.of(fixedWidth(NARROW), substr(NARROW)));
        bench.race(
                "delimited, all columns",
                () -> List.of(delimited(ALL_COLUMNS, files.delimited()), lazy(ALL_COLUMNS, files.delimited())));
    }

    void installed() throws Exception {
        bench.race(
                "fixed-width, all columns",
                () -> List.of(fixedWidth(ALL_COLUMNS), substr(ALL_COLUMNS).goal(6), orc(ALL_COLUMNS)));
        bench.race("fixed-width, narrow", () -> List.of(fixedWidth(NARROW), substr(NARROW), orc(NARROW)));
        bench.race(
                "delimited, all columns",
                () -> List.of(
                        delimited(ALL_COLUMNS, files.delimited()),
                        lazy(ALL_COLUMNS, files.delimited()).goal(3),
                        serDe("RegexSerDe", "input.regex", Ledger.join(_ -> "([^,]*)", ","), ALL_COLUMNS),
                        serDe("MultiDelimitSerDe", "field.delim", ",", ALL_COLUMNS)));
        bench.race(
                "delimited, narrow",
                () -> List.of(delimited(NARROW, files.delimited()), lazy(NARROW, files.delimited())));
        bench.race(
                "20,000 small files",
                () -> List.of(delimited(ALL_COLUMNS, files.small()), lazy(ALL_COLUMNS, files.small())));
        for (Shape shape : Shape.ALL) {
            bench.race(shape.name(), () -> {
                Path folder = shape.folder(bench);
                // Hive's own reader takes the T and the Z of a timestamp only if it is told of them.
                String lazy =
                        "ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe' WITH SERDEPROPERTIES"
                                + " ('field.delim'=',', 'timestamp.formats'=\"yyyy-MM-dd'T'HH:mm:ss.SSS'Z',yyyy-MM-dd'T'HH:mm:ss'Z'\")";
                String own = shape.name().contains("quoted")
                        ? "ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'"
                        : lazy;
                return List.of(
                        query("Kerf", shape.query(), table(shape.schema(), kerf("Delimited", ""), folder)),
                        query(
                                own.equals(lazy) ? "LazySimpleSerDe" : "OpenCSVSerde",
                                shape.query(),
                                table(shape.schema(), own, folder)));
            });
        }
    }

    private Runner fixedWidth(String sql) throws Exception {
        String storage = kerf("FixedWidth", "WITH SERDEPROPERTIES ('kerf.widths'='" + Ledger.WIDTHS + "')");
        return query("Kerf", sql, table(Ledger.SCHEMA, storage, files.fixedWidth()));
    }

    private Runner delimited(String sql, Path folder) throws Exception {
        return query("Kerf", sql, table(Ledger.SCHEMA, kerf("Delimited", ""), folder));
    }

    private static String kerf(String format, String properties) {
        return """
                ROW FORMAT SERDE 'io.kerf.hive.%1$sSerDe' %2$s
                STORED AS INPUTFORMAT 'io.kerf.hive.%1$sInputFormat' OUTPUTFORMAT 'io.kerf.hive.KerfOutputFormat'""".formatted(format, properties);
    }

    private Runner substr(String sql) throws Exception {
        String lines = table("line STRING", "", files.fixedWidth());
        // Hive casts an integer with leading blanks to NULL.
        String fields = Ledger.substrings("line").replaceAll("(substr[^)]*\\))( AS (BIG)?INT)", "ltrim($1)$2");
        return query("one column + SUBSTR + CAST", sql, "(SELECT " + fields + " FROM " + lines + ") t");
    }

    private Runner lazy(String sql, Path folder) throws Exception {
        return query("LazySimpleSerDe", sql, commaSeparated(folder));
    }

    private Runner serDe(String name, String property, String value, String sql) throws Exception {
        String storage = "ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.%s' WITH SERDEPROPERTIES ('%s'='%s')"
                .formatted(name, property, value);
        return query(name, sql, table(Ledger.SCHEMA, storage, files.delimited()));
    }

    private Runner orc(String sql) throws Exception {
        Path folder = bench.path(
                "orc",
                draft -> hive.query("INSERT INTO " + table(Ledger.SCHEMA, "STORED AS ORC", draft) + " SELECT * FROM "
                        + commaSeparated(files.delimited())));
        return query("the same rows in ORC", sql, table(Ledger.SCHEMA, "STORED AS ORC", folder));
    }

    private String commaSeparated(Path folder) throws Exception {
        return table(Ledger.SCHEMA, "ROW FORMAT DELIMITED FIELDS TERMINATED BY ','", folder);
    }

    private String table(String columns, String storage, Path folder) throws SQLException {
        tables++;
        hive.query("CREATE EXTERNAL TABLE t%d (%s) %s LOCATION '%s'"
                .formatted(tables, columns, storage, folder.toString().replace("'", "\\'")));
        return "t" + tables;
    }

    private Runner query(String name, String sql, String table) {
        return Runner.of(name, () -> hive.query(sql.replace("FROM t", "FROM " + table)));
    }

    @Override
    public void close() throws IOException {
        hive.close();
        PathUtils.deleteDirectory(scratch);
    }
}
