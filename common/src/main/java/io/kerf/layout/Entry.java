package io.kerf.layout;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One data description entry of a copybook. The parser fills in its clauses. */
final class Entry {
    enum Usage {
        DISPLAY,
        BINARY,
        /** COMP-5, which may use every bit, whatever its picture says. */
        NATIVE,
        PACKED,
        FLOAT,
        DOUBLE
    }

    /** @param counter the name of DEPENDING ON and then its qualifiers, or nothing */
    record Repeat(int min, int max, List<String> counter) {}

    final int line;
    final int level;

    /** With underscores for hyphens. Empty for FILLER. */
    final String name;

    final List<Entry> children = new ArrayList<>();

    @Nullable
    String picture;

    @Nullable
    Usage usage;

    Storage.@Nullable Sign sign;

    @Nullable
    String redefines;

    @Nullable
    Repeat repeat;

    boolean aligned;

    Entry(int line, int level, String name) {
        this.line = line;
        this.level = level;
        this.name = name;
    }

    String title() {
        return name.isEmpty() ? "FILLER" : name;
    }
}
