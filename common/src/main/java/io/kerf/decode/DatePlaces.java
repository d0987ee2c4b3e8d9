package io.kerf.decode;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where each number of a date pattern stands, in bytes. Reading and writing both work from this. */
public final class DatePlaces {
    public static final int NOWHERE = -1;

    /** The units, by their letters in a pattern. */
    static final String UNITS = "yMdHmsS";

    private final ByteArrayOutputStream text = new ByteArrayOutputStream();
    private final int[] offsets = new int[UNITS.length()];
    private final int[] lengths = new int[UNITS.length()];

    private DatePlaces() {
        Arrays.fill(offsets, NOWHERE);
    }

    /** Null unless the pattern has a year, a month and a day, and no part that varies in width or repeats. */
    public static @Nullable DatePlaces of(DatePattern pattern, Charset charset) {
        DatePlaces places = new DatePlaces();
        for (String part : pattern.parts()) {
            int unit = UNITS.indexOf(part.replace('u', 'y').charAt(0));
            if (DatePattern.isFixedNumber(part) && places.offsets[unit] == NOWHERE) {
                places.offsets[unit] = places.text.size();
                places.lengths[unit] = part.length();
                places.text.writeBytes("0".repeat(part.length()).getBytes(charset));
            } else if (DatePattern.isPlainText(part)) {
                places.text.writeBytes(part.replace("'", "").getBytes(charset));
            } else {
                return null;
            }
        }
        return places.has('y') && places.has('M') && places.has('d') ? places : null;
    }

    /** The pattern's text, with 0 for every digit. */
    public byte[] zeros() {
        return text.toByteArray();
    }

    /** {@link #NOWHERE} if the pattern lacks the unit. */
    public int offset(char unit) {
        return offsets[UNITS.indexOf(unit)];
    }

    /** 0 if the pattern lacks the unit. */
    public int digits(char unit) {
        return lengths[UNITS.indexOf(unit)];
    }

    boolean has(char unit) {
        return offset(unit) != NOWHERE;
    }
}
