package io.kerf.table;

import static io.kerf.options.Vocabulary.RECORD_TYPE;
import static io.kerf.options.Vocabulary.RECORD_TYPE_FIELD;
import static io.kerf.options.Vocabulary.SKIP_FOOTER;
import static io.kerf.options.Vocabulary.SKIP_FOOTER_BYTES;

import io.kerf.cut.Cutter;
import io.kerf.cut.DelimitedCutter;
import io.kerf.cut.FixedWidthCutter;
import io.kerf.cut.FlatCutter;
import io.kerf.cut.RecordTypes;
import io.kerf.cut.document.DocumentCutter;
import io.kerf.decode.ColumnReader;
import io.kerf.frame.FlatFraming;
import io.kerf.frame.Framer;
import io.kerf.frame.Framing;
import io.kerf.frame.RecordStream;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.frame.document.DocumentFraming;
import io.kerf.layout.Layout;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.typed.TypedCutter;
import java.util.List;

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
        boolean mayEndInEmpties = dropsFinalEmpties && options.format() != Format.MULTILINE;
        return new RecordStream(window, framing(options, window), options.get(SKIP_FOOTER), mayEndInEmpties);
    }

    /** Whether a record can be found only by framing all those before it. */
    static boolean framesFromStart(Options options) {
        if (options.format() == Format.MULTILINE) {
            return DocumentFraming.isSkimmed(options);
        }
        return options.format() == Format.FIXEDWIDTH
                && new FlatFraming(options, new Window(1, 0))
                                .framer(FlatFraming.declaredEncoding(options))
                                .entry()
                        == Framer.Entry.FROM_START;
    }

    private static Framing framing(Options options, Window window) {
        return options.format() == Format.MULTILINE
                ? new DocumentFraming(options, window)
                : new FlatFraming(options, window);
    }

    static Cutter cutter(Table table, Records records, ColumnReader.Context context) {
        return table.options().format() == Format.MULTILINE
                ? DocumentCutter.of(table.options(), table.schema().data(), records, context.faults())
                : flatCutter(table, records, context);
    }

    private static Cutter flatCutter(Table table, Records records, ColumnReader.Context context) {
        Options options = table.options();
        RecordTypes types = new RecordTypes();
        Layout layout = options.format() == Format.FIXEDWIDTH ? Layout.of(options, table.schema()) : null;
        FlatCutter cutter = layout == null
                ? new DelimitedCutter(options, table.schema().data(), records, context.faults())
                : new FixedWidthCutter(
                        options,
                        layout,
                        records,
                        context.faults(),
                        types,
                        options.find(RECORD_TYPE).orElse(List.of()));
        return options.has(RECORD_TYPE_FIELD) ? new TypedCutter(cutter, layout, records, types, context) : cutter;
    }
}
