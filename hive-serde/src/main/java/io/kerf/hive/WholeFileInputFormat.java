package io.kerf.hive;

import io.kerf.options.Format;

/** Reads one row for each file, for {@link WholeFileSerDe}. */
public final class WholeFileInputFormat extends KerfInputFormat {
    public WholeFileInputFormat() {
        super(Format.WHOLEFILE, WholeFileSerDe.class);
    }
}
