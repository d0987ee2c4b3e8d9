package io.kerf.write;

import static io.kerf.options.Vocabulary.DECIMAL_SEPARATOR;
import static io.kerf.options.Vocabulary.GROUPING_SEPARATOR;
import static io.kerf.options.Vocabulary.IMPLIED_DECIMALS;
import static io.kerf.options.Vocabulary.SIGN;
import static io.kerf.options.Vocabulary.ZERO_PAD;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.KerfException;
import io.kerf.options.Choices.Sign;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
import io.kerf.text.Overpunch;
import io.kerf.text.Scratch;
import java.util.stream.IntStream;

/** Spells a figure as a column's options say: sign, zeros, groups and point. */
final class NumberStyle {
    private static final byte[] EBCDIC_ZEROS = {(byte) 0xC0, (byte) 0xD0};

    final int width;
    final boolean implied;
    final boolean overpunch;
    final byte[] point;

    final boolean zeroPad;
    private final byte[] grouping;

    /** The positive digits with their sign, then the negative. */
    private final byte[][] punches;

    private final String alphabet;

    NumberStyle(String path, Type type, Options options, Encoding encoding, int width) {
        this.width = width;
        boolean floating = Type.isFloating(type);
        implied = options.get(IMPLIED_DECIMALS) && !floating;
        overpunch = options.get(SIGN) == Sign.OVERPUNCH;
        zeroPad = options.get(ZERO_PAD) && width != ValueFormat.ANY_WIDTH;
        String pointText = options.get(DECIMAL_SEPARATOR);
        String groupingText = implied || zeroPad ? "" : options.get(GROUPING_SEPARATOR);
        point = pointText.getBytes(UTF_8);
        grouping = groupingText.getBytes(UTF_8);
        boolean needsPoint = floating || (!implied && Type.scaleOf(type) > 0);
        if (needsPoint && pointText.isBlank()) {
            throw new KerfException("Column " + path + " has decimals, but decimalSeparator is blank. Set it.");
        }
        String punched = punchedDigits(encoding);
        punches = IntStream.range(0, punched.length())
                .mapToObj(i -> punched.substring(i, i + 1).getBytes(UTF_8))
                .toArray(byte[][]::new);
        alphabet = "0123456789-" + (floating ? "ENaInfity" : "") + (needsPoint ? pointText : "") + groupingText
                + (overpunch ? punched : "");
    }

    /** The overpunched zeros are the same two bytes in all of EBCDIC, but braces only in some code pages. */
    private static String punchedDigits(Encoding encoding) {
        String zeros = encoding.isEbcdic() && !encoding.isStateful() ? encoding.show(EBCDIC_ZEROS, 0, 2) : "{}";
        return zeros.charAt(0) + Overpunch.POSITIVE.substring(1) + zeros.charAt(1) + Overpunch.NEGATIVE.substring(1);
    }

    String alphabet() {
        return alphabet;
    }

    /** Whether a number has no groups, a point of one byte, and no more zeros than a {@link Stage} holds. */
    boolean isPlain() {
        return grouping.length == 0 && point.length == 1 && !(zeroPad && width > Stage.LONGEST);
    }

    /**
     * To fit the width it drops what a reader does not need: last zeros of the fraction, then groups, then the zero
     * before the point.
     *
     * @param scale how many decimals to write; no fewer than the figure needs
     * @return whether it fits; if not, it is written all the same
     */
    boolean append(Figure figure, int scale, Scratch out) {
        int sign = figure.negative && !overpunch ? 1 : 0;
        // Without a point, the digits down to the last decimal are those of a whole number.
        int lowest = implied ? -scale : 0;
        int whole = Math.max(1, figure.wholeDigits() - lowest);
        int decimals = implied ? 0 : scale;
        int groups = grouping.length == 0 ? 0 : (whole - 1) / 3;
        int length = sign + whole + groups + (decimals > 0 ? 1 + decimals : 0);
        if (length > width && decimals > 0) {
            decimals = Math.max(Math.max(0, figure.leastScale()), decimals - (length - width));
            length = sign + whole + groups + (decimals > 0 ? 1 + decimals : 0);
        }
        if (length > width) {
            length -= groups;
            groups = 0;
        }
        if (length > width && decimals > 0 && figure.wholeDigits() <= 0) {
            whole = 0;
            length--;
        }
        whole += zeroPad ? Math.max(0, width - length) : 0;

        byte[] target = out.reserve(sign + whole + decimals + (long) groups * grouping.length + point.length);
        int at = out.end;
        target[at] = '-';
        at += sign;
        for (int place = whole - 1; place >= 0; place--) {
            target[at++] = figure.digit(lowest + place);
            if (groups > 0 && place > 0 && place % 3 == 0) {
                at = copy(grouping, target, at);
            }
        }
        at = decimals > 0 ? copy(point, target, at) : at;
        for (int place = 1; place <= decimals; place++) {
            target[at++] = figure.digit(-place);
        }
        out.end = sign(figure.negative, target, at);
        return length <= width;
    }

    /** Overpunches the digit before this end, if that is the style, and returns the new end. */
    int sign(boolean negative, byte[] target, int end) {
        return overpunch ? copy(punches[target[end - 1] - '0' + (negative ? 10 : 0)], target, end - 1) : end;
    }

    private static int copy(byte[] mark, byte[] target, int at) {
        System.arraycopy(mark, 0, target, at, mark.length);
        return at + mark.length;
    }
}
