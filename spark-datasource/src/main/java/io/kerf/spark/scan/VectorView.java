package io.kerf.spark.scan;

import io.kerf.vector.Vector;
import java.util.Arrays;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarArray;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * One of Kerf's vectors, as Spark reads it. Nothing is copied. Generated code has a call site for each column, which
 * sees one final class, so a getter inlines to an array load. That is why the arrays are fetched once for each batch.
 */
abstract class VectorView extends BaseVector {
    private final Vector vector;
    private boolean[] nulls = {};
    private boolean hasNulls;
    private int rows;

    private VectorView(DataType type, Vector vector) {
        super(type);
        this.vector = vector;
    }

    static VectorView of(DataType type, Vector vector) {
        if (vector instanceof Vector.Longs || vector instanceof Vector.Timestamps) {
            return new Longs(type, vector);
        } else if (vector instanceof Vector.Bytes bytes) {
            return new Bytes(type, bytes);
        } else if (vector instanceof Vector.Doubles doubles) {
            return new Doubles(type, doubles);
        } else if (vector instanceof Vector.Decimals decimals) {
            return new Decimals(type, decimals);
        } else if (vector instanceof Vector.Lists lists) {
            return new Lists((ArrayType) type, lists);
        }
        return new Structs((StructType) type, (Vector.Structs) vector);
    }

    @Override
    void load(int rows) {
        this.rows = rows;
        nulls = vector.nulls;
        hasNulls = vector.hasNulls;
    }

    @Override
    public final boolean isNullAt(int row) {
        // Across hundreds of columns, each array that a row need not touch saves a miss in the cache.
        return hasNulls && nulls[row];
    }

    @Override
    public final boolean hasNull() {
        return hasNulls;
    }

    @Override
    public final int numNulls() {
        int count = 0;
        for (int row = 0; row < rows; row++) {
            count += nulls[row] ? 1 : 0;
        }
        return count;
    }

    private static final class Longs extends VectorView {
        private long[] values = {};

        Longs(DataType type, Vector vector) {
            super(type, vector);
        }

        @Override
        void load(int rows) {
            super.load(rows);
            values = super.vector instanceof Vector.Longs longs
                    ? longs.values
                    : ((Vector.Timestamps) super.vector).micros;
        }

        @Override
        public boolean getBoolean(int row) {
            return values[row] != 0;
        }

        @Override
        public byte getByte(int row) {
            return (byte) values[row];
        }

        @Override
        public short getShort(int row) {
            return (short) values[row];
        }

        @Override
        public int getInt(int row) {
            return (int) values[row];
        }

        @Override
        public long getLong(int row) {
            return values[row];
        }

        @Override
        public Decimal getDecimal(int row, int precision, int scale) {
            return Decimal.createUnsafe(values[row], precision, scale);
        }
    }

    private static final class Bytes extends VectorView {
        private final Vector.Bytes bytes;
        private byte[] data = {};
        private int[] starts = {};
        private int[] lengths = {};

        Bytes(DataType type, Vector.Bytes bytes) {
            super(type, bytes);
            this.bytes = bytes;
        }

        @Override
        void load(int rows) {
            super.load(rows);
            data = bytes.data;
            starts = bytes.starts;
            lengths = bytes.lengths;
        }

        @Override
        public UTF8String getUTF8String(int row) {
            return UTF8String.fromBytes(data, starts[row], lengths[row]);
        }

        @Override
        public byte[] getBinary(int row) {
            return Arrays.copyOfRange(data, starts[row], starts[row] + lengths[row]);
        }
    }

    private static final class Doubles extends VectorView {
        private final Vector.Doubles doubles;

        Doubles(DataType type, Vector.Doubles doubles) {
            super(type, doubles);
            this.doubles = doubles;
        }

        @Override
        public float getFloat(int row) {
            return (float) doubles.values[row];
        }

        @Override
        public double getDouble(int row) {
            return doubles.values[row];
        }
    }

    private static final class Decimals extends VectorView {
        private final Vector.Decimals decimals;

        Decimals(DataType type, Vector.Decimals decimals) {
            super(type, decimals);
            this.decimals = decimals;
        }

        @Override
        public Decimal getDecimal(int row, int precision, int scale) {
            return Decimal.apply(decimals.values[row], precision, scale);
        }
    }

    private static final class Lists extends VectorView {
        private final Vector.Lists lists;
        private final VectorView elements;

        Lists(ArrayType type, Vector.Lists lists) {
            super(type, lists);
            this.lists = lists;
            elements = of(type.elementType(), lists.elements);
        }

        @Override
        void load(int rows) {
            super.load(rows);
            elements.load(lists.elements.nulls.length);
        }

        @Override
        public ColumnarArray getArray(int row) {
            return new ColumnarArray(elements, lists.starts[row], lists.lengths[row]);
        }
    }

    private static final class Structs extends VectorView {
        private final VectorView[] children;

        Structs(StructType type, Vector.Structs structs) {
            super(type, structs);
            StructField[] fields = type.fields();
            children = new VectorView[fields.length];
            Arrays.setAll(children, i -> of(fields[i].dataType(), structs.fields.get(i)));
        }

        @Override
        void load(int rows) {
            super.load(rows);
            for (VectorView child : children) {
                child.load(rows);
            }
        }

        @Override
        public ColumnVector getChild(int ordinal) {
            return children[ordinal];
        }
    }
}
