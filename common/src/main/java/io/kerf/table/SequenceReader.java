package io.kerf.table;

import static io.kerf.options.Vocabulary.IGNORE_MISSING_FILES;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.KerfException;
import io.kerf.open.Input;
import io.kerf.open.Inputs;
import io.kerf.options.Options;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.sequence.Cell;
import io.kerf.sequence.Pairs;
import io.kerf.vector.Vector;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Reads SequenceFiles as rows of a key and a value. */
final class SequenceReader extends InputsReader {
    /** A batch ends early once its strings take this much. */
    private static final int BATCH_BYTES = 4 << 20;

    private final int maxRecordSize;
    private final Cell key;
    private final Cell value;
    private final Vector.Bytes file = new Vector.Bytes();
    private final Vector.Longs offsets = new Vector.Longs();
    private final List<Vector> vectors;
    private final Inputs inputs;
    private @Nullable Pairs pairs;
    private long remaining;

    SequenceReader(Scan scan, List<Slice> slices, Configuration conf) {
        Options options = scan.table().options();
        maxRecordSize = options.maxRecordSize();
        remaining = scan.limit();
        key = cell(scan.columns(), "key");
        value = cell(scan.columns(), "value");
        file.reset(MAX_ROWS);
        offsets.reset(MAX_ROWS);
        vectors = scan.columns().columns().stream().map(this::vector).toList();
        inputs = new Inputs(slices, conf, options.get(IGNORE_MISSING_FILES));
    }

    /** The types of the first file that is not empty. */
    static Schema schema(Options options, List<SourceFile> files, Configuration conf) throws IOException {
        for (SourceFile file : files) {
            try (Inputs inputs = new Inputs(List.of(Slice.whole(file)), conf, options.get(IGNORE_MISSING_FILES))) {
                for (Input input = inputs.next(); input != null; input = inputs.next()) {
                    if (input.length() != 0) {
                        try (Pairs pairs = new Pairs(input, options.maxRecordSize())) {
                            return pairs.schema();
                        }
                    }
                }
            }
        }
        throw new KerfException("There is no SequenceFile to take the types from. Declare a schema of key and value.");
    }

    static void check(Schema data) {
        for (Column column : data.columns()) {
            if (!column.name().equalsIgnoreCase("key") && !column.name().equalsIgnoreCase("value")) {
                throw new KerfException("The format sequencefile has no column " + column.name()
                        + ". Declare key, value or both, or no schema.");
            }
        }
    }

    @Override
    public int next() throws IOException {
        key.reset(MAX_ROWS);
        value.reset(MAX_ROWS);
        int rows = 0;
        while (rows == 0 && remaining > 0) {
            if (pairs == null) {
                Input input = inputs.next();
                if (input == null) {
                    break;
                }
                open(input);
            } else {
                rows = fill(pairs);
            }
        }
        remaining -= rows;
        return rows;
    }

    private void open(Input input) throws IOException {
        if (input.length() != 0) {
            pairs = new Pairs(input, maxRecordSize);
            pairs.begin(inputs.slice(), key, value);
            file.data = input.name().getBytes(UTF_8);
            Arrays.fill(file.lengths, file.data.length);
        }
    }

    private int fill(Pairs open) throws IOException {
        int rows = 0;
        while (rows < Math.min(MAX_ROWS, remaining) && key.size() + value.size() < BATCH_BYTES) {
            if (!open.next(key, value)) {
                pairs = null;
                open.close();
                break;
            }
            offsets.values[rows++] = open.offset();
        }
        return rows;
    }

    private Cell cell(Schema columns, String name) {
        int index = columns.indexOf(name);
        return index < 0 ? Cell.unread() : new Cell(columns.column(index), maxRecordSize);
    }

    private Vector vector(Column column) {
        return switch (column.name().toLowerCase(Locale.ROOT)) {
            case "key" -> key.vector();
            case "value" -> value.vector();
            case "_file" -> file;
            case "_offset" -> offsets;
            default -> LineageColumns.neverMalformed();
        };
    }

    @Override
    public List<Vector> vectors() {
        return vectors;
    }

    @Override
    Inputs inputs() {
        return inputs;
    }

    @Override
    public void close() throws IOException {
        try (inputs) {
            if (pairs != null) {
                pairs.close();
            }
        }
    }
}
