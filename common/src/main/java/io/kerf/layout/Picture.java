package io.kerf.layout;

import io.kerf.layout.Entry.Usage;
import io.kerf.layout.Storage.Kind;
import io.kerf.layout.Storage.Sign;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Decimal;
import io.kerf.schema.Type.Simple;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a PICTURE and a USAGE make of a field: its size in bytes, its storage and its SQL type. */
record Picture(int length, Storage storage, Type type) {
    private static final Pattern RUN = Pattern.compile("([^()])(?:\\(([0-9]{1,9})\\))?");
    private static final Pattern PLAIN = Pattern.compile("S?(?:V?P+9+|9+P+V?|9+V?9*|V9+)");
    private static final Pattern EDITED = Pattern.compile("[S+-]?[9Z*$+,.B0/V-]+(?:CR|DB)?");
    private static final int LONGEST_NUMBER = 127;

    /**
     * @param point the decimal point of edited pictures
     * @throws IllegalArgumentException with the reason, if the clauses describe no field that can be read
     */
    static Picture of(@Nullable String picture, Usage usage, @Nullable Sign sign, char point) {
        if (usage == Usage.FLOAT || usage == Usage.DOUBLE) {
            Storage storage = new Storage(Kind.FLOAT, 0, 0, Sign.TRAILING, "");
            return usage == Usage.FLOAT
                    ? new Picture(4, storage, Simple.FLOAT)
                    : new Picture(8, storage, Simple.DOUBLE);
        } else if (picture == null) {
            throw new IllegalArgumentException("has neither a PICTURE nor fields of its own");
        }
        StringBuilder symbols = new StringBuilder();
        long length = 0;
        Matcher run = RUN.matcher(picture);
        for (int at = 0; at < picture.length(); at = run.end()) {
            int count = !run.region(at, picture.length()).lookingAt()
                    ? 0
                    : run.group(2) == null ? 1 : Integer.parseInt(run.group(2));
            if (count == 0) {
                throw unsupported(picture);
            }
            // Text needs only its length, and no number is this long.
            symbols.append(run.group(1).repeat(Math.min(count, LONGEST_NUMBER + 1)));
            length += count;
        }
        String expanded = symbols.toString();
        if (PLAIN.matcher(expanded).matches() && length <= LONGEST_NUMBER) {
            return plain(expanded, usage, sign);
        } else if (usage != Usage.DISPLAY) {
            throw new IllegalArgumentException("has the picture " + picture + ", which only DISPLAY can hold");
        } else if (expanded.matches("[9B0/]*+[XA][XA9B0/]*+") && length <= Place.FURTHEST) {
            return new Picture((int) length, Storage.TEXT, Type.STRING);
        } else if (length <= LONGEST_NUMBER && EDITED.matcher(expanded).matches()) {
            return edited(picture, expanded, sign, point);
        }
        throw unsupported(picture);
    }

    private static Picture plain(String symbols, Usage usage, @Nullable Sign clause) {
        int digits = count(symbols, "9");
        int scaling = count(symbols, "P");
        int scale;
        if (scaling == 0) {
            scale = symbols.contains("V") ? symbols.length() - 1 - symbols.indexOf('V') : 0;
        } else {
            scale = symbols.endsWith("9") ? digits + scaling : -scaling;
        }
        Sign sign = symbols.startsWith("S") ? Sign.TRAILING : Sign.NONE;
        if (usage == Usage.DISPLAY) {
            sign = clause == null ? sign : clause;
            int length = digits + (sign == Sign.LEADING_SEPARATE || sign == Sign.TRAILING_SEPARATE ? 1 : 0);
            return number(length, new Storage(Kind.ZONED, digits, scale, sign, ""), digits);
        } else if (usage == Usage.PACKED) {
            return number(digits / 2 + 1, new Storage(Kind.PACKED, digits, scale, sign, ""), digits);
        }
        int length = digits <= 4
                ? 2
                : digits <= 9
                        ? 4
                        : digits <= 18 ? 8 : BigInteger.TEN.pow(digits).bitLength() / 8 + 1;
        Storage storage = new Storage(Kind.BINARY, digits, scale, sign, "");
        if (usage == Usage.BINARY || length > 8) {
            return number(length, storage, digits);
        }
        int bits = 8 * length - (storage.signed() ? 1 : 0);
        if (scale == 0 && bits < Long.SIZE) {
            return new Picture(length, storage, bits < Integer.SIZE ? Simple.INT : Simple.BIGINT);
        }
        return number(length, storage, BigInteger.ONE.shiftLeft(bits).toString().length());
    }

    private static Picture edited(String picture, String symbols, @Nullable Sign clause, char point) {
        String body = symbols.replaceAll("^S|CR$|DB$", "");
        int pointAt = Math.max(body.indexOf(point), body.indexOf('V'));
        // A sign or currency symbol that is repeated floats: all but the first stand for digits.
        String digitSymbols = "9Z*";
        int digits = count(body, digitSymbols);
        for (String symbol : new String[] {"+", "-", "$"}) {
            if (count(body, symbol) > 1) {
                digitSymbols += symbol;
                digits += count(body, symbol) - 1;
            }
        }
        if (digits == 0 || body.matches(".*9.*[-+$].*9.*")) {
            throw unsupported(picture);
        }
        char grouping = point == '.' ? ',' : '.';
        int lastGroup = body.lastIndexOf(grouping);
        if (count(body, point + "V") > 1
                || (pointAt >= 0 && lastGroup > pointAt)
                || (pointAt < 0 && lastGroup >= 0 && count(body.substring(lastGroup), digitSymbols) % 3 != 0)) {
            throw new IllegalArgumentException("has the picture " + picture + ". If its decimal point is \"" + grouping
                    + "\", set decimalSeparator=\"" + grouping + "\"");
        }
        int scale = pointAt < 0 ? 0 : count(body.substring(pointAt), digitSymbols);
        String stored = (clause == Sign.LEADING_SEPARATE ? "+" : "")
                + symbols.replaceAll("[SV]", "")
                + (clause == Sign.TRAILING_SEPARATE ? "+" : "");
        boolean signed = symbols.matches(".*[-+SRD].*") || clause != null;
        Sign sign = clause == Sign.LEADING ? clause : signed ? Sign.TRAILING : Sign.NONE;
        return number(stored.length(), new Storage(Kind.EDITED, digits, scale, sign, stored), digits);
    }

    private static Picture number(int length, Storage storage, int digits) {
        int scale = Math.max(0, storage.scale());
        int precision = Math.max(scale, digits - Math.min(0, storage.scale()));
        if (precision > Decimal.MAX_PRECISION) {
            throw new IllegalArgumentException("has " + precision + " digits, and SQL holds 38. Read it as PIC X");
        }
        Type type = scale > 0 || precision > Decimal.MAX_LONG_PRECISION
                ? new Decimal(precision, scale)
                : precision > 9 ? Simple.BIGINT : Simple.INT;
        return new Picture(length, storage, type);
    }

    private static int count(String symbols, String wanted) {
        return (int) symbols.chars().filter(c -> wanted.indexOf(c) >= 0).count();
    }

    private static IllegalArgumentException unsupported(String picture) {
        return new IllegalArgumentException("has the picture " + picture
                + ", which is not supported. To read it as text, give it a PIC X of its size in bytes");
    }
}
