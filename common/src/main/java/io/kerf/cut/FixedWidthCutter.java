package io.kerf.cut;

import static io.kerf.options.Vocabulary.COPYBOOK;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.WIDTH_UNIT;

import io.kerf.KerfException;
import io.kerf.frame.FlatFraming;
import io.kerf.frame.Records;
import io.kerf.layout.Item;
import io.kerf.layout.Layout;
import io.kerf.options.Choices.WidthUnit;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cuts fields at a layout's positions, counted in bytes or in characters, and checks each record's length. */
public final class FixedWidthCutter implements Cutter {
    private final Layout layout;
    private final Records records;
    private final Faults faults;
    private final Ruler ruler;
    private final int layoutEnd;
    private final @Nullable WidthUnit declaredUnit;
    private final boolean openEnded;
    private final int recordLength;
    private final boolean[] ambiguous = new boolean[Records.CAPACITY];

    private boolean countsChars;
    /** Whether the unit is an assumption, which lines with multi-byte characters must bear out. */
    private boolean needsProof;

    private boolean firstIsLonger;
    /** Whether the batch's positions come from the ruler. */
    private boolean measured;

    private boolean anyAmbiguous;
    private int shortest;

    public FixedWidthCutter(Options options, Layout layout, Records records, Faults faults) {
        this.layout = layout;
        this.records = records;
        this.faults = faults;
        ruler = new Ruler(layout);
        layoutEnd = ruler.mark(layout.length());
        openEnded = layout.openEnded();
        declaredUnit = options.find(WIDTH_UNIT).orElse(FlatFraming.isTerminated(options) ? null : WidthUnit.BYTES);
        recordLength = options.find(RECORD_LENGTH).orElse(0L).intValue();
        if (recordLength > 0 && layout.length() > recordLength && !options.has(COPYBOOK)) {
            throw new KerfException("The fields end at position " + layout.length() + ", but recordLength is "
                    + recordLength + ". Correct one of them.");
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
        if (!(layout.item(column) instanceof Item.Field field) || Type.isNested(field.type())) {
            throw new KerfException("Column " + column + " is an array or a struct, but its field holds one value.");
        }
        return new FieldSource(field);
    }

    @Override
    public void inspect(Rows rows) {
        int least = Integer.MAX_VALUE;
        int most = 0;
        for (int row = 0; row < rows.count; row++) {
            int length = records.ends[rows.ids[row]] - records.starts[rows.ids[row]];
            least = Math.min(least, length);
            most = Math.max(most, length);
        }
        shortest = least;
        anyAmbiguous = false;
        boolean provedByLength =
                !countsChars && least == most && most == layout.length() && !firstIsLonger && !openEnded;
        boolean proves = needsProof && !provedByLength && !records.isAscii();
        measured = countsChars && !records.isAscii();
        if (measured || proves || least < recordLength || (layout.closed() && most > layout.length())) {
            for (int row = 0; row < rows.count; row++) {
                check(rows.ids[row], proves);
            }
        }
    }

    private void check(int record, boolean proves) {
        if (measured || proves) {
            ruler.measure(records, record);
        }
        int end = records.ends[record];
        int length = end - records.starts[record];
        int fieldsEnd = endOfLayout(records, record, measured);
        ambiguous[record] = proves && (fieldsEnd != end || firstIsLonger || openEnded) && ruler.moves(records, record);
        if (ambiguous[record]) {
            anyAmbiguous = true;
            faults.report(
                    record,
                    () -> quote(record) + " has multi-byte characters, and its length does not show"
                            + " whether the widths count them or their bytes. Set widthUnit to chars or bytes.");
        } else if (length < recordLength) {
            faults.report(
                    record,
                    () -> "the last record, " + quote(record) + ", has " + length + " bytes of "
                            + recordLength
                            + ". The file may be cut short. Else correct recordLength, which must count any"
                            + " line end, or set skipFooterBytes.");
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

    private final class FieldSource implements Source.Scalar {
        private final Item.Field field;
        private final int from;
        private final int to;
        private final int fromMark;
        private final int toMark;

        FieldSource(Item.Field field) {
            this.field = field;
            from = field.offset();
            to = from + (field.openEnded() ? 0 : field.length());
            fromMark = ruler.mark(from);
            toMark = ruler.mark(to);
        }

        @Override
        public Map<String, String> options() {
            return field.options();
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
                for (int row = 0; row < count; row++) {
                    int start = recordStarts[ids[row]];
                    starts[row] = start + from;
                    ends[row] = start + to;
                }
                return;
            }
            for (int row = 0; row < count; row++) {
                int record = ids[row];
                int recordEnd = records.ends[record];
                int start = measured ? ruler.index(record, fromMark) : recordStarts[record] + from;
                int end = toEnd ? recordEnd : measured ? ruler.index(record, toMark) : recordStarts[record] + to;
                starts[row] = start;
                ends[row] = Math.min(end, recordEnd);
                if (start >= recordEnd || (anyAmbiguous && ambiguous[record])) {
                    out.setAbsent(row);
                } else if (end > recordEnd) {
                    out.flag(row, Fields.CUT_SHORT);
                }
            }
        }
    }
}
