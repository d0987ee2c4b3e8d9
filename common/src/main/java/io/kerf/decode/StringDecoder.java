package io.kerf.decode;

import static io.kerf.options.Vocabulary.NULL_VALUE;

import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.vector.Vector;

/** Strings and binary values, which stay where they are. */
final class StringDecoder extends TextDecoder {
    private final boolean emptyIsNull;
    private final int maxLength;

    StringDecoder(Type type, Options options) {
        super(type, options);
        emptyIsNull = options.get(NULL_VALUE).isEmpty() || !(type instanceof Type.Text);
        maxLength = type instanceof Type.Text text ? text.maxLength() : Type.Text.UNBOUNDED;
    }

    @Override
    void parse(Fields fields, Vector vector, Rejects rejects) {
        Vector.Bytes out = (Vector.Bytes) vector;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        int[] lengths = out.lengths;
        int count = fields.count;
        out.data = fields.bytes;
        System.arraycopy(starts, 0, out.starts, 0, count);
        int shortest = Integer.MAX_VALUE;
        for (int row = 0; row < count; row++) {
            lengths[row] = ends[row] - starts[row];
            shortest = Math.min(shortest, lengths[row]);
        }
        if (shortest == 0) {
            findNulls(fields, out);
        }
        for (int row = 0; maxLength != Type.Text.UNBOUNDED && row < count; row++) {
            if (lengths[row] > maxLength) {
                fit(fields, row, out, rejects);
            }
        }
    }

    private void findNulls(Fields fields, Vector.Bytes out) {
        boolean any = false;
        for (int row = 0; row < fields.count; row++) {
            int flags = fields.flags[row];
            boolean isNull = out.lengths[row] == 0
                    && ((flags & Fields.ABSENT) != 0 || (emptyIsNull && (flags & Fields.QUOTED) == 0));
            out.nulls[row] = isNull;
            any |= isNull;
        }
        out.hasNulls |= any;
    }

    /** As in SQL, only spaces may be cut off the end of a VARCHAR or CHAR. */
    private void fit(Fields fields, int row, Vector.Bytes out, Rejects rejects) {
        int characters = 0;
        for (int i = fields.ends[row] - out.lengths[row]; i < fields.ends[row]; i++) {
            characters += (fields.bytes[i] & 0xC0) == 0x80 ? 0 : 1;
            if (characters > maxLength && fields.bytes[i] != ' ') {
                refuse(fields, row, out, rejects);
                return;
            }
        }
        out.lengths[row] -= Math.max(0, characters - maxLength);
    }

    @Override
    String remedy(String value) {
        return " It is too long: widen the column, or declare it as STRING.";
    }
}
