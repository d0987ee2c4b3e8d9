package io.kerf.decode;

import io.kerf.cut.Faults;
import io.kerf.cut.Fields;
import io.kerf.cut.Rows;
import io.kerf.cut.Source;
import io.kerf.frame.Window;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.vector.Vector;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Fills one column's vector from its source, through any arrays and structs. */
public final class ColumnReader {
    private final Vector vector;
    private final Consumer<Rows> filler;
    private int version = -1;

    private ColumnReader(Vector vector, Consumer<Rows> filler) {
        this.vector = vector;
        this.filler = filler;
    }

    /** What the readers of one task share. */
    public record Context(Options options, ZoneId sessionZone, Window window, Faults faults) {}

    /** A reader of values that come from no field. */
    public static ColumnReader filling(Vector vector, Consumer<Rows> filler) {
        return new ColumnReader(vector, filler);
    }

    /** A reader of the source as a type, which may leave out fields of its structs. */
    public static ColumnReader of(String path, Type type, Source source, Context context) {
        return of(path, type, source, context, record -> "");
    }

    private static ColumnReader of(String path, Type type, Source source, Context context, IntFunction<String> origin) {
        if (type instanceof Type.Struct struct) {
            Source.Group group = (Source.Group) source;
            List<ColumnReader> fields = struct.fields().columns().stream()
                    .map(field -> of(
                            path + "." + field.name(),
                            field.type(),
                            group.field(field.name()),
                            context,
                            record -> origin.apply(record) + group.origin(record)))
                    .toList();
            Vector.Structs out =
                    new Vector.Structs(fields.stream().map(ColumnReader::vector).toList());
            return new ColumnReader(out, rows -> {
                Rows inner = group.open(rows, out);
                fields.forEach(field -> field.fill(inner));
            });
        } else if (type instanceof Type.Array array) {
            Source.Repeated repeated = (Source.Repeated) source;
            ColumnReader elements = of(path, array.element(), repeated.element(), context, origin);
            Vector.Lists out = new Vector.Lists(elements.vector);
            return new ColumnReader(out, rows -> elements.fill(repeated.open(rows, out)));
        }
        return scalar(path, type, (Source.Scalar) source, context, origin);
    }

    @SuppressWarnings("ReferenceEquality") // Bounds point into the window only if the array is the very same.
    private static ColumnReader scalar(
            String path, Type type, Source.Scalar source, Context context, IntFunction<String> origin) {
        Decoder decoder = StoredDecoder.of(
                source.storage(), type, context.options.forColumn(path, source.options()), context.sessionZone);
        Vector out = Vector.of(type);
        Fields fields = new Fields();
        return new ColumnReader(out, rows -> {
            source.cut(rows, fields);
            decoder.decode(fields, out, (row, reason) -> {
                out.setNull(row);
                if (source.forgives(rows.ids[row])) {
                    return;
                }
                boolean inPlace = fields.bytes == context.window.bytes;
                context.faults.report(
                        rows.records[row],
                        path,
                        inPlace ? fields.starts[row] : -1,
                        inPlace ? fields.ends[row] : -1,
                        () -> reason.get() + origin.apply(rows.records[row]));
            });
        });
    }

    public Vector vector() {
        return vector;
    }

    /** Decodes the rows, unless they are the very ones that it decoded last. */
    public void read(Rows rows) {
        if (version != rows.version()) {
            fill(rows);
            version = rows.version();
        }
    }

    private void fill(Rows rows) {
        vector.reset(rows.count);
        filler.accept(rows);
    }
}
