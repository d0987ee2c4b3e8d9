package io.kerf.decode;

import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** Decimals of over 18 digits. */
final class WideDecimalDecoder extends NumberDecoder {
    private static final int STEP = 16;
    private static final long SHIFT = Digits.powerOfTen(STEP);

    private final Type.Decimal decimal;
    private final ByteBuffer magnitude = ByteBuffer.allocate(2 * Long.BYTES);

    WideDecimalDecoder(Type.Decimal decimal, Options options) {
        super(decimal, options);
        this.decimal = decimal;
    }

    @Override
    void parse(Fields fields, Vector vector, Rejects rejects) {
        Vector.Decimals out = (Vector.Decimals) vector;
        for (int row = 0; row < fields.count; row++) {
            if (number.read(fields.bytes, fields.starts[row], fields.ends[row])
                    && number.rescale(decimal.precision(), decimal.scale())) {
                out.values[row] = value();
            } else {
                refuse(fields, row, out, rejects);
            }
        }
    }

    private BigDecimal value() {
        int count = number.digitCount();
        int sign = number.negative ? -1 : 1;
        if (count <= Digits.MOST) {
            return BigDecimal.valueOf(sign * number.digits(0, count), decimal.scale());
        }
        // Thirty-eight digits fit 127 bits.
        long high = 0;
        long low = 0;
        for (int from = 0, to = (count - 1) % STEP + 1; from < count; from = to, to += STEP) {
            long product = low * SHIFT;
            long carried = Math.multiplyHigh(low, SHIFT) + (low < 0 ? SHIFT : 0);
            low = product + number.digits(from, to);
            high = high * SHIFT + carried + (Long.compareUnsigned(low, product) < 0 ? 1 : 0);
        }
        BigInteger unscaled = new BigInteger(
                sign, magnitude.putLong(0, high).putLong(Long.BYTES, low).array());
        return new BigDecimal(unscaled, decimal.scale());
    }
}
