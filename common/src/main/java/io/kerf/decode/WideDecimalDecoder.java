package io.kerf.decode;

import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.vector.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Decimals of over 18 digits. */
final class WideDecimalDecoder extends NumberDecoder {
    private static final BigInteger LONG_OF_DIGITS = BigInteger.TEN.pow(Digits.MOST);

    private final Type.Decimal decimal;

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
        int at = (count - 1) % Digits.MOST + 1;
        BigInteger unscaled = BigInteger.valueOf(sign * number.digits(0, at));
        for (; at < count; at += Digits.MOST) {
            unscaled = unscaled.multiply(LONG_OF_DIGITS)
                    .add(BigInteger.valueOf(sign * number.digits(at, at + Digits.MOST)));
        }
        return new BigDecimal(unscaled, decimal.scale());
    }
}
