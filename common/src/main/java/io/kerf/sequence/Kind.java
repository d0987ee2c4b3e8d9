package io.kerf.sequence;

import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The standard Writables. */
enum Kind {
    TEXT("Text"),
    BYTES("BytesWritable"),
    BOOLEAN("BooleanWritable"),
    BYTE("ByteWritable"),
    SHORT("ShortWritable"),
    INT("IntWritable"),
    VINT("VIntWritable"),
    LONG("LongWritable"),
    VLONG("VLongWritable"),
    FLOAT("FloatWritable"),
    DOUBLE("DoubleWritable"),
    NULL("NullWritable");

    private final String simpleName;

    Kind(String simpleName) {
        this.simpleName = simpleName;
    }

    static Optional<Kind> of(String className) {
        return Arrays.stream(values())
                .filter(kind -> className.equals("org.apache.hadoop.io." + kind.simpleName))
                .findFirst();
    }

    /** The types that hold every value, the closest first. */
    List<Type> types() {
        return switch (this) {
            case TEXT, NULL -> List.of(Type.STRING, Simple.BINARY);
            case BYTES -> List.of(Simple.BINARY, Type.STRING);
            case BOOLEAN -> List.of(Simple.BOOLEAN);
            case BYTE -> List.of(Simple.TINYINT, Simple.SMALLINT, Simple.INT, Simple.BIGINT);
            case SHORT -> List.of(Simple.SMALLINT, Simple.INT, Simple.BIGINT);
            case INT, VINT -> List.of(Simple.INT, Simple.BIGINT);
            case LONG, VLONG -> List.of(Simple.BIGINT);
            case FLOAT -> List.of(Simple.FLOAT, Simple.DOUBLE);
            case DOUBLE -> List.of(Simple.DOUBLE);
        };
    }

    @Override
    public String toString() {
        return simpleName;
    }
}
