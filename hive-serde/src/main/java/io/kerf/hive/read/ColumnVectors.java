package io.kerf.hive.read;

import io.kerf.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.expressions.StringExpr;
import org.apache.hadoop.hive.serde2.typeinfo.CharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Fills Hive's vectors from Kerf's. Hive writes into its vectors, so they cannot share arrays; strings stay in place. */
final class ColumnVectors {
    private ColumnVectors() {}

    static void copy(Vector from, TypeInfo type, ColumnVector to, int rows) {
        copy(from, type, to, rows, null);
    }

    /** A field is NULL wherever its {@code parent} struct is. */
    private static void copy(Vector from, TypeInfo type, ColumnVector to, int rows, @Nullable ColumnVector parent) {
        to.ensureSize(rows, false);
        copyNulls(from, to, rows, parent);
        if (to instanceof LongColumnVector longs) { // DATE and DECIMAL_64 too
            System.arraycopy(((Vector.Longs) from).values, 0, longs.vector, 0, rows);
        } else if (to instanceof DoubleColumnVector doubles) {
            System.arraycopy(((Vector.Doubles) from).values, 0, doubles.vector, 0, rows);
        } else if (to instanceof BytesColumnVector bytes) {
            copyBytes((Vector.Bytes) from, type instanceof CharTypeInfo, bytes, rows);
        } else if (to instanceof DecimalColumnVector decimals) {
            copyDecimals(from, decimals, rows);
        } else if (to instanceof TimestampColumnVector times) {
            copyTimestamps((Vector.Timestamps) from, times, rows);
        } else if (to instanceof ListColumnVector lists) {
            copyLists((Vector.Lists) from, ((ListTypeInfo) type).getListElementTypeInfo(), lists, rows);
        } else {
            List<TypeInfo> types = ((StructTypeInfo) type).getAllStructFieldTypeInfos();
            for (int i = 0; i < types.size(); i++) {
                copy(
                        ((Vector.Structs) from).fields.get(i),
                        types.get(i),
                        ((StructColumnVector) to).fields[i],
                        rows,
                        to);
            }
        }
    }

    private static void copyNulls(Vector from, ColumnVector to, int rows, @Nullable ColumnVector parent) {
        if (!to.noNulls) {
            Arrays.fill(to.isNull, false);
        }
        to.isRepeating = false;
        to.noNulls = !from.hasNulls;
        if (from.hasNulls) {
            System.arraycopy(from.nulls, 0, to.isNull, 0, rows);
        }
        if (parent != null && !parent.noNulls) {
            to.noNulls = false;
            for (int row = 0; row < rows; row++) {
                to.isNull[row] |= parent.isNull[row];
            }
        }
    }

    /** Some of Hive's expressions read the bytes under a NULL, and all of them expect CHAR without its padding. */
    private static void copyBytes(Vector.Bytes from, boolean padded, BytesColumnVector to, int rows) {
        Arrays.fill(to.vector, 0, rows, from.data);
        System.arraycopy(from.starts, 0, to.start, 0, rows);
        System.arraycopy(from.lengths, 0, to.length, 0, rows);
        if (padded || !to.noNulls) {
            for (int row = 0; row < rows; row++) {
                if (to.isNull[row]) {
                    to.start[row] = 0;
                    to.length[row] = 0;
                } else if (padded) {
                    to.length[row] = StringExpr.rightTrimAndTruncate(
                            from.data, to.start[row], to.length[row], Integer.MAX_VALUE);
                }
            }
        }
    }

    private static void copyDecimals(Vector from, DecimalColumnVector to, int rows) {
        for (int row = 0; row < rows; row++) {
            if (to.isNull[row]) {
                to.vector[row].setFromLong(0);
            } else if (from instanceof Vector.Longs unscaled) {
                to.vector[row].setFromLongAndScale(unscaled.values[row], to.scale);
            } else {
                Cell.setDecimal(to.vector[row], ((Vector.Decimals) from).values[row]);
            }
        }
    }

    private static void copyTimestamps(Vector.Timestamps from, TimestampColumnVector to, int rows) {
        for (int row = 0; row < rows; row++) {
            to.time[row] = to.isNull[row] ? 0 : Math.floorDiv(from.micros[row], 1000);
            to.nanos[row] = to.isNull[row] ? 0 : Cell.nanosOfSecond(from, row);
        }
    }

    private static void copyLists(Vector.Lists from, TypeInfo element, ListColumnVector to, int rows) {
        int elements = 0;
        for (int row = 0; row < rows; row++) {
            int length = to.isNull[row] ? 0 : from.lengths[row];
            int start = length == 0 ? 0 : from.starts[row];
            to.offsets[row] = start;
            to.lengths[row] = length;
            elements = Math.max(elements, start + length);
        }
        to.childCount = elements;
        copy(from.elements, element, to.child, elements);
    }
}
