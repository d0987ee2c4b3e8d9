package io.kerf.write;

import static io.kerf.options.Vocabulary.DATE_FORMAT;
import static io.kerf.options.Vocabulary.NULL_VALUE;
import static io.kerf.options.Vocabulary.TIMESTAMP_FORMAT;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.layout.Item.Field;
import io.kerf.layout.Storage;
import io.kerf.layout.Storage.Kind;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A zoned, edited, packed or binary number, from a column of any type that a reader can make of one. */
final class CobolSlot implements Slot {
    private static final int FIRST = Words.PADDING;

    private final Type type;
    private final Storage storage;
    private final int length;
    private final CobolNumbers numbers;
    private final boolean calendar;
    private final String nullText;
    private final @Nullable Figure nullNumber;

    /** For a type that is not a number: its spelling, and the length to which a reader pads the digits with zeros. */
    private final @Nullable ValueFormat format;

    private final int speltLength;
    private final Figure figure = new Figure();
    private final Scratch text = new Scratch();

    CobolSlot(Field field, Options options, Canvas canvas, ZoneId zone) {
        type = field.type();
        storage = field.storage();
        length = field.length();
        numbers = new CobolNumbers(storage, length, canvas);
        calendar = type == Simple.DATE || type instanceof Type.Timestamp;
        nullText = options.get(NULL_VALUE);
        nullNumber = nullNumber(options).map(Figure::of).orElse(null);
        format = Type.isNumber(type) || (type == Simple.BOOLEAN && storage.scale() == 0)
                ? null
                : ValueFormat.of(field.place().path(), type, options, canvas.encoding, zone, ValueFormat.ANY_WIDTH);
        speltLength = calendar
                ? options.find(type == Simple.DATE ? DATE_FORMAT : TIMESTAMP_FORMAT)
                        .map(String::length)
                        .orElse(0)
                : storage.digits();
    }

    /** Whether a reader takes this field as a number, and not as characters or bytes. */
    static boolean serves(Field field) {
        Type type = field.type();
        boolean asText = field.storage().isDisplay()
                && (type instanceof Type.Text
                        || (!Type.isNumber(type) && !field.storage().signed()));
        return field.storage().kind() != Kind.TEXT && type != Simple.BINARY && !asText;
    }

    /** A stored number is compared with nullValue by its value. */
    static Optional<BigDecimal> nullNumber(Options options) {
        return options.find(NULL_VALUE).filter(CobolSlot::isNumber).map(BigDecimal::new);
    }

    static Unwritable noNull() {
        return new Unwritable("cannot be written, as every value of a packed or binary field is a number. Set the"
                + " column's nullValue to a number that stands for NULL, or replace the NULL.");
    }

    @Override
    public int put(Row row, int index, Canvas canvas, int at) {
        int end = at + length * canvas.scale;
        if (row.isNull(index)) {
            putNull(canvas, at);
            return end;
        } else if (format != null) {
            text.clear();
            format.append(row, index, text);
            takeText();
        } else if (!figure.set(row, index, type)) {
            throw new Unwritable("has no digits to store. Replace it.");
        }
        String misfit = numbers.misfit(figure);
        if (misfit != null) {
            throw new Unwritable(misfit);
        }
        numbers.put(figure, canvas.out.bytes, at);
        if (!nullText.isEmpty()
                && ((nullNumber != null && nullNumber.sameValue(figure))
                        || (storage.isDisplay()
                                && canvas.encoding
                                        .show(canvas.out.bytes, at, end)
                                        .trim()
                                        .equals(nullText)))) {
            throw ValueFormat.readsAsNull();
        }
        return end;
    }

    /** Blanks are NULL in a DISPLAY number, and zeros in a date. */
    private void putNull(Canvas canvas, int at) {
        if (nullNumber != null && numbers.misfit(nullNumber) == null) {
            numbers.put(nullNumber, canvas.out.bytes, at);
        } else if (!storage.isDisplay()) {
            if (!calendar) {
                throw noNull();
            }
            numbers.put(Figure.of(BigDecimal.ZERO), canvas.out.bytes, at);
        }
    }

    /** The text must be just what a reader spells from the number. */
    private void takeText() {
        if (storage.scale() == 0 && figure.setDigits(text.bytes, FIRST, text.end)) {
            int padded = figure.count() <= Numerals.MOST - 1 ? Math.max(speltLength, figure.count()) : figure.count();
            if (padded == text.end - FIRST) {
                return;
            }
        } else {
            String spelt = new String(text.bytes, FIRST, text.end - FIRST, UTF_8);
            BigDecimal value = isNumber(spelt) && spelt.length() < 200 ? new BigDecimal(spelt) : null;
            if (value != null
                    && value.scale() == Math.max(0, storage.scale())
                    && value.toPlainString().equals(spelt)) {
                figure.set(value);
                return;
            }
        }
        throw new Unwritable(
                calendar
                        ? "is not spelt in digits alone, but its field holds a number. Set a pattern such as yyyyMMdd."
                        : "is not spelt as its numeric field reads back, with "
                                + (storage.scale() == 0
                                        ? storage.digits() + " digits"
                                        : Math.max(0, storage.scale()) + " decimals")
                                + ". Declare the column as a number.");
    }

    private static boolean isNumber(String text) {
        return text.matches("[+-]?[0-9]+(\\.[0-9]+)?");
    }
}
