package io.kerf.decode;

import static io.kerf.options.Vocabulary.FLOAT_FORMAT;
import static io.kerf.options.Vocabulary.NULL_VALUE;

import io.kerf.KerfException;
import io.kerf.cut.Fields;
import io.kerf.options.Choices.FloatFormat;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Words;
import io.kerf.vector.Vector;

/** COMP-1 and COMP-2: big-endian, in IBM's hexadecimal form or in IEEE 754. */
final class StoredFloatDecoder implements Decoder {
    private final boolean single;
    private final FloatFormat format;
    private final double nullValue;

    StoredFloatDecoder(Type type, Options options) {
        single = type == Type.Simple.FLOAT;
        format = options.find(FLOAT_FORMAT)
                .orElseThrow(() -> new KerfException(
                        "The query reads a COMP-1 or COMP-2 field, whose bytes do not show how it is stored."
                                + " Set floatFormat to ibm, which z/OS uses, or to ieee."));
        String text = options.get(NULL_VALUE);
        double parsed = text.matches("[+-]?[0-9]+(\\.[0-9]+)?") ? Double.parseDouble(text) : Double.NaN;
        nullValue = single ? (float) parsed : parsed;
    }

    @Override
    public void decode(Fields fields, Vector vector, Rejects rejects) {
        Vector.Doubles out = (Vector.Doubles) vector;
        for (int row = 0; row < fields.count; row++) {
            if (fields.has(row, Fields.ABSENT)) {
                out.setNull(row);
                continue;
            } else if (fields.has(row, Fields.CUT_SHORT)) {
                rejects.reject(row, StoredDecoder::cutShort);
                continue;
            }
            int length = fields.ends[row] - fields.starts[row];
            long bits = Long.reverseBytes(Words.at(fields.bytes, fields.starts[row]) & Words.firstBytes(length));
            double stored = format == FloatFormat.IBM
                    ? hexadecimal(bits)
                    : length == Float.BYTES ? Float.intBitsToFloat((int) (bits >> 32)) : Double.longBitsToDouble(bits);
            double value = single ? (float) stored : stored;
            out.values[row] = value;
            if (value != stored && !Double.isNaN(stored)) {
                rejects.reject(row, () -> stored + " does not fit FLOAT. Check floatFormat, or declare it as DOUBLE.");
            } else if (value == nullValue) {
                out.setNull(row);
            }
        }
    }

    /** A sign, seven bits for a power of 16 from -64 up, and a fraction. Of its 56 bits, a double keeps the first 53. */
    private static double hexadecimal(long bits) {
        double magnitude = Math.scalb((double) (bits & (1L << 56) - 1), 4 * ((int) (bits >>> 56 & 0x7F) - 64) - 56);
        return bits < 0 ? -magnitude : magnitude;
    }
}
