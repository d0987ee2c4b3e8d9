package io.kerf.table;

import static io.kerf.options.Vocabulary.EMPTY_ROWS;
import static io.kerf.options.Vocabulary.MODE;

import io.kerf.cut.Cutter;
import io.kerf.cut.Fault;
import io.kerf.cut.Faults;
import io.kerf.cut.Rows;
import io.kerf.decode.ColumnReader;
import io.kerf.filter.Filter;
import io.kerf.filter.Sieve;
import io.kerf.frame.Records;
import io.kerf.options.Choices.EmptyRows;
import io.kerf.options.Choices.Mode;
import io.kerf.schema.Column;
import io.kerf.schema.Lineage;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.vector.Vector;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns batches of records into a scan's rows: checks, then the mode, then filters, and only then the other columns. */
final class RowDecoder {
    private final Schema data;
    private final Records records;
    private final Faults faults;
    private final Cutter cutter;
    private final ColumnReader.Context context;
    private final Map<Column, ColumnReader> readers = new HashMap<>();
    private final List<ColumnReader> wanted;
    /** Every data column, if the scan must know of every fault; else none. */
    private final List<ColumnReader> checked;

    private final Optional<Sieve> sieve;
    private final boolean keepsEmpty;
    private final boolean drops;
    private final Rows rows = new Rows();
    private final boolean[] keep = new boolean[Records.CAPACITY];
    private long remaining;

    RowDecoder(Scan scan, Records records, @Nullable Consumer<Fault> listener) {
        Table table = scan.table();
        Mode mode = table.options().get(MODE);
        this.records = records;
        data = table.schema().data();
        keepsEmpty = keepsEmpty(table);
        drops = mode == Mode.DROPMALFORMED;
        remaining = scan.limit();
        boolean tellsError = scan.columns().has(Lineage.ERROR);
        faults = new Faults(records, mode == Mode.FAILFAST && listener == null, tellsError, listener);
        context = new ColumnReader.Context(table.options(), scan.sessionZone(), records.window, faults);
        cutter = TextFormats.cutter(table, records, context);

        boolean checksAll =
                drops || tellsError || listener != null || scan.columns().has(Lineage.CORRUPT_RECORD);
        checked = checksAll ? data.columns().stream().map(this::reader).toList() : List.of();
        wanted = scan.columns().columns().stream().map(this::reader).toList();
        sieve = Sieve.of(new Filter.And(scan.filters()), this::operand);
    }

    /** Whether an empty record is a row. */
    static boolean keepsEmpty(Table table) {
        return table.schema().data().size() == 1
                && table.options().find(EMPTY_ROWS).orElse(null) != EmptyRows.SKIP;
    }

    Cutter cutter() {
        return cutter;
    }

    List<Vector> vectors() {
        return wanted.stream().map(ColumnReader::vector).toList();
    }

    long malformedRecords() {
        return faults.total();
    }

    boolean reachedLimit() {
        return remaining <= 0;
    }

    /**
     * Decodes the current batch, and returns how many rows it gave.
     *
     * @param doubted what {@link EmptyRowCheck} found
     */
    int decode(int doubted) {
        faults.clear();
        rows.select(records, keepsEmpty);
        cutter.inspect(rows);
        if (doubted >= 0 && Arrays.binarySearch(rows.ids, 0, rows.count, doubted) >= 0) {
            faults.report(doubted, () -> EmptyRowCheck.reason(records, doubted));
        }
        if (!drops && sieve.isEmpty()) {
            rows.truncate(remaining);
        }
        if (!checked.isEmpty()) {
            checked.forEach(reader -> reader.read(rows));
            faults.complete();
        }
        if (drops && faults.any()) {
            rows.retainRecords(record -> !faults.isMalformed(record));
        }
        if (sieve.isPresent()) {
            Arrays.fill(keep, 0, rows.count, true);
            sieve.get().apply(rows.count, keep);
            rows.retain(keep);
        }
        rows.truncate(remaining);
        for (ColumnReader reader : wanted) {
            reader.read(rows);
        }
        remaining -= rows.count;
        return rows.count;
    }

    private ColumnReader reader(Column asked) {
        int index = data.indexOf(asked.name());
        Column column = index < 0 ? asked : new Column(data.column(index).name(), asked.type());
        return readers.computeIfAbsent(
                column,
                key -> Lineage.of(key.name())
                        .map(lineage -> LineageColumns.reader(lineage, records, faults))
                        .orElseGet(() -> ColumnReader.of(key.name(), key.type(), cutter.source(key.name()), context)));
    }

    private Optional<Sieve.Operand> operand(String name) {
        int index = data.indexOf(name);
        if (index < 0 || Type.isNested(data.column(index).type())) {
            return Optional.empty();
        }
        ColumnReader reader = reader(data.column(index));
        return Optional.of(new Sieve.Operand(data.column(index).type(), reader.vector(), () -> reader.read(rows)));
    }
}
