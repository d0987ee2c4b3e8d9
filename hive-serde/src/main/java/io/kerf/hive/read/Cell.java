package io.kerf.hive.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.hive.table.Versions;
import io.kerf.vector.Vector;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.io.ByteWritable;
import org.apache.hadoop.hive.serde2.io.DoubleWritable;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.io.ShortWritable;
import org.apache.hadoop.hive.serde2.typeinfo.CharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.VarcharTypeInfo;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Reads a vector's values into one reused object, of the class that Hive's writable inspector expects. */
final class Cell {
    private final Vector vector;
    private final Object target;
    private final Setter<Object> setter;

    /** Sets a reused object to the value at a row that is not NULL. */
    @FunctionalInterface
    interface Setter<T> {
        void set(T target, int row);
    }

    /** Most of Hive's string functions start with toString, which Text does through a slow, general decoder. */
    private static final class Utf8 extends Text {
        @Override
        public String toString() {
            return new String(getBytes(), 0, getLength(), UTF_8);
        }
    }

    private Cell(Vector vector, Object target, Setter<Object> setter) {
        this.vector = vector;
        this.target = target;
        this.setter = setter;
    }

    @Nullable
    Object get(int row) {
        if (vector.nulls[row]) {
            return null;
        }
        setter.set(target, row);
        return target;
    }

    static Cell of(Vector vector, TypeInfo type, ZoneId zone) {
        if (vector instanceof Vector.Longs longs) {
            return ofLongs(longs, type);
        } else if (vector instanceof Vector.Bytes bytes) {
            return ofBytes(bytes, type);
        } else if (vector instanceof Vector.Doubles doubles) {
            return type.getTypeName().equals("float")
                    ? reusing(vector, new FloatWritable(), (out, row) -> out.set((float) doubles.values[row]))
                    : reusing(vector, new DoubleWritable(), (out, row) -> out.set(doubles.values[row]));
        } else if (vector instanceof Vector.Decimals decimals) {
            return reusing(vector, new HiveDecimalWritable(), (out, row) -> setDecimal(out, decimals.values[row]));
        } else if (vector instanceof Vector.Timestamps times) {
            return Versions.HIVE_4 ? Hive4Cells.timestamp(times, type, zone) : Hive2Cells.timestamp(times);
        } else if (vector instanceof Vector.Lists lists) {
            return ofLists(lists, ((ListTypeInfo) type).getListElementTypeInfo(), zone);
        }
        return ofStructs((Vector.Structs) vector, ((StructTypeInfo) type).getAllStructFieldTypeInfos(), zone);
    }

    /** By way of its bytes, which takes half the time of Hive's own conversion. */
    static void setDecimal(HiveDecimalWritable out, BigDecimal value) {
        out.setFromBigIntegerBytesAndScale(value.unscaledValue().toByteArray(), value.scale());
    }

    @SuppressWarnings("unchecked") // The setter only ever gets this target.
    static <T> Cell reusing(Vector vector, T target, Setter<T> setter) {
        return new Cell(vector, target, (Setter<Object>) setter);
    }

    private static Cell ofLongs(Vector.Longs longs, TypeInfo type) {
        if (type instanceof DecimalTypeInfo decimal) {
            int scale = decimal.scale();
            return reusing(
                    longs, new HiveDecimalWritable(), (out, row) -> out.setFromLongAndScale(longs.values[row], scale));
        }
        return switch (type.getTypeName()) {
            case "boolean" -> reusing(longs, new BooleanWritable(), (out, row) -> out.set(longs.values[row] != 0));
            case "tinyint" -> reusing(longs, new ByteWritable(), (out, row) -> out.set((byte) longs.values[row]));
            case "smallint" -> reusing(longs, new ShortWritable(), (out, row) -> out.set((short) longs.values[row]));
            case "int" -> reusing(longs, new IntWritable(), (out, row) -> out.set((int) longs.values[row]));
            case "bigint" -> reusing(longs, new LongWritable(), (out, row) -> out.set(longs.values[row]));
            case "date" -> Versions.HIVE_4 ? Hive4Cells.date(longs) : Hive2Cells.date(longs);
            default -> throw new IllegalArgumentException(type.getTypeName());
        };
    }

    private static Cell ofBytes(Vector.Bytes bytes, TypeInfo type) {
        // These two cache their length in characters, which only setting a String clears.
        if (type instanceof CharTypeInfo fixed) {
            return reusing(bytes, new HiveCharWritable(), (out, row) -> out.set(string(bytes, row), fixed.getLength()));
        } else if (type instanceof VarcharTypeInfo) {
            return reusing(bytes, new HiveVarcharWritable(), (out, row) -> out.set(string(bytes, row)));
        }
        return type.getTypeName().equals("binary")
                ? reusing(
                        bytes,
                        new BytesWritable(),
                        (out, row) -> out.set(bytes.data, bytes.starts[row], bytes.lengths[row]))
                : reusing(bytes, new Utf8(), (out, row) -> out.set(bytes.data, bytes.starts[row], bytes.lengths[row]));
    }

    private static String string(Vector.Bytes bytes, int row) {
        return new String(bytes.data, bytes.starts[row], bytes.lengths[row], UTF_8);
    }

    /** All the elements are in use at once, so each position has a cell of its own. */
    private static Cell ofLists(Vector.Lists lists, TypeInfo element, ZoneId zone) {
        List<Cell> positions = new ArrayList<>();
        return reusing(lists, new ArrayList<@Nullable Object>(), (out, row) -> {
            out.clear();
            for (int i = 0; i < lists.lengths[row]; i++) {
                if (i == positions.size()) {
                    positions.add(of(lists.elements, element, zone));
                }
                out.add(positions.get(i).get(lists.starts[row] + i));
            }
        });
    }

    private static Cell ofStructs(Vector.Structs structs, List<TypeInfo> types, ZoneId zone) {
        List<Cell> fields = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            fields.add(of(structs.fields.get(i), types.get(i), zone));
        }
        return reusing(structs, new ArrayList<@Nullable Object>(), (out, row) -> {
            out.clear();
            for (Cell field : fields) {
                out.add(field.get(row));
            }
        });
    }

    static long seconds(Vector.Timestamps times, int row) {
        return Math.floorDiv(times.micros[row], 1_000_000);
    }

    static int nanosOfSecond(Vector.Timestamps times, int row) {
        return Math.floorMod(times.micros[row], 1_000_000) * 1000 + times.nanos[row];
    }
}
