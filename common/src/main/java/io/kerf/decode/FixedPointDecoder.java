package io.kerf.decode;

import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Overpunch;
import io.kerf.text.Words;
import io.kerf.vector.Vector;

/** Integers, and decimals of up to 18 digits. */
final class FixedPointDecoder extends NumberDecoder {
    private final boolean integer;
    private final int scale;
    private final long max;

    FixedPointDecoder(Type type, Options options) {
        super(type, options);
        integer = type instanceof Simple;
        scale = type instanceof Type.Decimal decimal ? decimal.scale() : 0;
        max = max(type);
    }

    /** The greatest unscaled value of a type that is held in a long. */
    static long max(Type type) {
        return type instanceof Type.Decimal decimal
                ? Digits.powerOfTen(decimal.precision()) - 1
                : switch ((Simple) type) {
                    case TINYINT -> Byte.MAX_VALUE;
                    case SMALLINT -> Short.MAX_VALUE;
                    case INT -> Integer.MAX_VALUE;
                    default -> Long.MAX_VALUE;
                };
    }

    @Override
    void parse(Fields fields, Vector vector, Rejects rejects) {
        Vector.Longs out = (Vector.Longs) vector;
        // Each loop stops at a field that it cannot take, so that the rare path stays out of its compiled code.
        for (int row = quickly(fields, 0, out); row < fields.count; row = quickly(fields, row + 1, out)) {
            if (!readByGrammar(fields, row, out.values)) {
                refuse(fields, row, out, rejects);
            }
        }
    }

    private int quickly(Fields fields, int from, Vector.Longs out) {
        if (scale > 0 && !number.implied) {
            return withPoint(fields, from, out);
        }
        return number.overpunch ? overpunched(fields, from, out) : withoutPoint(fields, from, out);
    }

    private int withoutPoint(Fields fields, int from, Vector.Longs out) {
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        long[] values = out.values;
        int count = fields.count;
        for (int row = from; row < count; row++) {
            int end = ends[row];
            int start = Words.skipBlanks(bytes, starts[row], end);
            if (start == end) {
                out.setNull(row);
                continue;
            } else if ((bytes[end - 1] & 0xDF) == 0) {
                end = Words.dropBlanks(bytes, start, end);
            }
            int minus = minusAt(bytes, start);
            long value = Digits.parse(bytes, start - minus, end);
            if (value < 0 || value > max) {
                return row;
            }
            values[row] = (value ^ minus) - minus;
        }
        return count;
    }

    private int withPoint(Fields fields, int from, Vector.Longs out) {
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        long[] values = out.values;
        int count = fields.count;
        int pointByte = number.pointByte;
        long unit = Digits.powerOfTen(scale);
        long maxWhole = max / unit;
        for (int row = from; row < count; row++) {
            int end = ends[row];
            int start = Words.skipBlanks(bytes, starts[row], end);
            if (start == end) {
                out.setNull(row);
                continue;
            } else if ((bytes[end - 1] & 0xDF) == 0) {
                end = Words.dropBlanks(bytes, start, end);
            }
            int minus = minusAt(bytes, start);
            int point = end - scale - 1;
            long fraction;
            if (point >= start && bytes[point] == pointByte) {
                fraction = Digits.parse(bytes, point + 1, end);
            } else {
                point = Words.indexOf((byte) pointByte, bytes, start, end);
                int missing = scale - (end - point - 1);
                if (missing < 0 || pointByte == NumberText.NO_BYTE) {
                    return row;
                }
                fraction = point == end ? 0 : Digits.parse(bytes, point + 1, end) * Digits.powerOfTen(missing);
            }
            long whole = Digits.parse(bytes, start - minus, point);
            if ((whole | fraction) < 0 || whole > maxWhole) {
                return row;
            }
            values[row] = ((whole * unit + fraction) ^ minus) - minus;
        }
        return count;
    }

    private int overpunched(Fields fields, int from, Vector.Longs out) {
        byte[] bytes = fields.bytes;
        int count = fields.count;
        for (int row = from; row < count; row++) {
            int last = fields.ends[row] - 1;
            long tens = Digits.parse(bytes, Words.skipBlanks(bytes, fields.starts[row], last), last);
            int punched = Overpunch.valueOf(bytes[last]);
            if ((tens | punched) < 0 || tens > (max - 9) / 10) {
                return row;
            }
            int minus = -(punched >> 4);
            out.values[row] = ((tens * 10 + (punched & 15)) ^ minus) - minus;
        }
        return count;
    }

    /** -1 for a minus sign, else 0, with no branch: signs come in no order that a processor can predict. */
    private static int minusAt(byte[] bytes, int index) {
        return (((bytes[index] & 0xFF) ^ '-') - 1) >> 31;
    }

    private boolean readByGrammar(Fields fields, int row, long[] values) {
        // In an integer, 1.000 is more likely a thousand than one.
        if (!number.read(fields.bytes, fields.starts[row], fields.ends[row])
                || (integer && number.scaled)
                || !number.rescale(Digits.MOST + 1, scale)) {
            return false;
        }
        int count = number.digitCount();
        int last = Math.max(0, count - 1);
        // Nineteen digits fit an unsigned long.
        long magnitude = number.digits(0, last) * 10 + number.digits(last, count);
        values[row] = number.negative ? -magnitude : magnitude;
        return Long.compareUnsigned(magnitude, integer && number.negative ? max + 1 : max) <= 0;
    }
}
