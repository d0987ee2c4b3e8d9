package io.kerf.decode;

import static io.kerf.options.Vocabulary.NULL_VALUE;

import io.kerf.cobol.StoredNumber;
import io.kerf.cobol.StoredNumber.Outcome;
import io.kerf.cut.Fields;
import io.kerf.layout.Storage;
import io.kerf.layout.Storage.Kind;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.vector.Vector;
import java.math.BigDecimal;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Decodes the numbers of a copybook. Its subclasses say what becomes of a value. */
abstract class StoredDecoder implements Decoder {
    final Storage storage;
    final StoredNumber number;
    final boolean hasNullValue;

    private final String nullText;
    private final @Nullable BigDecimal nullNumber;

    StoredDecoder(Storage storage, Options options) {
        this.storage = storage;
        number = new StoredNumber(storage);
        nullText = options.get(NULL_VALUE);
        hasNullValue = !nullText.isEmpty();
        nullNumber = nullText.matches("[+-]?[0-9]+(\\.[0-9]+)?") ? new BigDecimal(nullText) : null;
    }

    static Decoder of(Storage storage, Type type, Options options, ZoneId sessionZone) {
        boolean display = storage.isDisplay();
        boolean approximate = type == Simple.FLOAT || type == Simple.DOUBLE;
        if (storage.kind() == Kind.TEXT || type == Simple.BINARY || (display && type instanceof Type.Text)) {
            return Decoder.ofText(type, options, sessionZone);
        } else if (storage.kind() == Kind.FLOAT) {
            return new StoredFloatDecoder(type, options);
        } else if (ExactStoredDecoder.serves(type)) {
            return new ExactStoredDecoder(storage, type, options);
        } else if (display && !approximate && !storage.signed()) {
            return Decoder.ofText(type, options, sessionZone);
        }
        return new SpeltStoredDecoder(storage, type, options, sessionZone);
    }

    /** Reads one field into {@link #number}, or makes it NULL or rejects it, and returns false. */
    final boolean read(Fields fields, int row, Vector out, Rejects rejects) {
        byte[] bytes = fields.bytes;
        int start = fields.starts[row];
        int end = fields.ends[row];
        boolean cutShort = fields.has(row, Fields.CUT_SHORT);
        if (start == end
                || (cutShort && storage.isDisplay() && fields.encoding.skipBlanks(bytes, start, end) == end)
                || (hasNullValue
                        && storage.isDisplay()
                        && fields.show(row).trim().equals(nullText))) {
            out.setNull(row);
            return false;
        } else if (cutShort) {
            rejects.reject(row, StoredDecoder::cutShort);
            return false;
        }
        Outcome outcome = number.read(bytes, start, end, fields.encoding);
        if (outcome == Outcome.BLANK
                || (outcome == Outcome.VALUE && nullNumber != null && nullNumber.compareTo(number.value()) == 0)) {
            out.setNull(row);
            return false;
        } else if (outcome != Outcome.VALUE) {
            rejects.reject(
                    row,
                    () -> number.explain(outcome, bytes, start, end, fields.encoding)
                            + " To read such values as NULL, set mode=PERMISSIVE.");
        }
        return outcome == Outcome.VALUE;
    }

    static String cutShort() {
        return "the record ends inside this number. Check the copybook, and how records are framed: a binary number"
                + " can hold a line end.";
    }
}
