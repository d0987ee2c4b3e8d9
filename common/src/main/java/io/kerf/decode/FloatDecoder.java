package io.kerf.decode;

import static java.nio.charset.StandardCharsets.US_ASCII;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import ch.randelshofer.fastdoubleparser.JavaFloatParser;
import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import io.kerf.vector.Vector;
import java.util.Locale;

/** FLOAT and DOUBLE, as the nearest value. One that would become infinite or zero does not fit. */
final class FloatDecoder extends NumberDecoder {
    private final boolean single;
    /** With so few digits, both they and their power of ten are exact, and so is the rounding of their quotient. */
    private final int exactDigits;

    FloatDecoder(Type type, Options options) {
        super(type, options);
        single = type == Type.Simple.FLOAT;
        exactDigits = single ? 7 : 15;
    }

    @Override
    void parse(Fields fields, Vector vector, Rejects rejects) {
        Vector.Doubles out = (Vector.Doubles) vector;
        byte[] bytes = fields.bytes;
        for (int row = 0; row < fields.count; row++) {
            int start = Words.skipBlanks(bytes, fields.starts[row], fields.ends[row]);
            int end = Words.dropBlanks(bytes, start, fields.ends[row]);
            double value = start == end ? Double.NaN : plain(bytes, start, end);
            out.values[row] = value;
            if (Double.isNaN(value) && (start == end || !readByGrammar(fields, row, out.values))) {
                refuse(fields, row, out, rejects);
            }
        }
    }

    /** Digits on both sides of a point, or no point; else NaN. */
    private double plain(byte[] bytes, int start, int end) {
        int first = start - Digits.minusAt(bytes, start);
        int point = number.pointByte == NumberText.NO_BYTE
                ? end
                : Words.indexOf((byte) number.pointByte, bytes, first, end);
        int decimals = Math.max(0, end - point - 1);
        int digits = point - first + decimals;
        if (digits > exactDigits) {
            boolean isJava = end - first <= 24
                    && number.pointByte == '.'
                    && Digits.others(bytes, first, end - first) == (point < end ? 1 : 0);
            return isJava ? nearest(bytes, start, end) : Double.NaN;
        }
        long whole = Digits.parse(bytes, first, point);
        long fraction = point == end ? 0 : Digits.parse(bytes, point + 1, end);
        if ((whole | fraction) < 0) {
            return Double.NaN;
        }
        long unit = Digits.powerOfTen(decimals);
        long unscaled = whole * unit + fraction;
        double value = single ? (double) ((float) unscaled / (float) unit) : (double) unscaled / (double) unit;
        return first > start ? -value : value;
    }

    private boolean readByGrammar(Fields fields, int row, double[] values) {
        if (!number.read(fields.bytes, fields.starts[row], fields.ends[row])) {
            switch (fields.show(row).trim().toLowerCase(Locale.ROOT)) {
                case "nan" -> values[row] = Double.NaN;
                case "inf", "+inf", "infinity", "+infinity" -> values[row] = Double.POSITIVE_INFINITY;
                case "-inf", "-infinity" -> values[row] = Double.NEGATIVE_INFINITY;
                default -> {
                    return false;
                }
            }
            return true;
        }
        double value = 0;
        if (number.digitCount() > 0) {
            Scratch text = number.digits;
            byte[] exponent = ("e" + number.exponent).getBytes(US_ASCII);
            text.append(exponent, 0, exponent.length);
            value = nearest(text.bytes, Words.PADDING, text.end);
            if (value == 0 || Double.isInfinite(value)) {
                return false;
            }
        }
        values[row] = number.negative ? -value : value;
        return true;
    }

    private double nearest(byte[] bytes, int start, int end) {
        return single
                ? JavaFloatParser.parseFloat(bytes, start, end - start)
                : JavaDoubleParser.parseDouble(bytes, start, end - start);
    }
}
