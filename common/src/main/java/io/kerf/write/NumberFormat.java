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

    final int decimals;
    final byte point;

    private final Type type;
    private final NumberStyle style;
    private final boolean floating;
    private final boolean quick;
    private final int scale;

    private final long unit;

    private final Figure figure = new Figure();

    NumberFormat(Type type, NumberStyle style) {
        this.type = type;
        this.style = style;
        floating = type == Simple.FLOAT || type == Simple.DOUBLE;
        scale = type instanceof Type.Decimal decimal ? decimal.scale() : 0;
        quick = style.isPlain() && !floating && !(type instanceof Type.Decimal decimal && !decimal.fitsLong());
        point = quick ? style.point[0] : 0;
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
        int end = quick ? put(row.getLong(index, type), out.reserve(Stage.ROOM), out.end) : 0;
        if (quick && end - out.end <= style.width) {
            out.end = end;
        } else {
            appendFigure(row, index, out);
        }
    }

    /** Whether {@link #put} applies. */
    boolean isQuick() {
        return quick;
    }

    /** Returns the number's end, and may overwrite a word after that. */
    int put(long value, byte[] target, int start) {
        // With no branch: signs come in no order that a processor can predict.
        target[start] = '-';
        int at = start + (int) (value >>> 63);
        long magnitude = Math.abs(value);
        if (decimals == 0) {
            return Numerals.put(magnitude, target, at);
        }

        long whole = magnitude / unit;
        at = Numerals.put(whole, target, at);
        target[at] = point;
        return Numerals.putPadded(magnitude - whole * unit, decimals, target, at + 1);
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
