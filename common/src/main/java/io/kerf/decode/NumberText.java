package io.kerf.decode;

import static io.kerf.options.Vocabulary.DECIMAL_SEPARATOR;
import static io.kerf.options.Vocabulary.GROUPING_SEPARATOR;
import static io.kerf.options.Vocabulary.IMPLIED_DECIMALS;
import static io.kerf.options.Vocabulary.SIGN;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.KerfException;
import io.kerf.frame.Token;
import io.kerf.options.Choices.Sign;
import io.kerf.options.Options;
import io.kerf.text.Overpunch;
import io.kerf.text.Scratch;
import io.kerf.text.Words;

/**
 * The whole grammar of numbers, with its signs, grouping, point and exponent. The decoders take the plainest
 * spellings by a quicker way, and leave the rest to this. A number read is its digits times ten to the exponent.
 */
final class NumberText {
    static final int NO_BYTE = 256;

    private static final int FIRST = Words.PADDING;

    final boolean overpunch;
    final boolean implied;
    /** The decimal separator, if it is one byte. */
    final int pointByte;

    /** Without leading zeros. */
    final Scratch digits = new Scratch();

    boolean negative;
    long exponent;
    /** Whether a point or an exponent was written. */
    boolean scaled;

    private final String pointText;
    private final Token point;
    private final Token grouping;

    NumberText(Options options) {
        overpunch = options.get(SIGN) == Sign.OVERPUNCH;
        implied = options.get(IMPLIED_DECIMALS);
        pointText = options.get(DECIMAL_SEPARATOR);
        point = Token.of(pointText.getBytes(UTF_8));
        grouping = Token.of(options.get(GROUPING_SEPARATOR).getBytes(UTF_8));
        pointByte = point.length == 1 ? point.byteAt(0) : NO_BYTE;
    }

    int digitCount() {
        return digits.end - FIRST;
    }

    /** The value of some of the digits: at most 18. */
    long digits(int from, int to) {
        return from == to ? 0 : Digits.parse(digits.bytes, FIRST + from, FIRST + to);
    }

    boolean read(byte[] bytes, int from, int to) {
        int start = Words.skipBlanks(bytes, from, to);
        int end = Words.dropBlanks(bytes, start, to);
        if (start == end) {
            return false;
        }
        int punched = -1;
        if (isSign(bytes[start])) {
            negative = bytes[start] == '-';
            start = Words.skipBlanks(bytes, start + 1, end);
        } else if (isSign(bytes[end - 1])) {
            negative = bytes[end - 1] == '-';
            end = Words.dropBlanks(bytes, start, end - 1);
        } else {
            punched = overpunch ? Overpunch.valueOf(bytes[end - 1]) : -1;
            negative = punched >= 16;
        }
        return readUnsigned(bytes, start, end, punched);
    }

    /**
     * Moves the point, so that the digits are the unscaled value.
     *
     * @return false if that would lose a digit or need more than {@code precision}
     */
    boolean rescale(int precision, int scale) {
        long shift = exponent + (implied && !scaled ? 0 : scale);
        for (; shift < 0 && digits.end > FIRST && digits.bytes[digits.end - 1] == '0'; shift++) {
            digits.end--;
        }
        if (digitCount() == 0) {
            return true;
        } else if (shift < 0 || digitCount() + shift > precision) {
            return false;
        }
        for (byte[] target = digits.reserve(shift); shift > 0; shift--) {
            target[digits.end++] = '0';
        }
        return true;
    }

    /** What would make a number of this text, as sentences that each follow a space. */
    String remedy(String value) {
        if (value.matches("[0-9]*[{}A-R]") && value.length() > 1 && !overpunch) {
            return " If its last character holds the sign, set sign=overpunch.";
        }
        String marks = value.replaceAll("^[-+]|[-+]$|[0-9]", "");
        if (marks.equals(value) || !marks.matches("[.,' \u00A0\u202F\u2019]+")) {
            return "";
        }
        String first = marks.substring(0, 1);
        String last = marks.substring(marks.length() - 1);
        String grouped = "groupingSeparator=" + KerfException.quote(first);
        if (!first.equals(last)) {
            return " If its digits are grouped, set " + grouped + " and decimalSeparator=" + KerfException.quote(last)
                    + ".";
        }
        String remedy = "";
        if (marks.length() == 1 && ".,".contains(marks) && !marks.equals(pointText)) {
            remedy = " If the " + (marks.equals(",") ? "comma" : "dot") + " is the decimal point, set decimalSeparator="
                    + KerfException.quote(marks) + ".";
        }
        return remedy
                + (value.matches(".*[^0-9][0-9]{3}[-+]?") ? " If its digits are grouped, set " + grouped + "." : "");
    }

    private boolean readUnsigned(byte[] bytes, int start, int end, int punched) {
        digits.clear();
        byte[] target = digits.reserve(end - start);
        exponent = 0;
        scaled = false;
        int seen = 0;
        int inGroup = 0;
        boolean grouped = false;
        int i = start;
        while (i < end) {
            int digit = punched >= 0 && i == end - 1 ? punched & 15 : bytes[i] - '0';
            if (digit >= 0 && digit <= 9) {
                boolean significant = digit > 0 || digits.end > FIRST;
                long word = Words.at(bytes, i);
                int run = significant && punched < 0 ? Math.min(Digits.leading(word), end - i) : 1;
                Words.put(target, digits.end, (word & ~0xFF) | ('0' + digit));
                digits.end += significant ? run : 0;
                exponent -= scaled ? run : 0;
                inGroup += scaled ? 0 : run;
                seen += run;
                i += run;
            } else if (!scaled && point.isAt(bytes, i, end)) {
                scaled = true;
                i += point.length;
            } else if (!scaled && grouping.isAt(bytes, i, end)) {
                // Groups of two are Indian. A lone zero starts a fraction, never a group.
                if (inGroup < (grouped ? 2 : 1)
                        || (inGroup > 3 && (grouped || digitCount() > 3))
                        || (seen == 1 && digitCount() == 0)) {
                    return false;
                }
                grouped = true;
                inGroup = 0;
                i += grouping.length;
            } else {
                break;
            }
        }
        return seen > 0 && (!grouped || inGroup == 3) && (i == end || readExponent(bytes, i, end));
    }

    private boolean readExponent(byte[] bytes, int start, int end) {
        if ((bytes[start] | 0x20) != 'e' || overpunch) {
            return false;
        }
        long value = Digits.parse(bytes, isSign(bytes[start + 1]) ? start + 2 : start + 1, end);
        exponent += bytes[start + 1] == '-' ? -value : value;
        scaled = true;
        return value >= 0;
    }

    private static boolean isSign(byte b) {
        return b == '-' || b == '+';
    }
}
