package io.kerf.write;

import io.kerf.KerfException;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.vector.Values;
import io.kerf.vector.Vector;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A value that would not read back equal. On its way up it learns its column, and then its file and row. */
final class Unwritable extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_BINARY = 40;

    private final String predicate;
    private final @Nullable String subject;

    /** @param predicate what follows the value in the message, remedy included */
    Unwritable(String predicate) {
        this(predicate, null);
    }

    private Unwritable(String predicate, @Nullable String subject) {
        super(predicate, null, false, false);
        this.predicate = predicate;
        this.subject = subject;
    }

    /** Names the value, unless one inside it has been named. */
    Unwritable at(String path, Type type, Row row, int index) {
        return subject != null ? this : new Unwritable(predicate, ", column " + path + ": " + show(type, row, index));
    }

    KerfException in(String file, String place) {
        return new KerfException("Cannot write " + file + " at " + place + (subject == null ? ": the record" : subject)
                + " " + predicate);
    }

    private static String show(Type type, Row row, int index) {
        if (row.isNull(index)) {
            return "NULL";
        } else if (type instanceof Type.Array) {
            return "an array of " + row.getNested(index, type).size();
        } else if (type instanceof Type.Struct) {
            return "a struct";
        } else if (type instanceof Type.Text || type == Simple.BINARY) {
            ByteRange value = new ByteRange();
            row.getBytes(index, type, value);
            int shown = value.start + Math.min(value.length, LONGEST_BINARY);
            return type == Simple.BINARY
                    ? "X'" + HexFormat.of().withUpperCase().formatHex(value.bytes, value.start, shown)
                            + (value.length > LONGEST_BINARY ? "...'" : "'")
                    : KerfException.quote(new String(value.bytes, value.start, value.length, StandardCharsets.UTF_8));
        }
        Object value = Values.get(boxed(type, row, index), type, 0);
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : String.valueOf(value);
    }

    private static Vector boxed(Type type, Row row, int index) {
        Vector one = Vector.of(type);
        one.reset(1);
        if (one instanceof Vector.Longs longs) {
            longs.values[0] = row.getLong(index, type);
        } else if (one instanceof Vector.Doubles doubles) {
            doubles.values[0] = row.getDouble(index, type);
        } else if (one instanceof Vector.Decimals decimals) {
            decimals.values[0] = row.getDecimal(index, (Type.Decimal) type);
        } else if (one instanceof Vector.Timestamps times) {
            times.micros[0] = row.getLong(index, type);
            times.nanos[0] = (short) (((Type.Timestamp) type).nanos() ? row.getNanos(index) : 0);
        }
        return one;
    }
}
