package io.kerf.benchmark.spark;

import static io.kerf.benchmark.Ledger.ALL_COLUMNS;
import static io.kerf.benchmark.Ledger.NARROW;

import io.kerf.benchmark.Bench;
import io.kerf.benchmark.Ledger;
import io.kerf.benchmark.Runner;
import java.nio.file.Path;
import java.util.List;

/** The main job: plain fixed-width and delimited files, and floods of small ones. */
record ScanRaces(Track track) {
    void run() throws Exception {
        Bench bench = track.bench();
        bench.race("Fixed-width, all columns", () -> fixedWidth(ALL_COLUMNS, 14, 1.7));
        bench.race("Fixed-width, narrow", () -> fixedWidth(NARROW, 4, 0));
        // Spark's own length() takes about as long as all the rest, whatever the reader.
        bench.race(
                "Fixed-width, counting characters",
                () -> fixedWidth(ALL_COLUMNS.replace("octet_length", "length"), 0, 0));
        bench.race("Delimited, all columns", () -> delimited(ALL_COLUMNS, 8, 1.3));
        bench.race("Delimited, narrow", () -> delimited(NARROW, 3.5, 1.5));
        bench.race("Quoted newlines", this::quotedNewlines);
        bench.race("Catalog table", this::catalogTable);
        bench.race("20,000 small files", () -> {
            Path folder = track.files().small();
            return List.of(
                    track.ledger("Kerf", ALL_COLUMNS, "delimited", folder),
                    track.ledger("Spark csv", ALL_COLUMNS, "csv", folder).goal(10));
        });
        bench.race(
                "20,000 whole files",
                () -> List.of(
                        wholeFiles("Kerf", "wholefile"),
                        wholeFiles("Spark binaryFile", "binaryFile").goal(2.5)));
        bench.race("One file of 1 KB", () -> {
            Path file = track.tiny();
            return List.of(
                    track.ledger("Kerf", ALL_COLUMNS, "delimited", file),
                    track.ledger("Spark csv", ALL_COLUMNS, "csv", file).goal(1));
        });
    }

    private List<Runner> fixedWidth(String sql, double overSubstring, double overParquet) throws Exception {
        Path folder = track.files().fixedWidth();
        Runner substring = track.query("Spark text, substring and cast", sql, () -> {
            track.spark().read().text(folder.toString()).createOrReplaceTempView("lines");
            return track.spark().sql("SELECT " + Ledger.substrings("value") + " FROM lines");
        });
        return List.of(
                track.ledger("Kerf", sql, "fixedwidth", folder),
                substring.goal(overSubstring),
                track.ledger("The same rows in Parquet", sql, "parquet", track.parquet())
                        .goal(overParquet));
    }

    private List<Runner> delimited(String sql, double overCsv, double overDuckDb) throws Exception {
        Path folder = track.files().delimited();
        return List.of(
                track.ledger("Kerf", sql, "delimited", folder),
                track.ledger("Spark csv", sql, "csv", folder).goal(overCsv),
                Track.duckDb(sql, folder).goal(overDuckDb));
    }

    /** Every note is quoted, and one in five holds a line end. */
    private List<Runner> quotedNewlines() throws Exception {
        Path folder = track.bench()
                .folder(
                        "quoted",
                        "ledger.csv",
                        out -> Ledger.write(out, Ledger.ROWS, row -> {
                            String note = row[11];
                            row[11] = '"'
                                    + (row[1].matches(".*[05]")
                                            ? note.substring(0, 3) + "\n" + note.substring(4)
                                            : note)
                                    + '"';
                            return Ledger.delimited(row);
                        }));
        return List.of(
                track.ledger("Kerf", ALL_COLUMNS, "delimited", folder),
                track.ledger("Spark csv with multiLine", ALL_COLUMNS, "csv", folder, "multiLine", "true")
                        .goal(5),
                Track.duckDb(ALL_COLUMNS, folder).goal(1.3));
    }

    private List<Runner> catalogTable() throws Exception {
        Path folder = track.files().fixedWidth();
        track.spark()
                .sql("CREATE TABLE IF NOT EXISTS ledger (" + Ledger.SCHEMA + ") USING fixedwidth OPTIONS (widths '"
                        + Ledger.WIDTHS + "') LOCATION '" + folder.toString().replace("'", "\\'") + "'");
        Runner table = track.query("Kerf", ALL_COLUMNS, () -> {
            track.spark().catalog().refreshTable("ledger");
            return track.spark().table("ledger");
        });
        return List.of(
                table,
                track.ledger("Kerf by spark.read", ALL_COLUMNS, "fixedwidth", folder)
                        .within(1.15));
    }

    private Runner wholeFiles(String name, String format) throws Exception {
        String folder = track.files().small().toString();
        return track.query(
                name,
                "SELECT count(*), sum(length), sum(crc32(content)) FROM t",
                () -> track.spark().read().format(format).load(folder));
    }
}
