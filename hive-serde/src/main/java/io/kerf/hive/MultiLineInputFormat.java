package io.kerf.hive;

import io.kerf.options.Format;

/** Reads XML elements, JSON values and log events, for {@link MultiLineSerDe}. */
public final class MultiLineInputFormat extends KerfInputFormat {
    public MultiLineInputFormat() {
        super(Format.MULTILINE, MultiLineSerDe.class);
    }
}
