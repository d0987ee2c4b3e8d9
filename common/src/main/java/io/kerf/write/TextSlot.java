package io.kerf.write;

import static io.kerf.options.Vocabulary.ALIGN;
import static io.kerf.options.Vocabulary.NULL_VALUE;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.TRIM;

import io.kerf.KerfException;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Place;
import io.kerf.options.Choices.Align;
import io.kerf.options.Choices.Trim;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import io.kerf.write.Canvas.Measure;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Optional;

/** A field of characters or raw bytes, padded with blanks. */
final class TextSlot implements Slot {
    private static final int FIRST = Words.PADDING;

    private final Place place;
    private final Type type;
    private final Options options;
    private final ValueFormat format;
    private final Encoding encoding;
    private final Recoder recoder;
    private final Measure measure;
    private final boolean string;
    private final boolean binary;
    private final boolean open;
    private final boolean right;
    private final boolean trimsLeft;
    private final boolean trimsRight;

    /** In positions. */
    private final int width;

    /** Whether ASCII stands for itself, at a byte for each position. */
    private final boolean copiesAscii;

    /** Whether every value is ASCII that the canvas takes as it is. */
    private final boolean alwaysAscii;

    /** As the canvas spells it. Empty if it is empty, or no field could hold it. */
    private final byte[] nullValue;

    private final String nullText;
    private final boolean nullValueWorks;
    private final Scratch text = new Scratch();
    private final Scratch recoded = new Scratch();

    /** @param width that of the field, or the most that an open-ended one may take */
    TextSlot(Field field, int width, int layoutEnd, Options options, Canvas canvas, ZoneId zone) {
        place = field.place();
        type = field.type();
        this.options = options;
        this.width = width;
        encoding = canvas.encoding;
        recoder = canvas.recoder;
        measure = canvas.measure;
        open = field.openEnded();
        string = type instanceof Type.Text;
        binary = type == Simple.BINARY;
        Trim trim = string ? options.find(TRIM).orElse(Trim.BOTH) : binary ? Trim.NONE : Trim.BOTH;
        trimsLeft = trim.left();
        trimsRight = trim.right();
        Align usual = Type.isNumber(type) || trim == Trim.LEFT ? Align.RIGHT : Align.LEFT;
        right = !open && options.find(ALIGN).orElse(usual) == Align.RIGHT;

        int characters = open ? ValueFormat.ANY_WIDTH : measure == Measure.BYTES ? width / encoding.unit() : width;
        format = ValueFormat.of(place.path(), type, options, encoding, zone, characters);
        if (right && !trimsLeft && type instanceof Type.Text limited && limited.maxLength() < characters) {
            throw new KerfException("Column " + place.path() + " is " + type
                    + ", so the blanks that align=right puts before it would not fit. Set its trim to left or both.");
        }
        copiesAscii = encoding.isAsciiCompatible();
        alwaysAscii = copiesAscii
                && format.alphabet()
                        .filter(all -> all.chars().allMatch(c -> c < 0x80))
                        .isPresent();

        nullText = options.get(NULL_VALUE);
        text.append(nullText);
        Recoder ofNull = binary ? new Recoder(Encoding.UTF8) : recoder;
        boolean held = ofNull.append(text.bytes, FIRST, text.end, recoded) == Recoder.DONE;
        nullValue = Arrays.copyOfRange(recoded.bytes, FIRST, held ? recoded.end : FIRST);
        int positions = positions(nullValue, 0, nullValue.length);
        boolean unpadded = open && !options.has(RECORD_LENGTH) && layoutEnd <= field.offset() + positions;
        boolean fits = positions == width || (positions < width && (unpadded || (right ? trimsLeft : trimsRight)));
        boolean trimmed = (trimsLeft && nullText.startsWith(" ")) || (trimsRight && nullText.endsWith(" "));
        nullValueWorks = positions > 0 && fits && !trimmed;
    }

    @Override
    public Optional<FieldShortcut> shortcut(int index, Suspects suspects) {
        byte[] ofAscii = copiesAscii ? null : recoder.printableAscii();
        if (open || (!copiesAscii && ofAscii == null)) {
            return Optional.empty();
        }
        Shortcut shortcut = new Shortcut(index, type, format, options, suspects, width);
        return Optional.of(new FieldShortcut(shortcut, place, right, ofAscii));
    }

    @Override
    public boolean floats() {
        return trimsLeft && trimsRight;
    }

    @Override
    public int put(Row row, int index, Canvas canvas, int at) {
        if (open && (trimsLeft || trimsRight)) {
            // A blank keeps a record of one empty field from being an empty record.
            canvas.extendTo(canvas.start + encoding.unit());
        }
        if (row.isNull(index)) {
            return putNull(canvas, at);
        }
        text.clear();
        format.append(row, index, text);
        if (string) {
            checkEdges();
        }
        int length = text.end - FIRST;
        int end;
        if (length <= width && !open && (alwaysAscii || (copiesAscii && Words.isAscii(text.bytes, FIRST, text.end)))) {
            System.arraycopy(text.bytes, FIRST, canvas.out.bytes, right ? at + width - length : at, length);
            end = at + width;
        } else {
            end = putAnyText(canvas, at);
        }
        if (nullValue.length > 0 && readsAsNull(canvas, at, end)) {
            throw ValueFormat.readsAsNull();
        }
        return end;
    }

    /** Spaces on the padded side are padding. Other blanks that a reader trims are a part of the value. */
    private void checkEdges() {
        byte[] bytes = text.bytes;
        int start = FIRST;
        int end = text.end;
        if (start == end || ((bytes[start] & 0xDF) != 0 && (bytes[end - 1] & 0xDF) != 0)) {
            return;
        }
        while (right && trimsLeft && start < end && bytes[start] == ' ') {
            start++;
        }
        // An engine pads CHAR on the right, whichever side this field is padded on.
        while (trimsRight && start < end && bytes[end - 1] == ' ') {
            end--;
        }
        if (start < end
                && ((trimsLeft && (bytes[start] & 0xDF) == 0) || (trimsRight && (bytes[end - 1] & 0xDF) == 0))) {
            throw new Unwritable("has blanks that a reader would trim. Trim it first, or set the column's trim to "
                    + ((bytes[end - 1] & 0xDF) == 0 ? "none." : "right."));
        }
        System.arraycopy(bytes, start, bytes, FIRST, end - start);
        text.end = FIRST + end - start;
    }

    private int putAnyText(Canvas canvas, int at) {
        Scratch value = text;
        if (!binary || measure != Measure.BYTES) {
            TextFormat.checkUtf8(text.bytes, FIRST, text.end);
            value = recoded;
            value.clear();
            int lacking = recoder.append(text.bytes, FIRST, text.end, value);
            if (lacking != Recoder.DONE) {
                throw recoder.lacking(text.bytes, lacking, text.end);
            }
        }
        int positions = positions(value.bytes, FIRST, value.end);
        if (positions > width) {
            throw new Unwritable("takes " + positions
                    + (measure == Measure.BYTES && encoding.isMultiByte() ? " bytes" : " positions")
                    + ", but its field has " + width + ". Kerf never cuts: widen the field, or shorten the value.");
        }
        return place(value.bytes, FIRST, value.end - FIRST, positions, canvas, at);
    }

    private int positions(byte[] bytes, int start, int end) {
        return switch (measure) {
            case BYTES -> end - start;
            case ELASTIC -> TextFormat.characters(bytes, start, end);
            case WIDE -> (end - start) / Integer.BYTES;
        };
    }

    private int place(byte[] bytes, int start, int length, int positions, Canvas canvas, int at) {
        int extra = length - positions * canvas.scale;
        int padding = open ? 0 : (width - positions) * canvas.scale;
        canvas.extra += extra;
        byte[] target = canvas.extendTo(open ? at + length : canvas.out.end + extra);
        System.arraycopy(bytes, start, target, right ? at + padding : at, length);
        return open ? canvas.out.end : at + length + padding;
    }

    /** Blanks are NULL in any column but a string, and in that if nullValue is empty. */
    private int putNull(Canvas canvas, int at) {
        if (nullValueWorks) {
            return place(nullValue, 0, nullValue.length, positions(nullValue, 0, nullValue.length), canvas, at);
        } else if (binary
                ? !open || canvas.out.end > at || options.has(RECORD_LENGTH)
                : string && !nullText.isEmpty()) {
            throw new Unwritable("cannot be written as " + KerfException.quote(nullText) + ", which its field of "
                    + width + " would not give back. Set another nullValue for the column, or replace the NULL.");
        }
        return open ? canvas.out.end : at + width * canvas.scale;
    }

    private boolean readsAsNull(Canvas canvas, int from, int to) {
        byte[] bytes = canvas.out.bytes;
        int end = trimsRight ? canvas.dropBlanks(bytes, from, to) : to;
        int start = trimsLeft ? encoding.skipBlanks(bytes, from, end) : from;
        return Arrays.equals(bytes, start, end, nullValue, 0, nullValue.length);
    }
}
