package io.kerf.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.cut.Faults;
import io.kerf.decode.ColumnReader;
import io.kerf.frame.Records;
import io.kerf.schema.Lineage;
import io.kerf.text.Scratch;
import io.kerf.vector.Vector;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Fills the columns that tell where a row came from and what was wrong with it. */
final class LineageColumns {
    private LineageColumns() {}

    static ColumnReader reader(Lineage lineage, Records records, Faults faults) {
        return switch (lineage) {
            case FILE -> file(records);
            case OFFSET -> offset(records);
            case CORRUPT_RECORD -> ofMalformed(faults, records::show);
            case ERROR -> ofMalformed(faults, record -> String.valueOf(faults.message(record)));
        };
    }

    /** The column {@code _error} or {@code _corrupt_record}, in a format whose faults are all fatal. */
    static Vector neverMalformed() {
        Vector out = new Vector.Bytes();
        out.reset(Records.CAPACITY);
        IntStream.range(0, Records.CAPACITY).forEach(out::setNull);
        return out;
    }

    private static ColumnReader file(Records records) {
        Vector.Bytes out = new Vector.Bytes();
        return ColumnReader.filling(out, rows -> {
            out.data = records.window.name().getBytes(UTF_8);
            Arrays.fill(out.lengths, 0, rows.count, out.data.length);
        });
    }

    private static ColumnReader offset(Records records) {
        Vector.Longs out = new Vector.Longs();
        return ColumnReader.filling(out, rows -> {
            for (int row = 0; row < rows.count; row++) {
                out.values[row] = records.offset(rows.records[row]);
            }
        });
    }

    private static ColumnReader ofMalformed(Faults faults, IntFunction<String> text) {
        Vector.Bytes out = new Vector.Bytes();
        Scratch scratch = new Scratch();
        return ColumnReader.filling(out, rows -> {
            scratch.clear();
            for (int row = 0; row < rows.count; row++) {
                if (faults.isMalformed(rows.records[row])) {
                    byte[] bytes = text.apply(rows.records[row]).getBytes(UTF_8);
                    out.starts[row] = scratch.end;
                    out.lengths[row] = bytes.length;
                    scratch.append(bytes, 0, bytes.length);
                } else {
                    out.setNull(row);
                }
            }
            out.data = scratch.bytes;
        });
    }
}
