package io.kerf.hive;

import io.kerf.options.Format;

/** Reads fixed-width records, for {@link FixedWidthSerDe}. */
public final class FixedWidthInputFormat extends KerfInputFormat {
    public FixedWidthInputFormat() {
        super(Format.FIXEDWIDTH, FixedWidthSerDe.class);
    }
}
