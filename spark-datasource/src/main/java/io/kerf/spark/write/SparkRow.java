package io.kerf.spark.write;

import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.write.ByteRange;
import io.kerf.write.Row;
import java.math.BigDecimal;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Spark's row, struct or array, as Kerf's writers read it. One object serves every row of a file. */
final class SparkRow implements Row {
    private SpecializedGetters values = InternalRow.empty();
    private int size;
    private @Nullable SparkRow nested;

    @SuppressWarnings(
            "ReferenceEquality") // Storing a reference can cost a memory fence, and it is mostly the same one.
    SparkRow of(SpecializedGetters values, int size) {
        if (this.values != values) {
            this.values = values;
        }
        this.size = size;
        return this;
    }

    @Override
    public boolean isNull(int index) {
        return values.isNullAt(index);
    }

    @Override
    public long getLong(int index, Type type) {
        if (type == Simple.INT || type == Simple.DATE) {
            return values.getInt(index);
        } else if (type == Simple.BIGINT) {
            return values.getLong(index);
        } else if (type instanceof Simple simple) {
            return switch (simple) {
                case INTERVAL_YEAR_MONTH -> values.getInt(index);
                case BOOLEAN -> values.getBoolean(index) ? 1 : 0;
                case TINYINT -> values.getByte(index);
                case SMALLINT -> values.getShort(index);
                default -> values.getLong(index);
            };
        } else if (type instanceof Type.Decimal decimal && !(values instanceof UnsafeRow)) {
            return values.getDecimal(index, decimal.precision(), decimal.scale())
                    .toUnscaledLong();
        }
        // A timestamp, or a decimal that an UnsafeRow holds unscaled.
        return values.getLong(index);
    }

    @Override
    public double getDouble(int index, Type type) {
        return type == Simple.FLOAT ? values.getFloat(index) : values.getDouble(index);
    }

    @Override
    public BigDecimal getDecimal(int index, Type.Decimal type) {
        return values.getDecimal(index, type.precision(), type.scale()).toJavaBigDecimal();
    }

    @Override
    public void getBytes(int index, Type type, ByteRange value) {
        if (type == Simple.BINARY) {
            value.set(values.getBinary(index));
            return;
        }
        UTF8String text = values.getUTF8String(index);
        if (text.getBaseObject() instanceof byte[] bytes) {
            value.set(bytes, (int) (text.getBaseOffset() - Platform.BYTE_ARRAY_OFFSET), text.numBytes());
        } else {
            value.set(text.getBytes());
        }
    }

    @Override
    public Row getNested(int index, Type type) {
        if (nested == null) {
            nested = new SparkRow();
        }
        if (type instanceof Type.Struct struct) {
            int fields = struct.fields().size();
            return nested.of(values.getStruct(index, fields), fields);
        }
        ArrayData elements = values.getArray(index);
        return nested.of(elements, elements.numElements());
    }

    @Override
    public int size() {
        return size;
    }
}
