package io.kerf.benchmark.spark;

import static io.kerf.benchmark.Ledger.ALL_COLUMNS;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.benchmark.Bench;
import io.kerf.benchmark.Ledger;
import io.kerf.benchmark.Runner;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** The ledger in EBCDIC with packed numbers, read by its copybook, against Kerf on the ASCII lines. */
record MainframeRaces(Track track) {
    private static final Charset EBCDIC = Charset.forName("IBM037");
    private static final String COPYBOOK = """
            01 LEDGER.
               05 ID       PIC S9(10) COMP-3.
               05 ACCOUNT  PIC S9(8) COMP-3.
               05 QUANTITY PIC S9(4) COMP-3.
               05 AMOUNT   PIC S9(7)V99 COMP-3.
               05 RATE     PIC S9(2)V9(4) COMP-3.
               05 OPENED   PIC X(10).
               05 CLOSED   PIC X(10).
               05 REGION   PIC X(2).
               05 STATUS   PIC X(6).
               05 NAME     PIC X(20).
               05 CITY     PIC X(14).
               05 NOTE     PIC X(22).
            """;
    private static final int[] PACKED_BYTES = {6, 5, 3, 5, 4};

    /** With its prefix and this filler, a record takes the 125 bytes of an ASCII line. */
    private static final String FILLER = " ".repeat(14);

    private static final byte[] RDW = {0, 125, 0, 0};

    void run() throws Exception {
        Bench bench = track.bench();
        bench.race("EBCDIC with COMP-3", () -> {
            Path file = bench.file("ledger.ebcdic", out -> write(out, new byte[0], ""));
            return List.of(kerf(file, "recordLength", "107"), onAscii(1.25));
        });
        bench.race("EBCDIC with COMP-3 and RDW, 500 MB", () -> {
            Path file = bench.file("ledger.rdw", out -> write(out, RDW, FILLER));
            return List.of(kerf(file, "recordPrefix", "rdw"), onAscii(1.5));
        });
    }

    private Runner kerf(Path file, String framing, String value) throws Exception {
        Path copybook = track.bench().file("ledger.cpy", out -> out.write(COPYBOOK.getBytes(UTF_8)));
        return track.query(
                "Kerf",
                ALL_COLUMNS,
                () -> track.spark()
                        .read()
                        .format("fixedwidth")
                        .schema(Ledger.SCHEMA)
                        .option("copybook", copybook.toString())
                        .option(framing, value)
                        .load(file.toString()));
    }

    private Runner onAscii(double mostTime) throws Exception {
        return track.ledger(
                        "Kerf on the ASCII lines",
                        ALL_COLUMNS,
                        "fixedwidth",
                        track.files().fixedWidth())
                .within(mostTime);
    }

    private static void write(OutputStream out, byte[] prefix, String filler) throws IOException {
        for (int n = 0; n < Ledger.ROWS; n++) {
            String[] row = Ledger.row(n);
            StringBuilder packed = new StringBuilder();
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < row.length; i++) {
                if (i < PACKED_BYTES.length) {
                    String digits = row[i].replace("-", "").replace(".", "");
                    packed.repeat('0', 2 * PACKED_BYTES[i] - 1 - digits.length());
                    packed.append(digits).append(row[i].startsWith("-") ? 'D' : 'C');
                } else {
                    text.append(row[i]).repeat(' ', Ledger.FIELDS.get(i).width() - row[i].length());
                }
            }
            out.write(prefix);
            out.write(HexFormat.of().parseHex(packed));
            out.write(text.append(filler).toString().getBytes(EBCDIC));
        }
    }
}
