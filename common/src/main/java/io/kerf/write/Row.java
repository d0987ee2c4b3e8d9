package io.kerf.write;

import io.kerf.schema.Type;
import java.math.BigDecimal;

/**
 * An engine's row, struct or array, by index. A row's indexes are those of the table's schema, lineage columns
 * included, though Kerf never asks for those. Values are as in {@link io.kerf.vector.Vector}. Kerf asks only for values
 * that are not NULL, perhaps more than once, and keeps nothing after the row is written.
 */
public interface Row {
    boolean isNull(int index);

    /** A boolean, integer, date, time or interval; a decimal of up to 18 digits, unscaled; a timestamp's microseconds. */
    long getLong(int index, Type type);

    /** The 0 to 999 nanoseconds after a timestamp's microseconds. Asked only if its type has them. */
    default int getNanos(int index) {
        return 0;
    }

    /** A DOUBLE, or a FLOAT widened. */
    double getDouble(int index, Type type);

    /** A decimal of over 18 digits. */
    BigDecimal getDecimal(int index, Type.Decimal type);

    /** Points {@code value} at UTF-8 or binary bytes. They need to last only until the next call of this method. */
    void getBytes(int index, Type type, ByteRange value);

    /** A struct's fields or an array's elements. It needs to last only until this method is next called on this row. */
    Row getNested(int index, Type type);

    /** The number of elements. Asked only of an array. */
    int size();
}
