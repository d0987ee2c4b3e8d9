package io.kerf.hive;

import io.kerf.options.Format;

/** The SerDe of the {@code fixedwidth} format. */
public final class FixedWidthSerDe extends KerfSerDe {
    public FixedWidthSerDe() {
        super(Format.FIXEDWIDTH);
    }
}
