package io.kerf.write;

import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.RECORD_TYPE_FIELD;
import static io.kerf.options.Vocabulary.WIDTH_UNIT;

import io.kerf.KerfException;
import io.kerf.frame.FlatFraming;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Layout;
import io.kerf.layout.Storage.Kind;
import io.kerf.options.Choices.WidthUnit;
import io.kerf.options.Options;
import io.kerf.schema.Schema;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Utf8;
import io.kerf.text.Words;
import io.kerf.write.Canvas.Measure;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a row on a canvas, checks the record as a whole, and turns it into the file's encoding if it is in another. */
final class FixedWidthEncoder implements RecordEncoder {
    private static final Encoding UTF32 = Encoding.of(Charset.forName("UTF-32LE"));

    private final Options options;
    private final Layout layout;
    private final Encoding encoding;
    private final ZoneId zone;
    private final Canvas canvas;
    private final Sketch sketch;
    private final @Nullable FieldShortcut[] shortcuts;
    private final Boundaries boundaries;
    private final Recoder recoder;
    private final RecordTypes types;
    private final List<TypeField> typeFields;
    private final Limit limit;

    /** What a record is padded to, or 0. */
    private final int recordLength;

    /** Whether a reader could not tell from a line's length what the widths count. */
    private final boolean unitIsUnprovable;

    private final Canvas padding;
    private final Scratch draft = new Scratch();
    private final Scratch utf8 = new Scratch();

    FixedWidthEncoder(Options options, Layout layout, Schema schema, Encoding encoding, ZoneId zone) {
        this.options = options;
        this.layout = layout;
        this.encoding = encoding;
        this.zone = zone;
        limit = Limit.of(options);
        boolean terminated = FlatFraming.isTerminated(options);
        if (!countsCharacters(options, encoding) || !layout.isText()) {
            canvas = new Canvas(encoding, Measure.BYTES);
        } else if (Overlaps.anyAmong(layout.columns())) {
            canvas = new Canvas(UTF32, Measure.WIDE);
        } else {
            canvas = new Canvas(Encoding.UTF8, Measure.ELASTIC);
        }
        unitIsUnprovable = terminated
                && !options.has(WIDTH_UNIT)
                && encoding.isMultiByte()
                && encoding.unit() == 1
                && layout.openEnded();
        recordLength = options.find(RECORD_LENGTH).orElse(0L).intValue();
        padding = new Canvas(encoding, Measure.BYTES);
        recoder = new Recoder(encoding);
        boundaries = new Boundaries(options, encoding, canvas.encoding);
        sketch = new Sketch(layout, schema, canvas, this::slot);
        shortcuts = sketch.shortcuts(
                new Suspects(Boundaries.redraft(boundaries.terminator, canvas.encoding, Encoding.UTF8)));
        typeFields = options.find(RECORD_TYPE_FIELD).orElse(List.of()).stream()
                .flatMap(path -> TypeField.of(path, layout, schema, options, this::slot).stream())
                .toList();
        types = new RecordTypes(
                options, typeFields.stream().map(TypeField::type).toList(), sketch.codes);
        checkLayout();
    }

    /** Whether positions count characters, in an encoding where those are not bytes. */
    static boolean countsCharacters(Options options, Encoding encoding) {
        WidthUnit usual = FlatFraming.isTerminated(options) && encoding.isUtf() ? WidthUnit.CHARS : WidthUnit.BYTES;
        return options.find(WIDTH_UNIT).orElse(usual) == WidthUnit.CHARS
                && (encoding.isMultiByte() || FlatFraming.isTranscoded(options, encoding));
    }

    private void checkLayout() {
        if (layout.stretches().isEmpty() && layout.length() > limit.bytes()) {
            throw new KerfException("The fields end at position " + layout.length() + ", but a record can have only "
                    + limit.bytes() + " bytes. " + limit.remedy());
        } else if (layout.columns().stream()
                        .filter(item -> item instanceof Field field && field.openEnded())
                        .count()
                > 1) {
            throw new KerfException(
                    "Only one column that runs to the record's end can be written. Give the others an end.");
        }
        checkWholeCharacters(recordLength, "recordLength");
        checkWholeCharacters(canvas.measure == Measure.BYTES ? layout.length() : 0, "the layout");
    }

    private void checkWholeCharacters(int bytes, String what) {
        if (bytes % encoding.unit() != 0) {
            throw new KerfException("In " + encoding + ", " + what + " must span a multiple of " + encoding.unit()
                    + " bytes. Correct it, or set widthUnit=chars.");
        }
    }

    private Slot slot(Field field) {
        String path = field.place().path();
        Options own = options.forColumn(path, field.options());
        Kind kind = field.storage().kind();
        if (canvas.measure == Measure.BYTES) {
            checkWholeCharacters(field.offset() | (field.openEnded() ? 0 : field.length()), "column " + path);
        } else if (field.type() == Simple.BINARY) {
            throw new KerfException(
                    "Column " + path + " holds bytes, but the widths count characters. Set widthUnit=bytes.");
        }
        if (CobolSlot.serves(field)) {
            return kind == Kind.FLOAT ? new FloatSlot(field, own) : new CobolSlot(field, own, canvas, zone);
        }
        int width = field.openEnded() ? limit.bytes() - field.offset() : field.length();
        return new TextSlot(field, width, layout.length(), own, canvas, zone);
    }

    @Override
    public boolean append(Row row, @Nullable Unwritable ifFirstUnshielded, Scratch out) {
        String code = typeFields.isEmpty() ? "" : code(row);
        boolean direct = canvas.encoding.equals(encoding);
        int outStart = out.end;
        draft.clear();
        Scratch record = direct ? out : draft;
        canvas.begin(record);
        sketch.begin(code);
        boolean suspect = putColumns(row);
        sketch.end();
        int start = canvas.start;
        int end = record.end;
        if (boundaries.terminator.length == 1) {
            record.reserve(1)[record.end++] = boundaries.terminator[0];
        } else {
            record.append(boundaries.terminator, 0, boundaries.terminator.length);
        }
        checkText(row, record.bytes, start, end, suspect);
        if (!direct) {
            recode(row, start, out);
        }

        int length = out.end - outStart - boundaries.terminatorSize;
        if (length > limit.bytes()) {
            throw blame(row, Math.min(limit.bytes() * canvas.scale, end - start - 1), limit.exceededBy(length));
        } else if (length < recordLength) {
            padding.begin(out);
            padding.extendTo(outStart + recordLength);
        }
        return Math.max(end - start, recordLength) > 0;
    }

    @Override
    public Unwritable blameFirst(Row row, Unwritable fault) {
        return blame(row, -1, fault);
    }

    /** Returns whether the record may hold a suspect byte. */
    private boolean putColumns(Row row) {
        boolean suspect = false;
        byte[] bytes = canvas.out.reserve(Stage.ROOM);
        int start = canvas.start;
        for (int i = 0; i < shortcuts.length; i++) {
            FieldShortcut shortcut = shortcuts[i];
            if (shortcut == null || !shortcut.put(row, bytes, start)) {
                sketch.put(i, row);
                suspect = true;
                bytes = canvas.out.reserve(Stage.ROOM);
                start = canvas.index(0);
            }
        }
        return suspect;
    }

    private String code(Row row) {
        String code = typeFields.get(0).text(row, canvas, types.codes);
        for (int i = 1; i < typeFields.size(); i++) {
            code += typeFields.get(i).text(row, canvas, types.codes);
        }
        try {
            return types.check(code);
        } catch (Unwritable fault) {
            throw typeFields.get(0).blame(row, fault);
        }
    }

    private void checkText(Row row, byte[] bytes, int start, int end, boolean suspect) {
        int early = suspect ? boundaries.earlyTerminator(bytes, start, end) : -1;
        if (early >= 0) {
            throw blame(
                    row,
                    early - start,
                    new Unwritable("would end the record early, as it holds or forms a line end or"
                            + " lineSep. Remove that, or frame records by recordLength or recordPrefix."));
        }
        Unwritable badStart = boundaries.badStart(bytes, start, end);
        if (badStart != null) {
            throw blame(row, 0, badStart);
        } else if (unitIsUnprovable) {
            int fixedEnd = start + layout.length() * canvas.scale;
            for (int i = start; i < fixedEnd; i += canvas.scale) {
                if (canvas.scale > 1
                        ? (int) Words.at(bytes, i) >= 0x80
                        : canvas.encoding.charLength(bytes, i, end) > 1) {
                    throw blame(
                            row,
                            i - start,
                            new Unwritable(
                                    "has multi-byte characters, and a line with an open-ended"
                                            + " field cannot show whether widths count them or their bytes. Set widthUnit to chars or bytes."));
                }
            }
        }
    }

    private void recode(Row row, int start, Scratch out) {
        Scratch text = draft;
        if (canvas.measure == Measure.WIDE) {
            text = utf8;
            text.clear();
            byte[] target = text.reserve(draft.end - start);
            for (int i = start; i < draft.end; i += Integer.BYTES) {
                text.end = Utf8.put((int) Words.at(draft.bytes, i), target, text.end);
            }
        }
        int lacking = recoder.append(text.bytes, start, text.end, out);
        if (lacking != Recoder.DONE) {
            int offset = canvas.measure == Measure.WIDE
                    ? Integer.BYTES * TextFormat.characters(text.bytes, start, lacking)
                    : lacking - start;
            throw blame(row, offset, recoder.lacking(text.bytes, lacking, text.end));
        }
    }

    private Unwritable blame(Row row, int offset, Unwritable fault) {
        draft.clear();
        canvas.begin(draft);
        return sketch.blame(row, offset, fault);
    }
}
