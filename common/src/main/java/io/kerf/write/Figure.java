package io.kerf.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.math.BigDecimal;

/** A reusable number of any type, as a sign, ASCII digits and a scale. The digits of zero are "0"; others start at 1 to 9. */
final class Figure {
    private static final int FIRST = Words.PADDING;

    boolean negative;
    int scale;

    /** The last FLOAT or DOUBLE as Java spells it, which is the fewest digits that read back equal. */
    final StringBuilder spelling = new StringBuilder();

    private final Scratch digits = new Scratch();

    static Figure of(BigDecimal value) {
        Figure figure = new Figure();
        figure.set(value);
        return figure;
    }

    int count() {
        return digits.end - FIRST;
    }

    /** The ASCII digit that stands for this power of ten. */
    byte digit(int power) {
        int index = digits.end - 1 - scale - power;
        return index >= FIRST && index < digits.end ? digits.bytes[index] : (byte) '0';
    }

    boolean isZero() {
        return digits.bytes[FIRST] == '0';
    }

    /** False for a negative zero, which only FLOAT and DOUBLE have. */
    boolean isBelowZero() {
        return negative && !isZero();
    }

    boolean sameValue(Figure other) {
        boolean same = isBelowZero() == other.isBelowZero() && wholeDigits() == other.wholeDigits();
        for (int power = wholeDigits() - 1; same && power >= -Math.max(scale, other.scale); power--) {
            same = digit(power) == other.digit(power);
        }
        return same;
    }

    /** How many digits stand before the point; none, or fewer, for a fraction. */
    int wholeDigits() {
        return isZero() ? -Short.MAX_VALUE : count() - scale;
    }

    /** The least scale that loses no digit. It can be negative. */
    int leastScale() {
        int end = digits.end;
        while (end > FIRST && digits.bytes[end - 1] == '0') {
            end--;
        }
        return isZero() ? -Short.MAX_VALUE : scale - (digits.end - end);
    }

    /** Takes a value of a numeric type. Returns false for NaN and the infinities, which have only a spelling. */
    boolean set(Row row, int index, Type type) {
        if (Type.isFloating(type)) {
            double value = row.getDouble(index, type);
            spelling.setLength(0);
            if (type == Simple.FLOAT) {
                spelling.append((float) value);
            } else {
                spelling.append(value);
            }
            if (!Double.isFinite(value)) {
                return false;
            }
            takeSpelling();
        } else if (type instanceof Type.Decimal decimal && !decimal.fitsLong()) {
            set(row.getDecimal(index, decimal));
        } else {
            long value = row.getLong(index, type);
            negative = value < 0;
            scale = Type.scaleOf(type);
            digits.clear();
            digits.end = Numerals.put(Math.abs(value), digits.reserve(Numerals.MOST), FIRST);
        }
        return true;
    }

    void set(BigDecimal value) {
        negative = value.signum() < 0;
        scale = value.scale();
        byte[] text = value.unscaledValue().abs().toString().getBytes(US_ASCII);
        digits.clear();
        digits.append(text, 0, text.length);
    }

    /** Takes text of digits alone, or returns false. */
    boolean setDigits(byte[] text, int start, int end) {
        int first = start;
        for (int i = start; i < end; i++) {
            if (text[i] < '0' || text[i] > '9') {
                return false;
            }
            first += first == i && text[i] == '0' && i < end - 1 ? 1 : 0;
        }
        negative = false;
        scale = 0;
        digits.clear();
        digits.append(text, first, end);
        return start < end;
    }

    private void takeSpelling() {
        negative = spelling.charAt(0) == '-';
        digits.clear();
        byte[] target = digits.reserve(spelling.length());
        int point = 0;
        int i = negative ? 1 : 0;
        for (char c; i < spelling.length() && (c = spelling.charAt(i)) != 'E'; i++) {
            if (c == '.') {
                point = i;
            } else if (c != '0' || digits.end > FIRST) {
                target[digits.end++] = (byte) c;
            }
        }
        scale = i - point - 1 - (i < spelling.length() ? Integer.parseInt(spelling, i + 1, spelling.length(), 10) : 0);
        if (digits.end == FIRST) {
            target[digits.end++] = '0';
        }
    }
}
