package io.kerf.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.kerf.decode.Digits;
import io.kerf.layout.Storage;
import io.kerf.layout.Storage.Kind;
import io.kerf.layout.Storage.Sign;
import io.kerf.text.Overpunch;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Stores a figure as one picture and usage say, with the signs that IBM's compiler prefers. */
final class CobolNumbers {
    /** Digits, signs and marks are the same bytes in every EBCDIC code page. */
    private static final byte[] EBCDIC = IntStream.range(0, 0x80)
            .mapToObj(Character::toString)
            .collect(Collectors.joining())
            .getBytes(Charset.forName("IBM037"));

    private final Storage storage;
    private final int length;
    private final boolean ebcdic;
    private final int scale;

    /** The power of ten of the last stored digit. */
    private final int lowest;

    private final byte[] ascii;
    private final @Nullable EditedPicture edited;

    CobolNumbers(Storage storage, int length, Canvas canvas) {
        this.storage = storage;
        this.length = length;
        ebcdic = canvas.encoding.isEbcdic();
        scale = canvas.scale;
        lowest = -storage.scale();
        ascii = new byte[length];
        edited = storage.kind() == Kind.EDITED ? new EditedPicture(storage) : null;
    }

    /** Why the field cannot hold this figure, or null. */
    @Nullable
    String misfit(Figure figure) {
        int digits = figure.wholeDigits() - lowest;
        if (figure.isBelowZero() && !storage.signed()) {
            return "is negative, and its picture has no sign. Add an S to the picture.";
        } else if (figure.scale > storage.scale() && figure.leastScale() > storage.scale()) {
            return "has digits to the right of its picture's last, and Kerf never rounds. Round it first.";
        } else if (digits > storage.digits() && !(storage.kind() == Kind.BINARY && fitsBits(figure))) {
            return "takes " + digits + " digits, but its picture has " + storage.digits()
                    + ". Kerf never cuts: widen it.";
        }
        return null;
    }

    /** COMP-5 may use all its bits. */
    private boolean fitsBits(Figure figure) {
        return figure.wholeDigits() - lowest <= 3 * length
                && integer(figure).bitLength() <= 8 * length - (storage.signed() ? 1 : 0);
    }

    /** Puts a figure that fits. */
    void put(Figure figure, byte[] target, int at) {
        if (storage.kind() == Kind.PACKED) {
            putPacked(figure, target, at);
            return;
        } else if (storage.kind() == Kind.BINARY) {
            putBinary(figure, target, at);
            return;
        } else if (edited != null) {
            edited.print(figure, ascii);
        } else {
            spellZoned(figure);
        }
        // On a canvas of UTF-32, which is little-endian, the other bytes of a blank are already zeros.
        for (int i = 0; i < length; i++) {
            target[at + i * scale] = ebcdic ? EBCDIC[ascii[i]] : ascii[i];
        }
    }

    static byte punch(byte digit, boolean negative) {
        return (byte) (negative ? Overpunch.NEGATIVE : Overpunch.POSITIVE).charAt(digit - '0');
    }

    private void spellZoned(Figure figure) {
        Sign sign = storage.sign();
        int first = sign == Sign.LEADING_SEPARATE ? 1 : 0;
        for (int i = 0; i < storage.digits(); i++) {
            ascii[first + i] = figure.digit(lowest + storage.digits() - 1 - i);
        }
        int signAt = sign == Sign.LEADING || sign == Sign.LEADING_SEPARATE ? 0 : length - 1;
        if (length > storage.digits()) {
            ascii[signAt] = (byte) (figure.isBelowZero() ? '-' : '+');
        } else if (storage.signed()) {
            ascii[signAt] = punch(ascii[signAt], figure.isBelowZero());
        }
    }

    private void putPacked(Figure figure, byte[] target, int at) {
        int low = !storage.signed() ? 0xF : figure.isBelowZero() ? 0xD : 0xC;
        for (int i = length - 1, power = lowest; i >= 0; i--, power += 2) {
            target[at + i] = (byte) (figure.digit(power) << 4 | low);
            low = figure.digit(power + 1) & 0xF;
        }
    }

    private void putBinary(Figure figure, byte[] target, int at) {
        int digits = figure.wholeDigits() - lowest;
        if (digits > Digits.MOST) {
            BigInteger value = integer(figure);
            for (int i = 0; i < length; i++) {
                target[at + length - 1 - i] = value.shiftRight(8 * i).byteValue();
            }
            return;
        }
        long value = 0;
        for (int place = digits - 1; place >= 0; place--) {
            value = 10 * value + figure.digit(lowest + place) - '0';
        }
        value = figure.negative ? -value : value;
        for (int i = length - 1; i >= 0; i--, value >>= 8) {
            target[at + i] = (byte) value;
        }
    }

    private BigInteger integer(Figure figure) {
        byte[] digits = new byte[figure.wholeDigits() - lowest];
        for (int i = 0; i < digits.length; i++) {
            digits[digits.length - 1 - i] = figure.digit(lowest + i);
        }
        BigInteger magnitude = new BigInteger(new String(digits, US_ASCII));
        return figure.negative ? magnitude.negate() : magnitude;
    }
}
