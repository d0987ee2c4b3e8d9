package io.kerf.decode;

import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.vector.Vector;
import java.time.ZoneId;
import java.util.function.Supplier;

/** Decodes one column of one reader, batch after batch. */
public interface Decoder {
    /** Fills a vector that has been reset. The fields may be changed. */
    void decode(Fields fields, Vector out, Rejects rejects);

    /** Takes the values that are malformed, and makes them NULL or fails. */
    interface Rejects {
        /** The reason is asked for at once or never. */
        void reject(int row, Supplier<String> reason);
    }

    /**
     * The decoder of text into a scalar type.
     *
     * @param options as the column sees them
     */
    static Decoder ofText(Type type, Options options, ZoneId sessionZone) {
        if (type instanceof Type.Text || type == Simple.BINARY) {
            return new StringDecoder(type, options);
        } else if (type instanceof Type.Decimal decimal) {
            return decimal.fitsLong() ? new FixedPointDecoder(type, options) : new WideDecimalDecoder(decimal, options);
        } else if (type instanceof Type.Timestamp timestamp) {
            return new TimestampDecoder(timestamp, options, sessionZone);
        }
        return switch ((Simple) type) {
            case TINYINT, SMALLINT, INT, BIGINT -> new FixedPointDecoder(type, options);
            case FLOAT, DOUBLE -> new FloatDecoder(type, options);
            case DATE -> new DateDecoder(options);
            case BOOLEAN -> new BooleanDecoder(options);
            default -> new SpanDecoder((Simple) type, options);
        };
    }
}
