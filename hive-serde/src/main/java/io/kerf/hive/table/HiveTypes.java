package io.kerf.hive.table;

import io.kerf.KerfException;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** Translates between Hive's types and Kerf's. It goes by name, since Hive's enum of types differs by version. */
public final class HiveTypes {
    public static final Type TIMESTAMP = new Type.Timestamp(true, true);
    public static final Type LOCAL_TIME_ZONE = new Type.Timestamp(false, true);

    private HiveTypes() {}

    public static Schema schema(List<String> names, List<TypeInfo> types) {
        return new Schema(IntStream.range(0, names.size())
                .mapToObj(i -> new Column(names.get(i), type(names.get(i), types.get(i))))
                .toList());
    }

    private static Type type(String column, TypeInfo type) {
        if (type instanceof ListTypeInfo list) {
            return new Type.Array(type(column, list.getListElementTypeInfo()));
        } else if (type instanceof StructTypeInfo struct) {
            return new Type.Struct(schema(struct.getAllStructFieldNames(), struct.getAllStructFieldTypeInfos()));
        }
        String name = type.getTypeName();
        if (!(type instanceof PrimitiveTypeInfo) || name.equals("void")) {
            throw new KerfException("Column " + column + " cannot be a " + name.toUpperCase(Locale.ROOT)
                    + ". Kerf reads scalars, arrays and structs.");
        } else if (name.startsWith("timestamp")) {
            return name.equals("timestamp") ? TIMESTAMP : LOCAL_TIME_ZONE;
        }
        return Schema.parseType(name);
    }

    /** The type of a column that Kerf supplies. */
    public static TypeInfo typeInfo(Column column) {
        Type type = column.type();
        if (type instanceof Type.Array array) {
            return TypeInfoFactory.getListTypeInfo(typeInfo(new Column(column.name(), array.element())));
        } else if (type instanceof Type.Struct struct) {
            return TypeInfoFactory.getStructTypeInfo(
                    names(struct.fields()),
                    struct.fields().columns().stream().map(HiveTypes::typeInfo).toList());
        } else if (type instanceof Type.Timestamp) {
            return TypeInfoFactory.timestampTypeInfo;
        } else if (type == Type.Simple.TIME
                || type == Type.Simple.INTERVAL_YEAR_MONTH
                || type == Type.Simple.INTERVAL_DAY_TIME) {
            throw new KerfException("Column " + column.name() + " is a " + type
                    + ", which a Hive table cannot hold. Declare the columns, with STRING for this one.");
        }
        return TypeInfoFactory.getPrimitiveTypeInfo(type.toString().toLowerCase(Locale.ROOT));
    }

    static List<String> names(Schema schema) {
        return schema.names().stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toList();
    }
}
