package io.kerf.cut;

import static io.kerf.options.Vocabulary.EMPTY_ROWS;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.WIDTH_UNIT;

import io.kerf.KerfException;
import io.kerf.frame.FlatFraming;
import io.kerf.frame.Records;
import io.kerf.layout.Layout;
import io.kerf.options.Choices.WidthUnit;
import io.kerf.options.Options;
import io.kerf.text.Encoding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds each fixed-width record's length against the layout, and settles whether its positions count characters. */
final class Gauge {
    final Ruler ruler;
    /** Whether the batch's positions come from the ruler. */
    boolean measured;

    private final Options options;
    private final Layout layout;
    private final Records records;
    private final Faults faults;
    private final int layoutEnd;
    private final @Nullable WidthUnit declaredUnit;
    private final boolean openEnded;
    private final int recordLength;
    /** A line of blanks with fewer positions than this was never a row of NULLs, which would fill the layout. */
    private final int shortestRow;

    private final boolean[] ambiguous = new boolean[Records.CAPACITY];

    private boolean countsChars;
    /** Whether the unit is an assumption, which lines with multi-byte characters must bear out. */
    private boolean needsProof;

    private boolean firstIsLonger;
    private boolean allWhole;
    private boolean anyAmbiguous;
    private int shortest;

    Gauge(Options options, Layout layout, Records records, Faults faults) {
        this.options = options;
        this.layout = layout;
        this.records = records;
        this.faults = faults;
        boolean lines = FlatFraming.isTerminated(options);
        declaredUnit = options.find(WIDTH_UNIT).orElse(lines && layout.isText() ? null : WidthUnit.BYTES);
        ruler = new Ruler(declaredUnit == WidthUnit.BYTES ? List.of() : layout.described(), layout.length());
        layoutEnd = ruler.mark(layout.length());
        shortestRow = lines && layout.schema().data().size() > 1 && !options.has(EMPTY_ROWS) ? layout.leastLength() : 0;
        openEnded = layout.openEnded();
        recordLength = FlatFraming.recordLength(options, layout);
        if (recordLength > 0 && layout.leastLength() > recordLength) {
            throw new KerfException("The fields end at position " + layout.leastLength() + ", but recordLength is "
                    + recordLength + ". Correct one of them.");
        }
    }

    void begin(Encoding encoding) {
        countsChars = declaredUnit == null ? encoding.isUtf() : declaredUnit == WidthUnit.CHARS;
        countsChars &= encoding.isMultiByte();
        needsProof = declaredUnit == null && encoding.isMultiByte() && encoding.unit() == 1;
        firstIsLonger = false;
    }

    void first(Records one) {
        if (needsProof) {
            ruler.measure(one, 0);
            firstIsLonger = endOfLayout(one, 0, countsChars) < one.ends[0];
        }
    }

    /** Whether every row of the batch reaches this position, with one byte to each before it. */
    boolean allReachByBytes(int position) {
        return position <= shortest && !measured && !anyAmbiguous;
    }

    /** Whether the batch has been measured, and each of its rows reaches the layout's end. */
    boolean allWholeByRuler() {
        return allWhole && !anyAmbiguous;
    }

    boolean isAmbiguous(int record) {
        return anyAmbiguous && ambiguous[record];
    }

    void survey(Rows rows) {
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

    void inspect(Rows rows) {
        int most = measureLengths(rows);
        if (shortest < shortestRow * records.encoding.unit()) {
            rows.retainRecords(record -> !isStrayBlanks(record));
        }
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
    }

    private boolean isStrayBlanks(int record) {
        int start = records.starts[record];
        int end = records.ends[record];
        return start < end
                && end - start < shortestRow * (countsChars ? records.encoding.unit() : 1)
                && records.encoding.skipBlanks(records.window.bytes, start, end) >= end;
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
}
