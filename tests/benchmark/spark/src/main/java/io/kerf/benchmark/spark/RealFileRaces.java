package io.kerf.benchmark.spark;

import static io.kerf.benchmark.Ledger.ALL_COLUMNS;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.benchmark.Bench;
import io.kerf.benchmark.Ledger;
import io.kerf.benchmark.Runner;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Files as they really arrive, each against Kerf on the plain file, and compressed ones against Spark's csv. */
record RealFileRaces(Track track) {
    private static final Charset GBK = Charset.forName("GBK");
    private static final double MOST_EXTRA_TIME = 1.5;

    void run() throws Exception {
        variant(
                "GBK, fixed-width",
                "fixedwidth",
                GBK,
                row -> Ledger.fixedWidth(chinese(row), value -> value.getBytes(GBK).length),
                "encoding",
                "GBK");
        variant("GBK, delimited", "delimited", GBK, row -> Ledger.delimited(chinese(row)), "encoding", "GBK");
        variant("Accented UTF-8, fixed-width", "fixedwidth", UTF_8, row -> Ledger.fixedWidth(accented(row)));
        variant("Accented UTF-8, delimited", "delimited", UTF_8, row -> Ledger.delimited(accented(row)));
        variant(
                "CRLF, fixed-width",
                "fixedwidth",
                UTF_8,
                row -> Ledger.fixedWidth(row).replace("\n", "\r\n"));
        variant("CRLF, delimited", "delimited", UTF_8, row -> String.join(",", row) + "\r\n");
        variant("Separator ||", "delimited", UTF_8, row -> String.join("||", row) + "\n", "sep", "||");
        variant(
                "Implied decimals and yyyyMMdd",
                "fixedwidth",
                UTF_8,
                row -> Ledger.fixedWidth(compact(row)),
                "impliedDecimals",
                "true",
                "dateFormat",
                "yyyyMMdd");
        variant(
                "PERMISSIVE, 1% bad rows",
                "delimited", UTF_8, row -> Ledger.delimited(spoilt(row)), "mode", "PERMISSIVE");

        Bench bench = track.bench();
        bench.race(
                "gzip, 4M rows",
                () -> compressed(
                        bench.file("ledger.csv.gz", out -> write(new GZIPOutputStream(out, 1 << 16), Ledger.ROWS)), 2));
        bench.race(
                "bzip2, 1M rows",
                () -> compressed(
                        bench.file(
                                "ledger.csv.bz2", out -> write(new BZip2CompressorOutputStream(out), Ledger.ROWS / 4)),
                        0));
    }

    private void variant(
            String race, String format, Charset charset, Function<String[], String> spelling, String... settings)
            throws Exception {
        track.bench().race(race, () -> {
            Path file = track.bench()
                    .file(
                            race.replaceAll("\\W+", "-") + ".txt",
                            out -> Ledger.write(out, 0, Ledger.ROWS, charset, spelling));
            Path plain = format.equals("fixedwidth")
                    ? track.files().fixedWidth()
                    : track.files().delimited();
            Runner onPlain = track.ledger("Kerf on the plain file", ALL_COLUMNS, format, plain)
                    .within(MOST_EXTRA_TIME);
            // The others only spell the same values differently.
            boolean sameAnswer = !race.matches("(PERMISSIVE|GBK|Accented).*");
            return List.of(
                    track.ledger("Kerf", ALL_COLUMNS, format, file, settings),
                    sameAnswer ? onPlain : onPlain.onOtherData());
        });
    }

    private List<Runner> compressed(Path file, double goal) {
        return List.of(
                track.ledger("Kerf", ALL_COLUMNS, "delimited", file),
                track.ledger("Spark csv", ALL_COLUMNS, "csv", file).goal(goal));
    }

    private static void write(OutputStream compressor, int rows) throws Exception {
        try (compressor) {
            Ledger.write(compressor, rows, Ledger::delimited);
        }
    }

    /** Every name and city in Chinese, in about as many bytes. */
    private static String[] chinese(String[] row) {
        for (int i : new int[] {9, 10}) {
            StringBuilder text = new StringBuilder();
            row[i].chars().limit(row[i].length() / 2).forEach(c -> text.append((char) (0x4E00 + c * 131)));
            row[i] = text.toString();
        }
        return row;
    }

    /** Three letters of 26 take an accent in names, cities and notes: over three in a row on average. */
    private static String[] accented(String[] row) {
        for (int i = 9; i < row.length; i++) {
            row[i] = row[i].replace('e', 'é').replace('o', 'ø').replace('n', 'ñ');
        }
        return row;
    }

    private static String[] compact(String[] row) {
        for (int i = 3; i <= 6; i++) {
            row[i] = row[i].replace(i <= 4 ? "." : "-", "");
        }
        return row;
    }

    /** One row in a hundred has a bad integer, decimal or date. */
    private static String[] spoilt(String[] row) {
        if (row[1].endsWith("42")) {
            row[new int[] {2, 3, 5}[row[11].length() % 3]] = "n/a";
        }
        return row;
    }
}
