package io.kerf.vector;

import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/**
 * One column of a batch. A vector lives as long as its reader, but its arrays are overwritten, and may be replaced, by
 * each batch. Values under a NULL are undefined.
 */
public abstract sealed class Vector {
    /** Right for every row, whatever {@link #hasNulls} says. */
    public boolean[] nulls = {};

    /** False only if no row is NULL. */
    public boolean hasNulls;

    public static Vector of(Type type) {
        if (type instanceof Type.Text || type == Simple.BINARY) {
            return new Bytes();
        } else if (type == Simple.FLOAT || type == Simple.DOUBLE) {
            return new Doubles();
        } else if (type instanceof Type.Decimal decimal && !decimal.fitsLong()) {
            return new Decimals();
        } else if (type instanceof Type.Timestamp) {
            return new Timestamps();
        } else if (type instanceof Type.Array array) {
            return new Lists(of(array.element()));
        } else if (type instanceof Type.Struct struct) {
            return new Structs(struct.fields().columns().stream()
                    .map(column -> of(column.type()))
                    .toList());
        }
        return new Longs();
    }

    /** Makes room for {@code count} rows, none of them NULL. Earlier values are lost. */
    public final void reset(int count) {
        if (count > nulls.length) {
            nulls = new boolean[Math.max(count, 2 * nulls.length)];
            allocate(nulls.length);
        } else if (hasNulls) {
            Arrays.fill(nulls, false);
        }
        hasNulls = false;
    }

    public final void setNull(int row) {
        nulls[row] = true;
        hasNulls = true;
    }

    abstract void allocate(int capacity);

    /** Booleans, integers, dates, times, intervals, and the unscaled values of decimals of up to 18 digits. */
    public static final class Longs extends Vector {
        public long[] values = {};

        @Override
        void allocate(int capacity) {
            values = new long[capacity];
        }
    }

    /** DOUBLE, and FLOAT widened. */
    public static final class Doubles extends Vector {
        public double[] values = {};

        @Override
        void allocate(int capacity) {
            values = new double[capacity];
        }
    }

    /** Decimals of over 18 digits, at the type's scale. */
    public static final class Decimals extends Vector {
        public BigDecimal[] values = {};

        @Override
        void allocate(int capacity) {
            values = new BigDecimal[capacity];
        }
    }

    /** Microseconds from 1970 (a wall clock counts as UTC), and the 0 to 999 nanoseconds after them. */
    public static final class Timestamps extends Vector {
        public long[] micros = {};
        public short[] nanos = {};

        @Override
        void allocate(int capacity) {
            micros = new long[capacity];
            nanos = new short[capacity];
        }
    }

    /** Valid UTF-8 or binary values, as slices of one array: most often the read buffer itself. */
    public static final class Bytes extends Vector {
        public byte[] data = {};
        public int[] starts = {};
        public int[] lengths = {};

        @Override
        void allocate(int capacity) {
            starts = new int[capacity];
            lengths = new int[capacity];
        }
    }

    /** Row {@code i} is {@code lengths[i]} rows of {@code elements}, from {@code starts[i]}. */
    public static final class Lists extends Vector {
        public final Vector elements;
        public int[] starts = {};
        public int[] lengths = {};

        public Lists(Vector elements) {
            this.elements = elements;
        }

        @Override
        void allocate(int capacity) {
            starts = new int[capacity];
            lengths = new int[capacity];
        }
    }

    /** Row {@code i} is row {@code i} of each field. */
    public static final class Structs extends Vector {
        public final List<Vector> fields;

        public Structs(List<Vector> fields) {
            this.fields = fields;
        }

        @Override
        void allocate(int capacity) {}
    }
}
