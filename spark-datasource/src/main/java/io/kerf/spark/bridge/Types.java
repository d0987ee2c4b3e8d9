package io.kerf.spark.bridge;

import io.kerf.KerfException;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import java.util.Arrays;
import java.util.Map;
import org.apache.spark.sql.catalyst.util.CharVarcharUtils;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.VarcharType;
import org.apache.spark.sql.types.YearMonthIntervalType;

/** Spark's types and Kerf's. */
public final class Types {
    private static final Map<DataType, Type> PLAIN = Map.ofEntries(
            Map.entry(DataTypes.BooleanType, Simple.BOOLEAN),
            Map.entry(DataTypes.ByteType, Simple.TINYINT),
            Map.entry(DataTypes.ShortType, Simple.SMALLINT),
            Map.entry(DataTypes.IntegerType, Simple.INT),
            Map.entry(DataTypes.LongType, Simple.BIGINT),
            Map.entry(DataTypes.FloatType, Simple.FLOAT),
            Map.entry(DataTypes.DoubleType, Simple.DOUBLE),
            Map.entry(DataTypes.BinaryType, Simple.BINARY),
            Map.entry(DataTypes.DateType, Simple.DATE),
            Map.entry(DataTypes.TimestampType, Type.Timestamp.INSTANT),
            Map.entry(DataTypes.TimestampNTZType, Type.Timestamp.WALL_CLOCK),
            Map.entry(DataTypes.createYearMonthIntervalType(), Simple.INTERVAL_YEAR_MONTH),
            Map.entry(DataTypes.createDayTimeIntervalType(), Simple.INTERVAL_DAY_TIME));

    private Types() {}

    /** Spark hands CHAR and VARCHAR over as strings, with the declared type in the field's metadata. */
    public static Schema toKerf(StructType struct) {
        return fields(CharVarcharUtils.getRawSchema(struct), "");
    }

    public static StructType toSpark(Schema schema) {
        return CharVarcharUtils.replaceCharVarcharWithStringInSchema(struct(schema));
    }

    /** The columns and nested fields of a table that a query wants, in the query's order and with the table's types. */
    public static Schema select(Schema table, StructType wanted) {
        return new Schema(Arrays.stream(wanted.fields())
                .map(field -> {
                    Column column = table.column(table.indexOf(field.name()));
                    return new Column(column.name(), select(column.type(), field.dataType()));
                })
                .toList());
    }

    private static Type select(Type type, DataType wanted) {
        if (type instanceof Type.Struct struct) {
            return new Type.Struct(select(struct.fields(), (StructType) wanted));
        } else if (type instanceof Type.Array array) {
            return new Type.Array(select(array.element(), ((ArrayType) wanted).elementType()));
        }
        return type;
    }

    private static Schema fields(StructType struct, String prefix) {
        return new Schema(Arrays.stream(struct.fields())
                .map(field -> new Column(field.name(), toKerf(field.dataType(), prefix + field.name())))
                .toList());
    }

    private static Type toKerf(DataType type, String column) {
        if (type instanceof VarcharType varchar) {
            return new Type.Text(varchar.length());
        } else if (type instanceof CharType fixed) {
            return new Type.Text(fixed.length());
        } else if (type instanceof StringType) {
            return Type.STRING;
        } else if (type instanceof DecimalType decimal) {
            return new Type.Decimal(decimal.precision(), decimal.scale());
        } else if (type instanceof YearMonthIntervalType) {
            return Simple.INTERVAL_YEAR_MONTH;
        } else if (type instanceof DayTimeIntervalType) {
            return Simple.INTERVAL_DAY_TIME;
        } else if (type instanceof ArrayType array) {
            return new Type.Array(toKerf(array.elementType(), column));
        } else if (type instanceof StructType struct) {
            return new Type.Struct(fields(struct, column + "."));
        } else if (type.typeName().startsWith("time(")) {
            // Spark 3.5 has no class for it.
            return Simple.TIME;
        }
        Type plain = PLAIN.get(type);
        if (plain == null) {
            throw new KerfException("Column " + column + " is a " + type.sql()
                    + ", which Kerf neither reads nor writes. Declare it as a STRING, or cast it to one.");
        }
        return plain;
    }

    private static StructType struct(Schema schema) {
        return new StructType(schema.columns().stream()
                .map(column -> DataTypes.createStructField(column.name(), toSpark(column.type()), true))
                .toArray(StructField[]::new));
    }

    private static DataType toSpark(Type type) {
        if (type instanceof Type.Text text) {
            return type.equals(Type.STRING) ? DataTypes.StringType : DataType.fromDDL(text.toString());
        } else if (type instanceof Type.Decimal decimal) {
            return DataTypes.createDecimalType(decimal.precision(), decimal.scale());
        } else if (type instanceof Type.Array array) {
            return DataTypes.createArrayType(toSpark(array.element()));
        } else if (type instanceof Type.Struct struct) {
            return struct(struct.fields());
        }
        return PLAIN.entrySet().stream()
                .filter(pair -> pair.getValue().equals(type))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> DataType.fromDDL(type.toString()));
    }
}
