package io.kerf.write;

import io.kerf.decode.Digits;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Scratch;
import java.util.Optional;

/** Numbers as text. Plain integers and decimals go straight from a long; the rest go by way of a {@link Figure}. */
final class NumberFormat implements ValueFormat {
    /** A FLOAT or DOUBLE takes an exponent only outside these numbers of digits before the point. */
    private static final int FEWEST_WHOLE_DIGITS = -6;

    private static final int MOST_WHOLE_DIGITS = 21;

    private final Type type;
    private final NumberStyle style;
    private final boolean floating;
    private final boolean quick;
    private final int scale;
    private final int decimals;
    private final long unit;
    private final Figure figure = new Figure();

    NumberFormat(Type type, NumberStyle style) {
        this.type = type;
        this.style = style;
        floating = type == Simple.FLOAT || type == Simple.DOUBLE;
        scale = type instanceof Type.Decimal decimal ? decimal.scale() : 0;
        quick = style.isPlain() && !floating && !(type instanceof Type.Decimal decimal && !decimal.fitsLong());
        decimals = style.implied ? 0 : scale;
        unit = quick ? Digits.powerOfTen(decimals) : 1;
    }

    static boolean takes(Type type) {
        return type instanceof Type.Decimal
                || (type instanceof Simple simple
                        && switch (simple) {
                            case TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE -> true;
                            default -> false;
                        });
    }

    @Override
    public Optional<String> alphabet() {
        return Optional.of(style.alphabet());
    }

    @Override
    public void append(Row row, int index, Scratch out) {
        if (!quick || !appendQuickly(row.getLong(index, type), out)) {
            appendFigure(row, index, out);
        }
    }

    private boolean appendQuickly(long value, Scratch out) {
        byte[] target = out.reserve(Numerals.MOST + 3);
        int start = out.end;
        // With no branch: signs come in no order that a processor can predict.
        target[start] = '-';
        int at = start + (int) (value >>> 63);
        long magnitude = Math.abs(value);
        if (decimals == 0) {
            at = Numerals.put(magnitude, target, at);
        } else {
            long whole = magnitude / unit;
            at = Numerals.put(whole, target, at);
            target[at] = style.point[0];
            at = Numerals.putPadded(magnitude - whole * unit, decimals, target, at + 1);
        }
        if (at - start > style.width) {
            return false;
        }
        out.end = at;
        return true;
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
