package io.kerf.cut;

import static io.kerf.options.Vocabulary.COPYBOOK;
import static io.kerf.options.Vocabulary.WIDTH_UNIT;

import io.kerf.KerfException;
import io.kerf.frame.FlatFraming;
import io.kerf.frame.Records;
import io.kerf.layout.Item;
import io.kerf.layout.Layout;
import io.kerf.layout.Place;
import io.kerf.layout.Presence.Use;
import io.kerf.layout.Storage;
import io.kerf.options.Choices.WidthUnit;
import io.kerf.options.Options;
import io.kerf.text.Encoding;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Cuts fields at a layout's positions, counted in bytes or in characters. */
public final class FixedWidthCutter implements FlatCutter {
    private static final int MOST_ELEMENTS = 4 << 20;

    private final Options options;
    private final Layout layout;
    private final Records records;
    private final RecordTypes types;
    private final List<String> kept;
    private final Counts counts;
    private final Gauge gauge;
    private final Ruler ruler;

    /** @param kept the codes of the records that are inspected; empty for all */
    public FixedWidthCutter(
            Options options, Layout layout, Records records, Faults faults, RecordTypes types, List<String> kept) {
        this.options = options;
        this.layout = layout;
        this.records = records;
        this.types = types;
        this.kept = kept;
        counts = new Counts(layout, records, faults, types, FlatFraming.isTerminated(options));
        if (options.has(COPYBOOK)) {
            checkCopybook(options, layout);
        }
        gauge = new Gauge(options, layout, records, faults);
        ruler = gauge.ruler;
    }

    private static void checkCopybook(Options options, Layout layout) {
        Encoding encoding = FlatFraming.declaredEncoding(options);
        if (encoding.unit() > 1) {
            throw new KerfException("A copybook gives each character one byte, so its encoding cannot be " + encoding
                    + ". Describe the fields in a layout table.");
        } else if (options.find(WIDTH_UNIT).orElse(null) == WidthUnit.CHARS && !layout.isText()) {
            throw new KerfException(
                    "The copybook has binary numbers or DEPENDING ON, so it counts bytes. Remove widthUnit.");
        } else if (layout.length() > options.maxRecordSize()) {
            throw new KerfException("With its arrays full, the copybook's record has " + layout.length()
                    + " bytes, but a record may have at most " + options.maxRecordSize() + ". Raise maxRecordSize.");
        }
    }

    @Override
    public void begin(String file, Encoding encoding) {
        gauge.begin(encoding);
    }

    @Override
    public void first(Records one) {
        gauge.first(one);
    }

    @Override
    public Source source(String column) {
        return sources().of(layout.item(column));
    }

    @Override
    public Value fixedValue(String name, List<String> codes, String option) {
        Item.Field field = layout.fixedValue(name, codes, option);
        return new Value(field.place().path(), field.type(), source(field, record -> Use.STRICT));
    }

    @Override
    public Value value(String name, String option) {
        Item item = layout.value(name, kept, option);
        return new Value(
                item.place().path(), item.type(), (Source.Scalar) sources().of(item));
    }

    private NestedSources sources() {
        return new NestedSources(this, records, types, counts.walk(), kept);
    }

    /** The source of a field that is in the same place in every record. */
    Source.Scalar source(Item.Field field, IntFunction<Use> uses) {
        return new FieldSource(field, uses);
    }

    /** A field's own options. Those set for its column hold in a parent too. */
    Map<String, String> optionsOf(Item.Field field) {
        return options.ofColumn(field.place().path(), field.options());
    }

    /** Even a short record has every element of its arrays, if only as NULL. */
    @Override
    public int batchSize() {
        return options.has(COPYBOOK)
                ? Math.max(1, Math.min(Records.CAPACITY, MOST_ELEMENTS / layout.length()))
                : Records.CAPACITY;
    }

    @Override
    public void survey(Rows rows) {
        gauge.survey(rows);
    }

    @Override
    public void inspect(Rows rows) {
        gauge.inspect(rows);
        counts.follow(rows);
    }

    /** Cuts one field that lies at any position. */
    void cut(int record, int position, int length, Fields out, int row) {
        int to = position + Math.max(0, length);
        bound(
                record,
                index(record, position),
                length == Place.OPEN ? records.ends[record] : index(record, to),
                out,
                row);
    }

    private int index(int record, int position) {
        return gauge.measured ? ruler.index(record, ruler.mark(position)) : records.starts[record] + position;
    }

    private void bound(int record, int start, int end, Fields out, int row) {
        int recordEnd = records.ends[record];
        out.starts[row] = start;
        out.ends[row] = Math.min(end, recordEnd);
        if (start >= recordEnd || gauge.isAmbiguous(record)) {
            out.setAbsent(row);
        } else if (end > recordEnd) {
            out.flag(row, Fields.CUT_SHORT);
        }
    }

    /** A loop this simple is compiled to vector instructions. */
    private static void shift(int[] origins, int distance, int[] out, int count) {
        for (int row = 0; row < count; row++) {
            out[row] = origins[row] + distance;
        }
    }

    private final class FieldSource implements Source.Scalar {
        private final Item.Field field;
        private final IntFunction<Use> uses;
        private final int from;
        private final int to;
        private final int fromMark;
        private final int toMark;

        FieldSource(Item.Field field, IntFunction<Use> uses) {
            this.uses = uses;
            this.field = field;
            from = field.offset();
            to = from + (field.openEnded() ? 0 : field.length());
            fromMark = ruler.mark(from);
            toMark = ruler.mark(to);
        }

        @Override
        public Map<String, String> options() {
            return optionsOf(field);
        }

        @Override
        public Storage storage() {
            return field.storage();
        }

        @Override
        public boolean forgives(int id) {
            return uses.apply(id) == Use.LENIENT;
        }

        @Override
        public void cut(Rows rows, Fields out) {
            out.reset(records, rows.count);
            int[] ids = rows.ids;
            int[] starts = out.starts;
            int[] ends = out.ends;
            int[] recordStarts = records.starts;
            int count = rows.count;
            boolean toEnd = field.openEnded();
            if (!toEnd && gauge.allReachByBytes(to)) {
                int[] origins = rows.dense ? recordStarts : rows.pick(recordStarts, ends);
                shift(origins, from, starts, count);
                shift(origins, to, ends, count);
                return;
            } else if (!toEnd && gauge.allWholeByRuler()) {
                ruler.indexes(ids, count, fromMark, starts);
                ruler.indexes(ids, count, toMark, ends);
                out.knownUtf8 = records.encoding.isUtf8() && ruler.narrowest > 1;
                return;
            }
            for (int row = 0; row < count; row++) {
                int record = ids[row];
                int start = gauge.measured ? ruler.index(record, fromMark) : recordStarts[record] + from;
                int end = toEnd
                        ? records.ends[record]
                        : gauge.measured ? ruler.index(record, toMark) : recordStarts[record] + to;
                bound(record, start, end, out, row);
            }
        }
    }
}
