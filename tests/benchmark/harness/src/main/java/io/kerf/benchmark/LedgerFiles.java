package io.kerf.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files of the {@link Ledger} that races in several engines read. */
public record LedgerFiles(Bench bench) {
    public static final int SMALL_FILES = 20_000;

    private static final int ROWS_IN_2_KB = 19;

    /** 500 MB. */
    public Path fixedWidth() throws Exception {
        return bench.folder("fixed", "ledger.txt", out -> Ledger.write(out, Ledger.ROWS, Ledger::fixedWidth));
    }

    /** 420 MB. */
    public Path delimited() throws Exception {
        return bench.folder("delimited", "ledger.csv", out -> Ledger.write(out, Ledger.ROWS, Ledger::delimited));
    }

    /** Delimited files of 2 KB. */
    public Path small() throws Exception {
        return bench.path("small", folder -> {
            Files.createDirectory(folder);
            for (long n = 0; n < SMALL_FILES; n++) {
                try (OutputStream out =
                        new BufferedOutputStream(Files.newOutputStream(folder.resolve("part-" + n + ".csv")))) {
                    Ledger.write(out, n * ROWS_IN_2_KB, (n + 1) * ROWS_IN_2_KB, UTF_8, Ledger::delimited);
                }
            }
        });
    }
}
