package io.kerf.hive;

import io.kerf.options.Format;

/** The SerDe of the {@code wholefile} format. */
public final class WholeFileSerDe extends KerfSerDe {
    public WholeFileSerDe() {
        super(Format.WHOLEFILE);
    }
}
