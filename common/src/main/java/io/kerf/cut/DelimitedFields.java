package io.kerf.cut;

import io.kerf.frame.Dialect;
import io.kerf.frame.Records;
import io.kerf.frame.Token;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.util.ArrayList;
import java.util.List;

/** The fields of delimited records, by number, from the separators that the framer found. */
final class DelimitedFields {
    private final Encoding encoding;
    private final Escapes escapes;
    private final Token quote;
    private final int sepLength;

    DelimitedFields(Dialect dialect, Encoding encoding) {
        this.encoding = encoding;
        escapes = new Escapes(dialect);
        quote = Token.of(encoding.encode(dialect.quote(), "quote"));
        sepLength = encoding.encode(dialect.sep(), "sep").length;
    }

    Encoding encoding() {
        return encoding;
    }

    /**
     * @param regular whether every row has this field, and is not empty
     * @param toEnd whether the field takes the rest of the record
     */
    void cut(Records records, Rows rows, int field, boolean regular, boolean toEnd, Fields out) {
        out.reset(records, rows.count);
        out.escapes = records.hasEscapes ? escapes : null;
        int[] cuts = records.cuts;
        int[] firstCuts = records.firstCuts;
        int[] ids = rows.ids;
        int[] starts = out.starts;
        int[] ends = out.ends;
        int gap = sepLength;
        int count = rows.count;
        if (regular && rows.dense) {
            int stride = firstCuts[1];
            for (int row = 0; row < count; row++) {
                starts[row] = cuts[row * stride + field] + gap;
                ends[row] = cuts[row * stride + field + 1];
            }
        } else if (regular) {
            for (int row = 0; row < count; row++) {
                int cut = firstCuts[ids[row]] + field;
                starts[row] = cuts[cut] + gap;
                ends[row] = cuts[cut + 1];
            }
        } else {
            for (int row = 0; row < count; row++) {
                int record = ids[row];
                if (field >= records.fieldCount(record) || records.isEmpty(record)) {
                    out.setAbsent(row);
                } else {
                    starts[row] = cuts[firstCuts[record] + field] + gap;
                    ends[row] = toEnd ? records.ends[record] : cuts[firstCuts[record] + field + 1];
                }
            }
        }
        if ((records.quotedFields >>> field & 1) == 0) {
            return;
        }
        for (int row = toEnd || quote.length != 1 ? 0 : unquotePlainly(out); row < count; row++) {
            // A remainder of several fields keeps its quotes, which say where they end.
            if (quote.isAt(out.bytes, starts[row], ends[row]) && !(toEnd && records.fieldCount(ids[row]) > field + 1)) {
                unquote(out, row);
            }
        }
    }

    boolean isBlank(Records records, int record, int field) {
        int cut = records.firstCuts[record] + field;
        int end = records.cuts[cut + 1];
        return encoding.skipBlanks(records.window.bytes, records.cuts[cut] + sepLength, end) >= end;
    }

    /** The fields of a batch's only record as text, for a header. */
    List<String> texts(Records one) {
        Rows row = new Rows();
        row.select(one, true);
        Fields field = new Fields();
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < one.fieldCount(0); i++) {
            cut(one, row, i, true, false, field);
            Scratch text = new Scratch();
            text.append(field.show(0));
            Scratch plain = new Scratch();
            escapes.append(text.bytes, Words.PADDING, text.end, field.has(0, Fields.QUOTED), plain);
            texts.add(Encoding.UTF8.show(plain.bytes, Words.PADDING, plain.end));
        }
        return texts;
    }

    /** For quotes of one byte. Returns the first row that has blanks after its closing quote. */
    private int unquotePlainly(Fields out) {
        byte[] bytes = out.bytes;
        int[] starts = out.starts;
        int[] ends = out.ends;
        byte[] flags = out.flags;
        int count = out.count;
        byte mark = quote.byteAt(0);
        out.anyFlags |= Fields.QUOTED;
        for (int row = 0; row < count; row++) {
            int start = starts[row];
            int end = ends[row];
            if (bytes[start] == mark && start < end) {
                if (bytes[end - 1] != mark) {
                    return row;
                }
                starts[row] = start + 1;
                ends[row] = end - 1;
                flags[row] = Fields.QUOTED;
            }
        }
        return count;
    }

    /** The framer has proved that only blanks follow the closing quote. */
    private void unquote(Fields out, int row) {
        int closing = out.ends[row] - quote.length;
        while (!quote.isAt(out.bytes, closing, out.ends[row])) {
            closing -= encoding.unit();
        }
        out.starts[row] += quote.length;
        out.ends[row] = closing;
        out.flag(row, Fields.QUOTED);
    }
}
