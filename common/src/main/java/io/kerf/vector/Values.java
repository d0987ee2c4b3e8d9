package io.kerf.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one value as an object, for paths where speed does not matter. */
public final class Values {
    private Values() {}

    /**
     * A Boolean, Long, Float, Double, BigDecimal, String, byte[] or java.time value; a List for an array or a struct.
     */
    public static @Nullable Object get(Vector vector, Type type, int row) {
        if (vector.nulls[row]) {
            return null;
        } else if (vector instanceof Vector.Longs longs) {
            return ofLong(longs.values[row], type);
        } else if (vector instanceof Vector.Doubles doubles) {
            return type == Simple.FLOAT ? (Object) (float) doubles.values[row] : (Object) doubles.values[row];
        } else if (vector instanceof Vector.Decimals decimals) {
            return decimals.values[row];
        } else if (vector instanceof Vector.Timestamps times) {
            Instant instant =
                    Instant.EPOCH.plus(times.micros[row], ChronoUnit.MICROS).plusNanos(times.nanos[row]);
            return ((Type.Timestamp) type).wallClock() ? LocalDateTime.ofInstant(instant, ZoneOffset.UTC) : instant;
        } else if (vector instanceof Vector.Bytes bytes) {
            int start = bytes.starts[row];
            return type == Simple.BINARY
                    ? Arrays.copyOfRange(bytes.data, start, start + bytes.lengths[row])
                    : new String(bytes.data, start, bytes.lengths[row], UTF_8);
        }
        List<@Nullable Object> items = new ArrayList<>();
        if (vector instanceof Vector.Lists lists) {
            for (int i = 0; i < lists.lengths[row]; i++) {
                items.add(get(lists.elements, ((Type.Array) type).element(), lists.starts[row] + i));
            }
        } else {
            List<Vector> fields = ((Vector.Structs) vector).fields;
            for (int i = 0; i < fields.size(); i++) {
                items.add(get(
                        fields.get(i), ((Type.Struct) type).fields().column(i).type(), row));
            }
        }
        return items;
    }

    private static Object ofLong(long value, Type type) {
        if (type instanceof Type.Decimal decimal) {
            return BigDecimal.valueOf(value, decimal.scale());
        }
        return switch ((Simple) type) {
            case BOOLEAN -> value != 0;
            case DATE -> LocalDate.ofEpochDay(value);
            case TIME -> LocalTime.ofNanoOfDay(value);
            case INTERVAL_YEAR_MONTH -> Period.ofMonths((int) value).normalized();
            case INTERVAL_DAY_TIME -> Duration.of(value, ChronoUnit.MICROS);
            default -> value;
        };
    }
}
