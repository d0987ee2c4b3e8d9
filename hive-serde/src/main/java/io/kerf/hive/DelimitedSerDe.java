package io.kerf.hive;

import io.kerf.options.Format;

/** The SerDe of the {@code delimited} format. */
public final class DelimitedSerDe extends KerfSerDe {
    public DelimitedSerDe() {
        super(Format.DELIMITED);
    }
}
