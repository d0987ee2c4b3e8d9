package io.kerf.hive.write;

import io.kerf.hive.table.Versions;
import io.kerf.schema.Type;
import io.kerf.write.ByteRange;
import io.kerf.write.Row;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.List;
import org.apache.hadoop.hive.serde2.io.HiveBaseCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.io.BinaryComparable;
import org.jspecify.annotations.Nullable;

/** A struct or an array of Hive's, read through its inspector. */
final class InspectedRow implements Row {
    private final ObjectInspector inspector;
    private final List<? extends StructField> fields;
    private Object value;
    private @Nullable InspectedRow nested;

    private InspectedRow(Object value, ObjectInspector inspector) {
        this.value = value;
        this.inspector = inspector;
        this.fields = inspector instanceof StructObjectInspector struct ? struct.getAllStructFieldRefs() : List.of();
    }

    /** Reuses the earlier row if it has the same inspector. */
    @SuppressWarnings("ReferenceEquality")
    static InspectedRow at(@Nullable InspectedRow earlier, Object value, ObjectInspector inspector) {
        if (earlier == null || earlier.inspector != inspector) {
            return new InspectedRow(value, inspector);
        }
        earlier.value = value;
        return earlier;
    }

    /** A decimal that overflows its type becomes NULL only when it is inspected. */
    @Override
    public boolean isNull(int index) {
        Object item = item(index);
        return item == null
                || (inspectorOf(index) instanceof PrimitiveObjectInspector primitive
                        && primitive.getPrimitiveCategory() == PrimitiveObjectInspector.PrimitiveCategory.DECIMAL
                        && primitive.getPrimitiveWritableObject(item) == null);
    }

    @Override
    public long getLong(int index, Type type) {
        if (type instanceof Type.Decimal decimal) {
            HiveDecimalWritable number = (HiveDecimalWritable) writable(index);
            return Versions.HIVE_4
                    ? number.serialize64(decimal.scale())
                    : getDecimal(index, decimal).unscaledValue().longValueExact();
        } else if (type instanceof Type.Timestamp) {
            Instant instant = instant(index);
            return instant.getEpochSecond() * 1_000_000 + instant.getNano() / 1000;
        } else if (type == Type.Simple.DATE) {
            return Versions.HIVE_4
                    ? Hive4Times.days(writable(index))
                    : ((java.sql.Date) object(index)).toLocalDate().toEpochDay();
        }
        return PrimitiveObjectInspectorUtils.getLong(item(index), primitive(index));
    }

    @Override
    public int getNanos(int index) {
        return instant(index).get(ChronoField.NANO_OF_SECOND) % 1000;
    }

    @Override
    public double getDouble(int index, Type type) {
        return PrimitiveObjectInspectorUtils.getDouble(item(index), primitive(index));
    }

    @Override
    public BigDecimal getDecimal(int index, Type.Decimal type) {
        return ((HiveDecimalWritable) writable(index))
                .getHiveDecimal()
                .bigDecimalValue()
                .setScale(type.scale());
    }

    @Override
    public void getBytes(int index, Type type, ByteRange range) {
        Object writable = writable(index);
        BinaryComparable bytes;
        if (writable instanceof HiveCharWritable padded) {
            bytes = padded.getStrippedValue();
        } else {
            bytes = writable instanceof HiveBaseCharWritable text ? text.getTextValue() : (BinaryComparable) writable;
        }
        range.set(bytes.getBytes(), 0, bytes.getLength());
    }

    @Override
    public Row getNested(int index, Type type) {
        nested = at(nested, item(index), inspectorOf(index));
        return nested;
    }

    @Override
    public int size() {
        return ((ListObjectInspector) inspector).getListLength(value);
    }

    private Instant instant(int index) {
        return object(index) instanceof java.sql.Timestamp time
                ? time.toLocalDateTime().toInstant(ZoneOffset.UTC)
                : Hive4Times.instant(object(index));
    }

    private Object item(int index) {
        return inspector instanceof StructObjectInspector struct
                ? struct.getStructFieldData(value, fields.get(index))
                : ((ListObjectInspector) inspector).getListElement(value, index);
    }

    private ObjectInspector inspectorOf(int index) {
        return fields.isEmpty()
                ? ((ListObjectInspector) inspector).getListElementObjectInspector()
                : fields.get(index).getFieldObjectInspector();
    }

    private PrimitiveObjectInspector primitive(int index) {
        return (PrimitiveObjectInspector) inspectorOf(index);
    }

    private Object writable(int index) {
        return primitive(index).getPrimitiveWritableObject(item(index));
    }

    private Object object(int index) {
        return primitive(index).getPrimitiveJavaObject(item(index));
    }
}
