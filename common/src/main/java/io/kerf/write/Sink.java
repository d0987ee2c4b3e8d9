package io.kerf.write;

import static io.kerf.options.Vocabulary.COMPRESSION;
import static io.kerf.options.Vocabulary.COPYBOOK;
import static io.kerf.options.Vocabulary.EMPTY_ROWS;
import static io.kerf.options.Vocabulary.HEADER;
import static io.kerf.options.Vocabulary.PARENTS;
import static io.kerf.options.Vocabulary.RECORD_TYPE_FIELD;
import static io.kerf.options.Vocabulary.SEP;
import static io.kerf.options.Vocabulary.SKIP_BYTES;
import static io.kerf.options.Vocabulary.SKIP_FOOTER;
import static io.kerf.options.Vocabulary.SKIP_FOOTER_BYTES;
import static io.kerf.options.Vocabulary.SKIP_ROWS;
import static io.kerf.options.Vocabulary.TRAILER_TYPE;

import io.kerf.KerfException;
import io.kerf.frame.FlatFraming;
import io.kerf.layout.Layout;
import io.kerf.open.Compression;
import io.kerf.options.Choices.EmptyRows;
import io.kerf.options.Format;
import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.table.Table;
import io.kerf.text.Encoding;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.List;

/** A table that can be written. Construction refuses one that cannot, so build it before any task starts. */
public record Sink(Table table, ZoneId sessionZone) implements Serializable {
    private static final List<Option<? extends Number>> SKIPS =
            List.of(SKIP_ROWS, SKIP_FOOTER, SKIP_BYTES, SKIP_FOOTER_BYTES);

    public Sink {
        checkOptions(table.options());
        if (table.schema().data().size() == 0) {
            throw new KerfException("There is nothing to write: the schema has no column that takes a field.");
        }
        // Each encoder refuses what it cannot write as it is built, and so does the header.
        try {
            start(table, sessionZone, OutputStream.nullOutputStream(), "this table")
                    .close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a file's name ends in, such as {@code .txt} or {@code .csv.gz}. */
    public String extension() {
        Options options = table.options();
        String separated = switch (options.format() == Format.DELIMITED ? options.get(SEP) : "") {
            case ",", ";" -> ".csv";
            case "\t" -> ".tsv";
            default -> ".txt";
        };
        return (FlatFraming.isTerminated(options) ? separated : ".dat") + compressionExtension();
    }

    /** The part of {@link #extension} without which the file cannot be read: {@code .gz}, say, or nothing. */
    public String compressionExtension() {
        return compression().extension();
    }

    /**
     * Starts a file. The writer buffers, compresses, and closes the stream.
     *
     * @param file its name, for messages
     */
    public RowWriter open(OutputStream out, String file) throws IOException {
        return start(table, sessionZone, compression().compress(out), file);
    }

    private Compression compression() {
        return Compression.valueOf(table.options().get(COMPRESSION).name());
    }

    private static RowWriter start(Table table, ZoneId zone, OutputStream out, String file) throws IOException {
        Options options = table.options();
        Encoding encoding = FlatFraming.declaredEncoding(options);
        Layout layout = options.format() == Format.FIXEDWIDTH ? Layout.of(options, table.schema()) : null;
        RecordEncoder encoder = layout == null
                ? new DelimitedEncoder(options, table.schema(), encoding, zone)
                : new FixedWidthEncoder(options, layout, table.schema(), encoding, zone);
        boolean readsEmptyRecords = table.schema().data().size() == 1 && !options.has(RECORD_TYPE_FIELD);
        FileWriter writer = new FileWriter(out, file, options, readsEmptyRecords, encoder);
        if (options.get(HEADER)) {
            writer.writeHeader(
                    layout == null
                            ? Header.ofDelimited(options, table.schema().data(), encoding)
                            : Header.ofFixedWidth(options, layout, encoding));
        }
        return writer;
    }

    private static void checkOptions(Options options) {
        if (options.format() != Format.FIXEDWIDTH && options.format() != Format.DELIMITED) {
            throw new KerfException("Kerf cannot write " + options.format() + " files, only fixedwidth and delimited.");
        }
        for (Option<? extends Number> skip : SKIPS) {
            if (options.get(skip).longValue() > 0) {
                throw unknownContent(
                        skip, "what it skips" + (skip.equals(SKIP_ROWS) ? ". For column names, set header=true" : ""));
            }
        }
        if (options.has(TRAILER_TYPE)) {
            throw unknownContent(TRAILER_TYPE, "the trailer");
        } else if (options.find(EMPTY_ROWS).orElse(null) == EmptyRows.SKIP) {
            throw new KerfException(
                    "A table with emptyRows=skip cannot be written, as a row of NULLs would not read back. Write to a table without it.");
        } else if (options.has(PARENTS)) {
            throw unknownContent(PARENTS, "the parent records");
        } else if (options.has(COPYBOOK) && options.get(HEADER)) {
            throw unknownContent(HEADER, "a header that a copybook does not describe");
        }
        Encoding encoding = FlatFraming.declaredEncoding(options);
        if (!encoding.charset().canEncode() || !encoding.charset().newEncoder().canEncode(" 0")) {
            throw new KerfException("Java cannot write blanks and digits in " + encoding + ". Set another encoding.");
        }
    }

    private static KerfException unknownContent(Option<?> option, String content) {
        return new KerfException("A table with " + option + " cannot be written, as Kerf cannot make up " + content
                + ". Write to a table without " + option + ".");
    }
}
