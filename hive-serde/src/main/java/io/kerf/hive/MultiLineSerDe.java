package io.kerf.hive;

import io.kerf.options.Format;

/** The SerDe of the {@code multiline} format. */
public final class MultiLineSerDe extends KerfSerDe {
    public MultiLineSerDe() {
        super(Format.MULTILINE);
    }
}
