package io.kerf.write;

import static io.kerf.options.Vocabulary.NULL_VALUE;
import static io.kerf.options.Vocabulary.TRIM;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.KerfException;
import io.kerf.options.Choices.Trim;
import io.kerf.options.Options;
import io.kerf.schema.Column;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes one column of a delimited record, in UTF-8. */
final class Cell {
    final Column column;
    final int index;
    final Shortcut shortcut;

    private final ValueFormat format;
    private final Quoter quoter;
    private final boolean last;
    private final boolean takesRest;
    private final boolean text;
    private final boolean trimsLeft;
    private final boolean trimsRight;
    private final byte[] nullValue;
    private final boolean nullValueWorks;

    /** Whether an empty field would be read as NULL, or be an empty record. */
    private final boolean quotesEmpty;

    /** A column's place in its record. {@code takesRest} is for the last under {@code extraFields=rest}. */
    record Position(int index, boolean first, boolean last, boolean takesRest) {}

    Cell(Column column, Position position, ValueFormat format, Options options, Quoter quoter) {
        this.column = column;
        this.format = format;
        this.quoter = quoter;
        index = position.index();
        last = position.last();
        takesRest = position.takesRest() && !quoter.canQuote();
        text = column.type() instanceof Type.Text || column.type() == Simple.BINARY;
        boolean binary = column.type() == Simple.BINARY;
        Trim trim = binary ? Trim.NONE : text ? options.find(TRIM).orElse(Trim.NONE) : Trim.BOTH;
        trimsLeft = trim.left();
        trimsRight = trim.right();
        nullValue = options.get(NULL_VALUE).getBytes(UTF_8);
        nullValueWorks = !isTrimmed(nullValue, 0, nullValue.length) && quoter.standsAlone(nullValue, last);
        shortcut = new Shortcut(index, column.type(), format, options, quoter.suspects, ValueFormat.ANY_WIDTH);
        quotesEmpty = quoter.canQuote() && ((position.first() && last) || binary || (text && nullValue.length == 0));
    }

    /** @param forced the fault that the field is unless its start is shielded, or null */
    void append(Row row, @Nullable Unwritable forced, Scratch out) {
        if (row.isNull(index)) {
            appendNull(forced, out);
            return;
        }
        int start = out.end;
        format.append(row, index, out);
        if (forced != null || !isHarmless(out.bytes, start, out.end)) {
            shield(start, forced, out);
        }
    }

    /** The value as a record type's code. */
    String code(Row row) {
        Scratch code = new Scratch();
        if (!row.isNull(index)) {
            format.append(row, index, code);
        }
        return Encoding.UTF8.show(code.bytes, Words.PADDING, code.end).trim();
    }

    private boolean isHarmless(byte[] bytes, int start, int end) {
        return !quoter.suspects.anyIn(bytes, start, end)
                && !isNullValue(bytes, start, end)
                && start < end
                && !(text && isTrimmed(bytes, start, end));
    }

    private void shield(int start, @Nullable Unwritable forced, Scratch out) {
        if (column.type() instanceof Type.Text) {
            TextFormat.checkUtf8(out.bytes, start, out.end);
        }
        boolean empty = start == out.end;
        boolean trimmed = text && isTrimmed(out.bytes, start, out.end);
        boolean nullLike = !empty && isNullValue(out.bytes, start, out.end);
        if (trimmed && !quoter.canQuote()) {
            throw new Unwritable("has blanks that trim would drop. Set trim=none for the column." + Quoter.OR_QUOTE);
        } else if (nullLike && !text) {
            throw ValueFormat.readsAsNull();
        }
        if (!quoter.shield(
                out, start, last, forced != null || trimmed || nullLike || (empty && quotesEmpty), takesRest)) {
            throw forced != null
                    ? forced
                    : nullLike
                            ? ValueFormat.readsAsNull()
                            : new Unwritable("holds or forms a separator or a terminator. Change sep or lineSep."
                                    + Quoter.OR_QUOTE);
        } else if (!empty && isNullValue(out.bytes, start, out.end) && !quoter.canQuote()) {
            // nullValue is compared before unescaping.
            throw ValueFormat.readsAsNull();
        }
    }

    /** In any column but a string, an empty field is NULL too, and so is an empty pair of quotes. */
    private void appendNull(@Nullable Unwritable forced, Scratch out) {
        if (text && !nullValueWorks) {
            throw new Unwritable("cannot be written as " + KerfException.quote(new String(nullValue, UTF_8))
                    + ", which trim, a quote, an escape or a separator would change. Set another nullValue.");
        } else if (forced != null) {
            if (text || !quoter.shield(out, out.end, last, true, false)) {
                throw forced;
            }
        } else if (nullValueWorks && nullValue.length > 0) {
            out.append(nullValue, 0, nullValue.length);
        } else if (!text && quotesEmpty) {
            quoter.shield(out, out.end, last, true, false);
        }
    }

    private boolean isNullValue(byte[] bytes, int start, int end) {
        return end - start == nullValue.length && Arrays.equals(bytes, start, end, nullValue, 0, nullValue.length);
    }

    private boolean isTrimmed(byte[] bytes, int start, int end) {
        return start < end && ((trimsLeft && isBlank(bytes[start])) || (trimsRight && isBlank(bytes[end - 1])));
    }

    private static boolean isBlank(byte character) {
        return character == ' ' || character == 0;
    }
}
