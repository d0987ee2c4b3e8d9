package io.kerf.write;

import io.kerf.layout.Storage;
import io.kerf.layout.Storage.Sign;

/** Prints a figure by a picture such as {@code $$,$$9.99CR}, as COBOL's MOVE does. Zero keeps a digit, as blanks are NULL. */
final class EditedPicture {
    private final Storage storage;
    private final String picture;

    /** The sign or currency symbol that repeats, and so stands just before the first digit; or a blank. */
    private final char floating;

    private final char fill;
    private final boolean punched;

    EditedPicture(Storage storage) {
        this.storage = storage;
        picture = storage.picture();
        floating = (char) "$+-"
                .chars()
                .filter(symbol -> picture.indexOf(symbol) != picture.lastIndexOf(symbol))
                .findFirst()
                .orElse(' ');
        fill = picture.contains("*") ? '*' : ' ';
        punched = storage.signed() && !picture.matches(".*[-+RD].*");
    }

    void print(Figure figure, byte[] ascii) {
        boolean negative = figure.isBelowZero();
        int power = storage.digits() - storage.scale();
        int firstKept = -1;
        for (int i = 0; i < picture.length(); i++) {
            char symbol = picture.charAt(i);
            if (holdsDigit(i)) {
                ascii[i] = figure.digit(--power);
                boolean kept = symbol == '9' || ascii[i] != '0' || power < 0 || power == -storage.scale();
                firstKept = firstKept < 0 && kept ? i : firstKept;
            } else if (symbol == 'C' || symbol == 'D') {
                ascii[i] = (byte) (negative ? symbol : ' ');
                ascii[i + 1] = (byte) (negative ? picture.charAt(i + 1) : ' ');
                break;
            } else {
                ascii[i] = (byte) shown(symbol, negative);
                boolean point = power == 0 && storage.scale() > 0 && (symbol == '.' || symbol == ',');
                firstKept = firstKept < 0 && point ? i : firstKept;
            }
        }
        suppressZeros(firstKept, negative, ascii);
        if (punched) {
            int at = storage.sign() == Sign.LEADING ? 0 : picture.length() - 1;
            if (picture.charAt(at) == '9') {
                ascii[at] = CobolNumbers.punch(ascii[at], negative);
            } else if (negative) {
                throw new Unwritable("is negative, and its picture has no place for the sign. Add a - to the picture.");
            }
        }
    }

    private void suppressZeros(int firstKept, boolean negative, byte[] ascii) {
        int from = 0;
        while (from < firstKept && !holdsDigit(from) && picture.charAt(from) != floating) {
            from++;
        }
        for (int i = from; i < firstKept; i++) {
            char symbol = picture.charAt(i);
            boolean fixed = symbol != floating && "$+-".indexOf(symbol) >= 0;
            ascii[i] = fixed ? ascii[i] : (byte) fill;
        }
        if (floating != ' ' && from < firstKept) {
            ascii[firstKept - 1] = (byte) shown(floating, negative);
        }
    }

    private boolean holdsDigit(int index) {
        char symbol = picture.charAt(index);
        return symbol == '9'
                || symbol == 'Z'
                || symbol == '*'
                || (symbol == floating && picture.indexOf(symbol) < index);
    }

    private static char shown(char symbol, boolean negative) {
        return switch (symbol) {
            case '+' -> negative ? '-' : '+';
            case '-' -> negative ? '-' : ' ';
            case 'B' -> ' ';
            default -> symbol;
        };
    }
}
