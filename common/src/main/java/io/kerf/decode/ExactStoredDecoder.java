package io.kerf.decode;

import io.kerf.cut.Fields;
import io.kerf.layout.Storage;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.vector.Vector;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Stored numbers as integers and decimals. */
final class ExactStoredDecoder extends StoredDecoder {
    private final Type type;
    private final int scale;
    private final StoredLoops loops;

    /** What a stored integer is multiplied by, or 0 if it may lose digits or the type is not held in a long. */
    private final long factor;

    /** The greatest stored integer that fits the type. */
    private final long most;

    ExactStoredDecoder(Storage storage, Type type, Options options) {
        super(storage, options);
        this.type = type;
        scale = type instanceof Type.Decimal decimal ? decimal.scale() : 0;
        int zeros = scale - storage.scale();
        boolean wide = type instanceof Type.Decimal decimal && !decimal.fitsLong();
        factor = wide || zeros < 0 || zeros > Digits.MOST ? 0 : Digits.powerOfTen(zeros);
        most = factor == 0 ? -1 : FixedPointDecoder.max(type) / factor;
        loops = new StoredLoops(storage, most, factor);
    }

    static boolean serves(Type type) {
        return type instanceof Type.Decimal
                || type == Simple.TINYINT
                || type == Simple.SMALLINT
                || type == Simple.INT
                || type == Simple.BIGINT;
    }

    @Override
    public void decode(Fields fields, Vector out, Rejects rejects) {
        for (int row = quickly(fields, 0, out); row < fields.count; row = quickly(fields, row + 1, out)) {
            if (read(fields, row, out, rejects) && !store(out, row)) {
                rejects.reject(
                        row,
                        () -> number.value().toPlainString() + " does not fit " + type + ", and Kerf never rounds or"
                                + " cuts. Check the copybook, or declare a schema with a wider type.");
            }
        }
    }

    private int quickly(Fields fields, int from, Vector out) {
        return factor == 0 || hasNullValue ? from : loops.run(fields, from, ((Vector.Longs) out).values);
    }

    private boolean store(Vector out, int row) {
        if (number.fitsLong() && Math.abs(number.unscaled()) <= most) {
            ((Vector.Longs) out).values[row] = number.unscaled() * factor;
            return true;
        }
        BigDecimal stored = number.value();
        BigDecimal value = stored.setScale(scale, RoundingMode.DOWN);
        if (value.compareTo(stored) != 0
                || (type instanceof Type.Decimal decimal
                        ? value.precision() > decimal.precision()
                        : value.unscaledValue().bitLength() > Long.bitCount(FixedPointDecoder.max(type)))) {
            return false;
        } else if (out instanceof Vector.Decimals decimals) {
            decimals.values[row] = value;
        } else {
            ((Vector.Longs) out).values[row] = value.unscaledValue().longValue();
        }
        return true;
    }
}
