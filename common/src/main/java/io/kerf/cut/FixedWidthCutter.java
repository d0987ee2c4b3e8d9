package io.kerf.cut;

import static io.kerf.options.Vocabulary.COPYBOOK;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;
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
import org.jspecify.annotations.Nullable;

/** Cuts fields at a layout's positions, counted in bytes or in characters, and checks each record's length. */
public final class FixedWidthCutter implements FlatCutter {
    private static final int MOST_ELEMENTS = 4 << 20;

    private final Options options;
    private final Layout layout;
    private final Records records;
    private final Faults faults;
    private final Ruler ruler;
    private final int layoutEnd;
    private final @Nullable WidthUnit declaredUnit;
    private final boolean openEnded;
    private final int recordLength;
    private final RecordTypes types;
    private final List<String> kept;
    private final Counts counts;
    private final boolean[] ambiguous = new boolean[Records.CAPACITY];

    private boolean countsChars;
    /** Whether the unit is an assumption, which lines with multi-byte characters must bear out. */
    private boolean needsProof;

    private boolean firstIsLonger;
    /** Whether the batch's positions come from the ruler. */
    private boolean measured;

    /** Whether the batch has been measured, and each of its rows reaches the layout's end. */
    private boolean allWhole;

    private boolean anyAmbiguous;
    private int shortest;

    /** @param kept the codes of the records that are inspected; empty for all */
    public FixedWidthCutter(
            Options options, Layout layout, Records records, Faults faults, RecordTypes types, List<String> kept) {
        this.options = options;
        this.layout = layout;
        this.records = records;
        this.faults = faults;
        this.types = types;
        this.kept = kept;
        boolean lines = FlatFraming.isTerminated(options);
        counts = new Counts(layout, records, faults, types, lines);
        declaredUnit = options.find(WIDTH_UNIT).orElse(lines && layout.isText() ? null : WidthUnit.BYTES);
        if (options.has(COPYBOOK)) {
            checkCopybook(options, layout);
        }
        ruler = new Ruler(declaredUnit == WidthUnit.BYTES ? List.of() : layout.described(), layout.length());
        layoutEnd = ruler.mark(layout.length());
        openEnded = layout.openEnded();
        recordLength = FlatFraming.recordLength(options, layout);
        if (recordLength > 0 && layout.leastLength() > recordLength) {
            throw new KerfException("The fields end at position " + layout.leastLength() + ", but recordLength is "
                    + recordLength + ". Correct one of them.");
        }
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
        countsChars = declaredUnit == null ? encoding.isUtf() : declaredUnit == WidthUnit.CHARS;
        countsChars &= encoding.isMultiByte();
        needsProof = declaredUnit == null && encoding.isMultiByte() && encoding.unit() == 1;
        firstIsLonger = false;
    }

    @Override
    public void first(Records one) {
        if (needsProof) {
            ruler.measure(one, 0);
            firstIsLonger = endOfLayout(one, 0, countsChars) < one.ends[0];
        }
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
        measureLengths(rows);
        for (int row = 0; measured && row < rows.count; row++) {
            ruler.measure(records, rows.ids[row]);
        }
    }

    /** Returns the greatest. */
    private int measureLengths(Rows rows) {
        int least = Integer.MAX_VALUE;
        int most = 0;
        for (int row = 0; row < rows.count; row++) {
            int length = records.ends[rows.ids[row]] - records.starts[rows.ids[row]];
            least = Math.min(least, length);
            most = Math.max(most, length);
        }
        shortest = least;
        anyAmbiguous = allWhole = false;
        measured = countsChars && !records.isAscii();
        return most;
    }

    @Override
    public void inspect(Rows rows) {
        int most = measureLengths(rows);
        checkLastIsWhole();
        boolean provedByLength =
                !countsChars && shortest == most && most == layout.length() && !firstIsLonger && !openEnded;
        boolean proves = needsProof && !provedByLength && !records.isAscii();
        allWhole = measured;
        ruler.narrowest = Integer.MAX_VALUE;
        if (measured || proves || (layout.closed() && most > layout.length())) {
            for (int row = 0; row < rows.count; row++) {
                check(rows.ids[row], proves);
            }
        }
        counts.follow(rows);
    }

    /** Whatever its type: a part of a record shows that the file is not whole. */
    private void checkLastIsWhole() {
        int last = records.count - 1;
        int length = last < 0 ? 0 : records.ends[last] - records.starts[last];
        if (length > 0 && length < recordLength) {
            String remedy = options.has(RECORD_LENGTH)
                    ? "correct recordLength, which must count any line end"
                    : "check the copybook, or set lineSep if records are lines";
            faults.report(
                    last,
                    () -> "the last record, " + quote(last) + ", has " + length + " bytes of " + recordLength
                            + ". The file may be cut short. Else " + remedy + ", or set skipFooterBytes.");
        }
    }

    private void check(int record, boolean proves) {
        if (measured || proves) {
            ruler.measure(records, record);
        }
        int end = records.ends[record];
        int fieldsEnd = endOfLayout(records, record, measured);
        allWhole &= fieldsEnd <= end;
        ambiguous[record] = proves && (fieldsEnd != end || firstIsLonger || openEnded) && ruler.moves(records, record);
        if (ambiguous[record]) {
            anyAmbiguous = true;
            faults.report(
                    record,
                    () -> quote(record) + " has multi-byte characters, and its length does not show"
                            + " whether the widths count them or their bytes. Set widthUnit to chars or bytes.");
        } else if (layout.closed()
                && fieldsEnd < end
                && records.encoding.skipBlanks(records.window.bytes, fieldsEnd, end) < end
                && !isLineEnd(fieldsEnd, end)) {
            faults.report(
                    record,
                    () -> quote(record) + " goes on past the last field, which ends at position "
                            + layout.length()
                            + ". Correct widths, or use positions, which ignores the rest. If this is a"
                            + " title or a footer, set skipRows or skipFooter.");
        }
    }

    /** A recordLength may count a line end that the widths leave out. */
    private boolean isLineEnd(int start, int end) {
        return recordLength > 0
                && records.encoding
                        .show(records.window.bytes, start, end)
                        .trim()
                        .isEmpty();
    }

    private int endOfLayout(Records batch, int record, boolean byRuler) {
        return byRuler ? ruler.index(record, layoutEnd) : batch.starts[record] + layout.length();
    }

    private String quote(int record) {
        return KerfException.quote(records.show(record));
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
        return measured ? ruler.index(record, ruler.mark(position)) : records.starts[record] + position;
    }

    private void bound(int record, int start, int end, Fields out, int row) {
        int recordEnd = records.ends[record];
        out.starts[row] = start;
        out.ends[row] = Math.min(end, recordEnd);
        if (start >= recordEnd || (anyAmbiguous && ambiguous[record])) {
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
            if (to <= shortest && !toEnd && !measured && !anyAmbiguous) {
                int[] origins = rows.dense ? recordStarts : rows.pick(recordStarts, ends);
                shift(origins, from, starts, count);
                shift(origins, to, ends, count);
                return;
            } else if (allWhole && !toEnd && !anyAmbiguous) {
                ruler.indexes(ids, count, fromMark, starts);
                ruler.indexes(ids, count, toMark, ends);
                out.knownUtf8 = records.encoding.isUtf8() && ruler.narrowest > 1;
                return;
            }
            for (int row = 0; row < count; row++) {
                int record = ids[row];
                int start = measured ? ruler.index(record, fromMark) : recordStarts[record] + from;
                int end = toEnd
                        ? records.ends[record]
                        : measured ? ruler.index(record, toMark) : recordStarts[record] + to;
                bound(record, start, end, out, row);
            }
        }
    }
}
