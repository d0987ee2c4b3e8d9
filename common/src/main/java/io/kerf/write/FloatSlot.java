package io.kerf.write;

import static io.kerf.options.Vocabulary.FLOAT_FORMAT;

import io.kerf.KerfException;
import io.kerf.layout.Item.Field;
import io.kerf.options.Choices.FloatFormat;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import java.math.BigDecimal;

/** COMP-1 and COMP-2: big-endian, in IEEE 754 or in IBM's hexadecimal form. */
final class FloatSlot implements Slot {
    private static final int FRACTION_BITS = 56;
    private static final int BIAS = 64;

    private final Type type;
    private final int length;
    private final boolean ibm;

    /** NaN if there is none. */
    private final double nullValue;

    FloatSlot(Field field, Options options) {
        type = field.type();
        length = field.length();
        if (!options.has(FLOAT_FORMAT)) {
            throw new KerfException("Column " + field.place().path() + " is COMP-1 or COMP-2. Set floatFormat to ibm"
                    + " (z/OS's default) or ieee.");
        }
        ibm = options.get(FLOAT_FORMAT) == FloatFormat.IBM;
        double parsed =
                CobolSlot.nullNumber(options).map(BigDecimal::doubleValue).orElse(Double.NaN);
        nullValue = type == Type.Simple.FLOAT ? (float) parsed : parsed;
    }

    @Override
    public int put(Row row, int index, Canvas canvas, int at) {
        boolean isNull = row.isNull(index);
        double value = isNull ? nullValue : row.getDouble(index, type);
        if (isNull && Double.isNaN(value)) {
            throw CobolSlot.noNull();
        } else if (!isNull && value == nullValue) {
            throw ValueFormat.readsAsNull();
        }
        long bits = ibm ? hexadecimal(value) : ieee(value);
        for (int i = 0; i < length; i++) {
            canvas.out.bytes[at + i] = (byte) (bits >>> (Long.SIZE - 8 - 8 * i));
        }
        return at + length;
    }

    private long ieee(double value) {
        if (length == Double.BYTES) {
            return Double.doubleToLongBits(value);
        } else if ((float) value != value && !Double.isNaN(value)) {
            throw inexact();
        }
        return (long) Float.floatToIntBits((float) value) << Integer.SIZE;
    }

    /** A sign, seven bits for a power of 16, and a fraction whose first three bits may be zeros. */
    private long hexadecimal(double value) {
        long sign = Double.doubleToLongBits(value) & Long.MIN_VALUE;
        if (value == 0) {
            return sign;
        }
        int power = Math.max(-BIAS, Math.floorDiv(Math.getExponent(value), 4) + 1);
        double fraction = Math.scalb(Math.abs(value), FRACTION_BITS - 4 * power);
        long bits = (long) fraction;
        if (power >= BIAS || bits != fraction || (length == Float.BYTES && (int) bits != 0)) {
            throw inexact();
        }
        return sign | (long) (power + BIAS) << FRACTION_BITS | bits;
    }

    private Unwritable inexact() {
        return new Unwritable("is not a value of " + (length == Float.BYTES ? "COMP-1" : "COMP-2") + " in "
                + (ibm ? "IBM's" : "IEEE") + " form, and Kerf never rounds. Use "
                + (length == Float.BYTES ? "COMP-2." : "floatFormat=ieee."));
    }
}
