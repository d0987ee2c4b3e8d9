package io.kerf.cobol;

import io.kerf.KerfException;
import io.kerf.layout.Storage;
import io.kerf.layout.Storage.Sign;
import io.kerf.text.Encoding;
import io.kerf.text.Overpunch;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Reads a zoned, edited, packed or binary number a byte at a time, and holds the last one read. */
public final class StoredNumber {
    /** In a result of {@link #signOf}. The low half byte is the digit, if the sign shares a byte with one. */
    public static final int MINUS = 16;

    private static final long MOST_BEFORE_A_DIGIT = 99_999_999_999_999_999L;

    /** Digits, signs and marks are the same bytes in every EBCDIC code page. */
    private static final byte[] ASCII_OF_EBCDIC = asciiOfEbcdic();

    public enum Outcome {
        VALUE,
        BLANK,
        BAD_DIGIT,
        BAD_SIGN
    }

    private final Storage storage;
    private boolean ebcdic;
    private boolean negative;
    private long magnitude;

    /** Takes over from {@link #magnitude} past 18 digits. */
    private @Nullable BigInteger wide;

    public StoredNumber(Storage storage) {
        this.storage = storage;
    }

    /** Reads a field that is whole. */
    public Outcome read(byte[] bytes, int start, int end, Encoding encoding) {
        ebcdic = encoding.isEbcdic();
        negative = false;
        magnitude = 0;
        wide = null;
        if (storage.isDisplay() && encoding.skipBlanks(bytes, start, end) == end) {
            return Outcome.BLANK;
        }
        Outcome outcome = switch (storage.kind()) {
            case PACKED -> packed(bytes, start, end);
            case BINARY -> binary(bytes, start, end);
            case EDITED -> edited(bytes, start);
            default -> zoned(bytes, start, end);
        };
        return outcome == Outcome.VALUE && negative && !storage.signed() ? Outcome.BAD_SIGN : outcome;
    }

    public boolean fitsLong() {
        return wide == null;
    }

    /** The stored integer, if it {@link #fitsLong}. */
    public long unscaled() {
        return negative ? -magnitude : magnitude;
    }

    public BigDecimal value() {
        return wide == null
                ? BigDecimal.valueOf(unscaled(), storage.scale())
                : new BigDecimal(negative ? wide.negate() : wide, storage.scale());
    }

    /** Sentences on why {@link #read} found no value in these bytes. */
    public String explain(Outcome outcome, byte[] bytes, int start, int end, Encoding encoding) {
        String hex = HexFormat.ofDelimiter(" ").withUpperCase().formatHex(bytes, start, end);
        String subject = storage.isDisplay()
                ? KerfException.quote(encoding.show(bytes, start, end)) + " (bytes " + hex + ") is not a DISPLAY number"
                : "the bytes " + hex + " are not a packed number";
        String cause;
        if (encoding.skipBlanks(bytes, start, end) == end) {
            cause = "the field is blank";
        } else if (outcome == Outcome.BAD_DIGIT) {
            cause = storage.isDisplay() ? "a character does not suit the picture" : "a half byte is no digit";
        } else if (negative) {
            cause = "it is negative, and its picture has no S";
        } else {
            cause = storage.isDisplay() ? "its sign is not as the picture says" : "its sign is not C, D or F";
        }
        return subject + ": " + cause + ". Check the copybook, the encoding and how records are framed.";
    }

    /** What the byte in a zoned number's place for the sign means, or -1 if it cannot stand there. */
    public static int signOf(byte stored, Sign sign, boolean ebcdic) {
        byte c = ebcdic ? ASCII_OF_EBCDIC[stored & 0xFF] : stored;
        if (sign == Sign.LEADING_SEPARATE || sign == Sign.TRAILING_SEPARATE) {
            return c == '-' ? MINUS : c == '+' || c == ' ' ? 0 : -1;
        }
        return ebcdic && c >= 'a' && c <= 'z' ? -1 : Overpunch.valueOf(c);
    }

    private Outcome packed(byte[] bytes, int start, int end) {
        for (int half = 0; half < 2 * (end - start) - 1; half++) {
            int digit = bytes[start + half / 2] >> (half % 2 == 0 ? 4 : 0) & 15;
            if (digit > 9) {
                return Outcome.BAD_DIGIT;
            }
            append(digit);
        }
        int sign = bytes[end - 1] & 15;
        negative = sign == 0xD;
        return negative || sign == 0xC || sign == 0xF ? Outcome.VALUE : Outcome.BAD_SIGN;
    }

    private Outcome binary(byte[] bytes, int start, int end) {
        if (end - start < Long.BYTES) {
            long value = storage.signed() ? bytes[start] >> 7 : 0;
            for (int i = start; i < end; i++) {
                value = value << 8 | (bytes[i] & 0xFF);
            }
            negative = value < 0;
            magnitude = Math.abs(value);
        } else {
            BigInteger value = storage.signed()
                    ? new BigInteger(bytes, start, end - start)
                    : new BigInteger(1, bytes, start, end - start);
            negative = value.signum() < 0;
            magnitude = value.abs().longValue();
            wide = value.abs().bitLength() < Long.SIZE ? null : value.abs();
        }
        return Outcome.VALUE;
    }

    private Outcome zoned(byte[] bytes, int start, int end) {
        Sign sign = storage.sign();
        int signAt = sign == Sign.LEADING || sign == Sign.LEADING_SEPARATE ? start : end - 1;
        boolean begun = false;
        for (int i = start; i < end; i++) {
            int c = ascii(bytes[i]);
            if (i == signAt) {
                int meaning = signOf(bytes[i], sign, ebcdic);
                if (meaning < 0) {
                    return storage.signed() ? Outcome.BAD_SIGN : Outcome.BAD_DIGIT;
                }
                negative = meaning >= MINUS;
                if (end - start == storage.digits()) {
                    append(meaning % MINUS);
                    begun = true;
                }
            } else if (c >= '0' && c <= '9') {
                append(c - '0');
                begun = true;
            } else if (c != ' ' || begun) {
                return Outcome.BAD_DIGIT;
            }
        }
        return begun ? Outcome.VALUE : Outcome.BLANK;
    }

    /** Each character must be one that printing by the picture can put in its place. */
    private Outcome edited(byte[] bytes, int start) {
        String picture = storage.picture();
        int punchAt = storage.sign() == Sign.LEADING ? 0 : picture.length() - 1;
        boolean begun = false;
        for (int i = 0; i < picture.length(); i++) {
            char symbol = picture.charAt(i);
            int c = ascii(bytes[start + i]);
            boolean floats = "+-$".indexOf(symbol) >= 0 && picture.indexOf(symbol) < i;
            boolean holdsDigit = floats || "9Z*".indexOf(symbol) >= 0;
            int punched = symbol == '9' && i == punchAt ? signOf(bytes[start + i], Sign.TRAILING, ebcdic) : -1;
            if (symbol == 'C' || symbol == 'D') {
                negative = c == symbol;
                int second = ascii(bytes[start + i + 1]);
                boolean fits = negative ? second == picture.charAt(i + 1) : c == second && (c == ' ' || c == '*');
                return fits ? Outcome.VALUE : Outcome.BAD_SIGN;
            } else if (holdsDigit && (punched >= 0 || (c >= '0' && c <= '9'))) {
                negative |= punched >= MINUS;
                append(punched >= 0 ? punched % MINUS : c - '0');
                begun = true;
            } else if ((c == '-' || c == '+') && storage.signed() && (!begun || (!holdsDigit && isSign(symbol)))) {
                negative |= c == '-';
            } else if (!(c == symbol && !holdsDigit)
                    && !(c == ' ' && (symbol == 'B' || (!holdsDigit && isSign(symbol))))
                    && !(!begun && (c == ' ' || c == '*' || c == '$'))) {
                return Outcome.BAD_DIGIT;
            }
        }
        return Outcome.VALUE;
    }

    private static boolean isSign(char symbol) {
        return symbol == '+' || symbol == '-';
    }

    private void append(int digit) {
        if (wide == null && magnitude <= MOST_BEFORE_A_DIGIT) {
            magnitude = magnitude * 10 + digit;
        } else {
            BigInteger before = wide == null ? BigInteger.valueOf(magnitude) : wide;
            wide = before.multiply(BigInteger.TEN).add(BigInteger.valueOf(digit));
        }
    }

    private int ascii(byte stored) {
        return stored == 0 ? ' ' : ebcdic ? ASCII_OF_EBCDIC[stored & 0xFF] : stored;
    }

    private static byte[] asciiOfEbcdic() {
        byte[] table = new byte[256];
        for (int b = 0; b < table.length; b++) {
            table[b] = (byte) new String(new byte[] {(byte) b}, Charset.forName("IBM037")).charAt(0);
        }
        return table;
    }
}
