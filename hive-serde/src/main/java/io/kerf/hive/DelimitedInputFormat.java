package io.kerf.hive;

import io.kerf.options.Format;

/** Reads delimited records, for {@link DelimitedSerDe}. */
public final class DelimitedInputFormat extends KerfInputFormat {
    public DelimitedInputFormat() {
        super(Format.DELIMITED, DelimitedSerDe.class);
    }
}
