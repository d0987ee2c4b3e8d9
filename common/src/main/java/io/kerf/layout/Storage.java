package io.kerf.layout;

/**
 * How a field's value is held. All but {@link #TEXT} come from copybooks.
 *
 * @param digits how many digits are stored
 * @param scale the value is the stored integer over ten to this power; with P it may be negative or exceed the digits
 * @param picture for an edited number, one symbol for each byte, as in {@code ZZ,ZZ9.99CR}; else empty
 */
public record Storage(Kind kind, int digits, int scale, Sign sign, String picture) {
    public static final Storage TEXT = new Storage(Kind.TEXT, 0, 0, Sign.NONE, "");

    public enum Kind {
        /** Characters in the table's encoding, read by the column's type and value options. */
        TEXT,
        /** A DISPLAY number: one character for each digit. */
        ZONED,
        /** A DISPLAY number with blanks, marks or signs put in for print. */
        EDITED,
        /** COMP-3: two digits in a byte, and the sign in the last half byte. */
        PACKED,
        /** COMP, COMP-4 and COMP-5: a big-endian integer, in two's complement if signed. */
        BINARY,
        /** COMP-1 and COMP-2, as {@code floatFormat} says. */
        FLOAT
    }

    /** Where a ZONED number keeps its sign. Other signed kinds say TRAILING. */
    public enum Sign {
        NONE,
        TRAILING,
        LEADING,
        TRAILING_SEPARATE,
        LEADING_SEPARATE
    }

    /** Whether it is a number in characters. */
    public boolean isDisplay() {
        return kind == Kind.ZONED || kind == Kind.EDITED;
    }

    public boolean signed() {
        return sign != Sign.NONE;
    }
}
