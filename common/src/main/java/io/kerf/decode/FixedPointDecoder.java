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
        int row = quickly(fields, 0, out);
        if (row < fields.count) {
            Padding.strip(fields, row);
            row = quickly(fields, row, out);
        }
        for (; row < fields.count; row = quickly(fields, row + 1, out)) {
            if (!readPlain(fields, row, out.values) && !readByGrammar(fields, row, out.values)) {
                refuse(fields, row, out, rejects);
            }
        }
    }

    /** Each loop returns the first row that it cannot take. A call or a loop inside it would slow it down. */
    private int quickly(Fields fields, int from, Vector.Longs out) {
        if (scale > 0 && !number.implied) {
            return withPoint(fields, from, out);
        }
        return number.overpunch ? overpunched(fields, from, out) : withoutPoint(fields, from, out);
    }

    /** Up to 16 digits, after up to eight blanks and a minus sign. */
    private int withoutPoint(Fields fields, int from, Vector.Longs out) {
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        long[] values = out.values;
        int count = fields.count;
        long most = max;
        for (int row = from; row < count; row++) {
            int end = ends[row];
            int start = starts[row] + Words.leadingBlanks(Words.at(bytes, starts[row]));
            if (start >= end) {
                out.setNull(row);
                continue;
            }
            int minus = Digits.minusAt(bytes, start);
            int digits = end - start + minus;
            long low = Words.at(bytes, end - 8);
            long value = digits <= 8 ? Digits.last(low, digits) : Digits.last(Words.at(bytes, end - 16), low, digits);
            if (Long.compareUnsigned(value, most) > 0) {
                return row;
            }
            values[row] = (value ^ minus) - minus;
        }
        return count;
    }

    /** The same with a point, if all decimals are written and they are fewer than eight. */
    private int withPoint(Fields fields, int from, Vector.Longs out) {
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        long[] values = out.values;
        int count = fields.count;
        long most = max;
        int least = scale;
        int pointShift = 56 - 8 * scale;
        long point = scale < 8 ? number.pointByte : NumberText.NO_BYTE;
        long decimals = ~Words.firstBytes(Math.max(0, 8 - scale));
        for (int row = from; row < count; row++) {
            int end = ends[row];
            int start = starts[row] + Words.leadingBlanks(Words.at(bytes, starts[row]));
            if (start >= end) {
                out.setNull(row);
                continue;
            }
            int minus = Digits.minusAt(bytes, start);
            int digits = end - start + minus - 1;
            long last = Words.at(bytes, end - 8);
            if ((last >>> pointShift & 0xFF) != point || digits < least) {
                return row;
            }
            long low = (last & decimals) | (Words.at(bytes, end - 9) & ~decimals);
            long value = digits <= 8 ? Digits.last(low, digits) : Digits.last(Words.at(bytes, end - 17), low, digits);
            if (Long.compareUnsigned(value, most) > 0) {
                return row;
            }
            values[row] = (value ^ minus) - minus;
        }
        return count;
    }

    /** A minus sign, digits and a point, with no blanks around them. */
    private boolean readPlain(Fields fields, int row, long[] values) {
        int minus = Digits.minusAt(fields.bytes, fields.starts[row]);
        int start = fields.starts[row] - minus;
        int end = fields.ends[row];
        long value = scale > 0 && !number.implied
                ? unscaled(fields.bytes, start, end)
                : Digits.parse(fields.bytes, start, end);
        values[row] = (value ^ minus) - minus;
        return Long.compareUnsigned(value, max) <= 0;
    }

    /** Digits with any number of decimals up to the scale; else a negative number. */
    private long unscaled(byte[] bytes, int start, int end) {
        int point = Words.indexOf((byte) number.pointByte, bytes, start, end);
        int missing = scale - (end - point - 1);
        if (missing < 0 || point - start + scale > Digits.MOST + 1 || number.pointByte == NumberText.NO_BYTE) {
            return -1;
        }
        long whole = Digits.parse(bytes, start, point);
        long fraction = point == end ? 0 : Digits.parse(bytes, point + 1, end) * Digits.powerOfTen(missing);
        // Nineteen digits can overflow, but only to a negative number.
        return (whole | fraction) < 0 ? -1 : whole * Digits.powerOfTen(scale) + fraction;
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
