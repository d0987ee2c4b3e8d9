package io.kerf.options;

import io.kerf.KerfException;
import java.util.Arrays;
import java.util.Locale;

/** A way to find records, with a way to find their fields. */
public enum Format {
    FIXEDWIDTH,
    DELIMITED,
    MULTILINE,
    WHOLEFILE,
    SEQUENCEFILE;

    public static Format named(String name) {
        return Arrays.stream(values())
                .filter(format -> format.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new KerfException("There is no format " + KerfException.quote(name)
                        + ". The formats are " + Arrays.toString(values()) + "."));
    }

    /** The name that users write. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
