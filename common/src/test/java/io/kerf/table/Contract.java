package io.kerf.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.KerfException;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Every record exactly once: holds a file to an oracle's outcome at every cut, with tiny buffers and short reads. */
public final class Contract {
    private static final int EVERY_CUT_UP_TO = 400;

    private int files;
    private int failing;
    private int shared;

    /** Expects these rows in order or, if there is no list, a failure. */
    public void check(Table table, String name, byte[] bytes, Optional<List<List<Object>>> expected) {
        SourceFile file = TrickleFileSystem.put(name, bytes);
        Scan scan = Scan.all(table, ZoneOffset.UTC);
        List<List<Slice>> plans = new ArrayList<>();
        plans.add(List.of(Slice.whole(file)));
        // With a slice for each byte every cut is made, and a sync that went backwards would repeat a record.
        int smallest = 1 + bytes.length / EVERY_CUT_UP_TO;
        plans.add(Reads.tiles(file, smallest));
        plans.add(Reads.tiles(file, smallest + 1 + files % 7));
        plans.add(Reads.tiles(file, 1 + bytes.length / 3));
        int[] chunks = {1, 1 + files % 13, 4096, 2 + files % 5};
        for (int i = 0; i < plans.size(); i++) {
            int chunk = bytes.length > EVERY_CUT_UP_TO ? chunks[i] * 97 : chunks[i];
            String setting = "chunk " + chunk + ", " + plans.get(i).size() + " slices";
            assertThat(outcome(scan, plans.get(i), chunk))
                    .as(() -> setting + ", " + table + ", "
                            + HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 400)))
                    .isEqualTo(expected);
        }
        files++;
        if (expected.isEmpty()) {
            failing++;
        } else if (plans.get(3).stream()
                        .filter(slice -> !Reads.rows(scan, List.of(slice)).isEmpty())
                        .count()
                > 1) {
            shared++;
        }
    }

    /** Guards against a suite that passes because its files all fail, or are all read by their first slice. */
    public void assertExercised() {
        assertThat(failing).as("files that fail, of " + files).isLessThan(files * 2 / 3);
        assertThat(shared)
                .as("files that several slices gave rows of, of " + files)
                .isGreaterThan(files / 5);
    }

    private static Optional<List<List<Object>>> outcome(Scan scan, List<Slice> slices, int chunk) {
        try {
            return Optional.of(Reads.rows(scan, slices, chunk));
        } catch (KerfException e) {
            return Optional.empty();
        }
    }
}
