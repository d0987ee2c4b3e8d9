package io.kerf.table;

import static io.kerf.options.Vocabulary.COMMENT;
import static io.kerf.options.Vocabulary.COPYBOOK;
import static io.kerf.options.Vocabulary.EMPTY_ROWS;
import static io.kerf.options.Vocabulary.HEADER;
import static io.kerf.options.Vocabulary.IGNORE_MISSING_FILES;
import static io.kerf.options.Vocabulary.LINE_SEP;
import static io.kerf.options.Vocabulary.MODE;
import static io.kerf.options.Vocabulary.MODIFIED_AFTER;
import static io.kerf.options.Vocabulary.MODIFIED_BEFORE;
import static io.kerf.options.Vocabulary.PARENTS;
import static io.kerf.options.Vocabulary.PATH_GLOB_FILTER;
import static io.kerf.options.Vocabulary.RECORDS_PER_SPLIT;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.RECORD_PREFIX;
import static io.kerf.options.Vocabulary.RECORD_TYPE;
import static io.kerf.options.Vocabulary.RECURSIVE_FILE_LOOKUP;
import static io.kerf.options.Vocabulary.SKIP_BYTES;
import static io.kerf.options.Vocabulary.SKIP_FOOTER;
import static io.kerf.options.Vocabulary.SKIP_FOOTER_BYTES;
import static io.kerf.options.Vocabulary.SKIP_ROWS;
import static io.kerf.options.Vocabulary.SPLIT_SIZE;
import static io.kerf.options.Vocabulary.TRAILER_TYPE;

import io.kerf.KerfException;
import io.kerf.frame.FlatFraming;
import io.kerf.frame.Framer;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.options.Choices.Mode;
import io.kerf.options.Format;
import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.schema.Lineage;
import io.kerf.schema.Schema;
import io.kerf.text.Encoding;
import io.kerf.vector.Vector;
import java.util.List;

/** Decodes lines that something else has found, such as Hive's TEXTFILE, one at a time. Each gives one row. */
public final class RecordDecoder {
    private static final List<Option<?>> OF_WHOLE_FILES = List.of(
            HEADER,
            COMMENT,
            EMPTY_ROWS,
            SKIP_ROWS,
            SKIP_FOOTER,
            SKIP_BYTES,
            SKIP_FOOTER_BYTES,
            LINE_SEP,
            RECORD_LENGTH,
            RECORD_PREFIX,
            COPYBOOK,
            RECORD_TYPE,
            PARENTS,
            TRAILER_TYPE,
            SPLIT_SIZE,
            RECORDS_PER_SPLIT,
            PATH_GLOB_FILTER,
            RECURSIVE_FILE_LOOKUP,
            MODIFIED_BEFORE,
            MODIFIED_AFTER,
            IGNORE_MISSING_FILES);

    private final Window window = new Window(Window.DEFAULT_CHUNK, 0);
    private final Records records = new Records(window);
    private final Framer framer;
    private final RowDecoder decoder;
    private final List<Vector> vectors;

    RecordDecoder(Scan scan) {
        Options options = scan.table().options();
        Encoding encoding = FlatFraming.declaredEncoding(options);
        Schema schema = scan.table().schema();
        OF_WHOLE_FILES.forEach(option -> refuse(options.has(option), "Option " + option));
        refuse(options.get(MODE) == Mode.DROPMALFORMED, "Mode DROPMALFORMED");
        refuse(schema.has(Lineage.FILE) || schema.has(Lineage.OFFSET), "A column _file or _offset");
        refuse(!encoding.isAsciiCompatible(), "The encoding " + encoding);
        refuse(
                options.format() != Format.FIXEDWIDTH && options.format() != Format.DELIMITED,
                "The format " + options.format());

        records.encoding = encoding;
        framer = new FlatFraming(options, window).framer(encoding);
        decoder = new RowDecoder(
                new Scan(scan.table(), scan.columns(), List.of(), Long.MAX_VALUE, scan.sessionZone()), records, null);
        decoder.cutter().begin("a line", encoding);
        vectors = decoder.vectors();
    }

    /** Decodes a line without its end into row 0 of the vectors. An empty line gives NULLs. */
    public void decode(byte[] bytes, int length) {
        window.hold(bytes, length);
        records.clear();
        framer.next(window, records);
        if (window.position < window.limit) {
            throw window.failure(
                    window.position, "it holds a line end. Use Kerf's input format, which finds records itself.");
        }
        if (decoder.decode(-1) == 0) {
            for (Vector vector : vectors) {
                vector.reset(1);
                vector.setNull(0);
            }
        }
    }

    /** The same objects for every line. */
    public List<Vector> vectors() {
        return vectors;
    }

    public long malformedRecords() {
        return decoder.malformedRecords();
    }

    private static void refuse(boolean used, String what) {
        if (used) {
            throw new KerfException(what + " needs Kerf to find the records itself. Store the table with Kerf's input"
                    + " format, not as TEXTFILE.");
        }
    }
}
