package io.kerf.spark.scan;

import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.unsafe.types.UTF8String;

/** One value for a whole batch: a partition's, or a fact about the file. */
final class ConstantVector extends BaseVector {
    private final Supplier<InternalRow> source;
    private final int ordinal;
    private ConstantVector[] children = {};
    private InternalRow values = InternalRow.empty();
    private int rows;

    /** The field at {@code ordinal} of whichever row the source has when a batch is loaded. */
    ConstantVector(DataType type, Supplier<InternalRow> source, int ordinal) {
        super(type);
        this.source = source;
        this.ordinal = ordinal;
    }

    /** A struct, never NULL, of some fields of the source's row. */
    ConstantVector(StructType wanted, Supplier<InternalRow> source, StructType all) {
        this(wanted, source, 0);
        StructField[] fields = wanted.fields();
        children = new ConstantVector[fields.length];
        for (int i = 0; i < fields.length; i++) {
            children[i] = new ConstantVector(fields[i].dataType(), source, all.fieldIndex(fields[i].name()));
        }
    }

    @Override
    void load(int rows) {
        this.rows = rows;
        values = source.get();
        for (ConstantVector child : children) {
            child.load(rows);
        }
    }

    @Override
    public boolean hasNull() {
        return values.isNullAt(ordinal);
    }

    @Override
    public int numNulls() {
        return hasNull() ? rows : 0;
    }

    @Override
    public boolean isNullAt(int row) {
        return hasNull();
    }

    @Override
    public boolean getBoolean(int row) {
        return values.getBoolean(ordinal);
    }

    @Override
    public byte getByte(int row) {
        return values.getByte(ordinal);
    }

    @Override
    public short getShort(int row) {
        return values.getShort(ordinal);
    }

    @Override
    public int getInt(int row) {
        return values.getInt(ordinal);
    }

    @Override
    public long getLong(int row) {
        return values.getLong(ordinal);
    }

    @Override
    public float getFloat(int row) {
        return values.getFloat(ordinal);
    }

    @Override
    public double getDouble(int row) {
        return values.getDouble(ordinal);
    }

    @Override
    public Decimal getDecimal(int row, int precision, int scale) {
        return values.getDecimal(ordinal, precision, scale);
    }

    @Override
    public UTF8String getUTF8String(int row) {
        return values.getUTF8String(ordinal);
    }

    @Override
    public byte[] getBinary(int row) {
        return values.getBinary(ordinal);
    }

    @Override
    public ColumnVector getChild(int field) {
        return children[field];
    }
}
