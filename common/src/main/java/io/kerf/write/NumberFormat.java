package io.kerf.write;

import io.kerf.decode.Digits;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Scratch;
import java.util.Optional;

/** Numbers as text. Plain integers, decimals and short DOUBLEs go straight from a long; the rest go by way of a {@link Figure}. */
final class NumberFormat implements ValueFormat {
    /** A FLOAT or DOUBLE takes an exponent only outside these numbers of digits before the point. */
    private static final int FEWEST_WHOLE_DIGITS = -6;

    private static final int MOST_WHOLE_DIGITS = 21;

    /**
     * A DOUBLE that is the nearest to a number of millionths, of up to 15 digits, has no shorter spelling than that number:
     * two such numbers never share a double.
     */
    private static final int SHORT_DECIMALS = 6;

    private static final double SHORT_BOUND = 1e9;

    final int decimals;
    final byte point;
    final boolean floating;

    /** Whether a number of up to eight digits is just those, a point and a minus sign. */
    final boolean isShortWhenSmall;

    private final Type type;
    private final NumberStyle style;

    private final boolean quick;
    private final boolean quickIfShort;
    private final int scale;
    private final long unit;

    /** The positions that zeros fill before the point, a minus sign's included. */
    private final int paddedWidth;

    private final Figure figure = new Figure();

    NumberFormat(Type type, NumberStyle style) {
        this.type = type;
        this.style = style;
        floating = Type.isFloating(type);
        scale = Type.scaleOf(type);
        boolean bare = !style.zeroPad && !style.overpunch;
        quick = style.isPlain() && !floating && !Type.isWide(type);
        quickIfShort = style.isPlain() && bare && type == Simple.DOUBLE;
        point = style.isPlain() ? style.point[0] : 0;
        decimals = quickIfShort ? SHORT_DECIMALS : style.implied ? 0 : scale;
        unit = quick || quickIfShort ? Digits.powerOfTen(decimals) : 1;
        paddedWidth = style.zeroPad ? style.width - (decimals > 0 ? 1 + decimals : 0) : 0;
        isShortWhenSmall = bare && decimals < Long.BYTES;
    }

    @Override
    public Optional<String> alphabet() {
        return Optional.of(style.alphabet());
    }

    @Override
    public void append(Row row, int index, Scratch out) {
        int end = out.end;
        if (quick) {
            end = put(row.getLong(index, type), out.reserve(Stage.ROOM), end);
        } else if (quickIfShort) {
            end = putIfShort(row.getDouble(index, type), out.reserve(Stage.ROOM), end);
        }
        if (end > out.end && end - out.end <= style.width) {
            out.end = end;
        } else {
            appendFigure(row, index, out);
        }
    }

    /** Whether {@link #put} applies, or for a DOUBLE {@link #putIfShort}. */
    boolean isQuick() {
        return quick || quickIfShort;
    }

    /** Returns the number's end, and may overwrite a word after that. */
    int put(long value, byte[] target, int start) {
        // With no branch: signs come in no order that a processor can predict.
        target[start] = '-';
        int signs = style.overpunch ? 0 : (int) (value >>> 63);
        long magnitude = Math.abs(value);
        long whole = decimals == 0 ? magnitude : magnitude / unit;
        int padded = paddedWidth - signs;
        int at = padded > Digits.MOST || (padded > 0 && whole >= 0 && whole < Digits.powerOfTen(padded))
                ? Numerals.putPadded(whole, padded, target, start + signs)
                : Numerals.put(whole, target, start + signs);
        if (decimals > 0) {
            target[at] = point;
            at = Numerals.putPadded(magnitude - whole * unit, decimals, target, at + 1);
        }
        return style.sign(value < 0, target, at);
    }

    /** Returns the number's end, or its start if it has too many digits. It may overwrite a word after the end. */
    int putIfShort(double value, byte[] target, int start) {
        long units = (long) Math.rint(value * unit);
        if (!(Math.abs(value) < SHORT_BOUND) || Double.compare((double) units / unit, value) != 0) {
            return start;
        }
        int end = put(units, target, start);
        int shortest = end - decimals + 1;
        while (end > shortest && target[end - 1] == '0') {
            end--;
        }
        return end;
    }

    private void appendFigure(Row row, int index, Scratch out) {
        boolean finite = figure.set(row, index, type);
        if (!floating) {
            if (figure.leastScale() > scale) {
                throw new Unwritable("has more decimals than " + type + ". Round it first.");
            }
            style.append(figure, scale, out);
            return;
        }
        int start = out.end;
        if (finite) {
            int whole = figure.isZero() ? 1 : figure.wholeDigits();
            // An overpunched number can have no exponent.
            boolean plain = style.overpunch || (whole >= FEWEST_WHOLE_DIGITS && whole <= MOST_WHOLE_DIGITS);
            if (plain && (style.append(figure, Math.max(1, figure.leastScale()), out) || style.overpunch)) {
                return;
            }
        }
        out.end = start;
        for (int i = 0; i < figure.spelling.length(); i++) {
            char c = figure.spelling.charAt(i);
            if (c == '.') {
                out.append(style.point, 0, style.point.length);
            } else {
                out.reserve(1)[out.end++] = (byte) c;
            }
        }
    }
}
