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
        long most = max;
        for (int row = from; row < count; row++) {
            int end = ends[row];
            int start = Words.skipBlanks(bytes, starts[row], end);
            if (start == end) {
                out.setNull(row);
                continue;
            }
            long last = Words.at(bytes, end - 8);
            if (Words.endsInBlank(last)) {
                end = Words.dropBlanks(bytes, start, end);
                last = Words.at(bytes, end - 8);
            }
            int minus = minusAt(bytes, start);
            int digits = end - start + minus;
            long value = digits <= 8 ? Digits.last(last, digits) : Digits.parse(bytes, start - minus, end);
            if (Long.compareUnsigned(value, most) > 0) {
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
        long most = max;
        // Where the point stands in a field's last word, if all decimals are written and fewer than eight.
        int pointShift = 56 - 8 * scale;
        long point = scale < 8 ? number.pointByte : NumberText.NO_BYTE;
        long decimals = ~Words.firstBytes(Math.max(0, 8 - scale));
        for (int row = from; row < count; row++) {
            int end = ends[row];
            int start = Words.skipBlanks(bytes, starts[row], end);
            if (start == end) {
                out.setNull(row);
                continue;
            }
            int minus = minusAt(bytes, start);
            int digits = end - start + minus - 1;
            long last = Words.at(bytes, end - 8);
            long value = -1;
            if ((last >>> pointShift & 0xFF) == point && digits <= 8 && digits >= scale) {
                value = Digits.last((last & decimals) | (Words.at(bytes, end - 9) & ~decimals), digits);
            }
            if (value < 0) {
                value = unscaled(bytes, start - minus, Words.dropBlanks(bytes, start, end));
            }
            if (Long.compareUnsigned(value, most) > 0) {
                return row;
            }
            values[row] = (value ^ minus) - minus;
        }
        return count;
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
