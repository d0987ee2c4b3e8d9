package io.kerf.text;

import java.util.Arrays;

/** The characters that stand for a digit and a sign together. */
public final class Overpunch {
    public static final String POSITIVE = "{ABCDEFGHI";
    public static final String NEGATIVE = "}JKLMNOPQR";

    /** What COBOL compilers on ASCII machines write instead. */
    private static final String NEGATIVE_IN_ASCII = "pqrstuvwxy";

    private static final byte[] VALUES = new byte[256];

    static {
        Arrays.fill(VALUES, (byte) -1);
        for (int digit = 0; digit < 10; digit++) {
            VALUES['0' + digit] = VALUES[POSITIVE.charAt(digit)] = (byte) digit;
            VALUES[NEGATIVE.charAt(digit)] = VALUES[NEGATIVE_IN_ASCII.charAt(digit)] = (byte) (digit + 16);
        }
    }

    private Overpunch() {}

    /** The digit, plus 16 if the sign is minus; or -1. */
    public static int valueOf(byte ascii) {
        return VALUES[ascii & 0xFF];
    }
}
