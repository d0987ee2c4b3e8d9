package io.kerf.table;

import static io.kerf.options.Vocabulary.SKIP_FOOTER;
import static io.kerf.options.Vocabulary.SKIP_FOOTER_BYTES;

import io.kerf.KerfException;
import io.kerf.cut.Cutter;
import io.kerf.cut.DelimitedCutter;
import io.kerf.cut.Faults;
import io.kerf.cut.FixedWidthCutter;
import io.kerf.frame.FlatFraming;
import io.kerf.frame.Framing;
import io.kerf.frame.RecordStream;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.layout.Layout;
import io.kerf.options.Options;

/** The framing and the cutter of each format whose records are found in a stream of bytes. */
public final class TextFormats {
    private TextFormats() {}

    /**
     * The records that these options describe, uncut.
     *
     * @param chunk the bytes to read at a time
     */
    public static RecordStream records(Options options, int chunk, boolean dropsFinalEmpties) {
        Window window = new Window(chunk, options.get(SKIP_FOOTER_BYTES).intValue());
        return new RecordStream(window, framing(options, window), options.get(SKIP_FOOTER), dropsFinalEmpties);
    }

    static Framing framing(Options options, Window window) {
        return switch (options.format()) {
            case FIXEDWIDTH, DELIMITED -> new FlatFraming(options, window);
            default -> throw new KerfException("The format " + options.format() + " is not supported.");
        };
    }

    static Cutter cutter(Table table, Records records, Faults faults) {
        Options options = table.options();
        return switch (options.format()) {
            case FIXEDWIDTH -> new FixedWidthCutter(options, Layout.of(options, table.schema()), records, faults);
            case DELIMITED -> new DelimitedCutter(options, table.schema().data(), records, faults);
            default -> throw new KerfException("The format " + options.format() + " is not supported.");
        };
    }
}
