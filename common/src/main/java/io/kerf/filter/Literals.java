package io.kerf.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.vector.Vector;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A filter's literals, sorted and in the form of a column's vector. */
interface Literals {
    /** A comparison that cannot be trusted to agree with the engine's, such as one with NaN. */
    int UNSURE = 2;

    /** -1, 0 or 1 as the row's value is below, at or above the literal; or UNSURE. */
    int compare(int row, int literal);

    /** Empty unless every literal is exactly a value of the column's type. */
    static Optional<Literals> of(List<Object> literals, Type type, Vector vector) {
        try {
            return Optional.of(convert(literals, type, vector));
        } catch (ClassCastException | ArithmeticException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static Literals convert(List<Object> literals, Type type, Vector vector) {
        if (vector instanceof Vector.Longs longs) {
            long[] sorted = literals.stream()
                    .mapToLong(literal -> toLong(literal, type))
                    .sorted()
                    .toArray();
            return (row, literal) -> Long.compare(longs.values[row], sorted[literal]);
        } else if (vector instanceof Vector.Timestamps times) {
            long[] sorted = literals.stream()
                    .mapToLong(literal -> toLong(literal, type))
                    .sorted()
                    .toArray();
            return (row, literal) -> times.nanos[row] != 0 ? UNSURE : Long.compare(times.micros[row], sorted[literal]);
        } else if (vector instanceof Vector.Decimals decimals) {
            List<BigDecimal> sorted =
                    literals.stream().map(Literals::exact).sorted().toList();
            return (row, literal) -> decimals.values[row].compareTo(sorted.get(literal));
        } else if (vector instanceof Vector.Doubles doubles) {
            double[] sorted = literals.stream()
                    .mapToDouble(literal -> type == Simple.FLOAT ? (double) (Float) literal : (double) (Double) literal)
                    .sorted()
                    .toArray();
            return (row, literal) -> {
                double value = doubles.values[row];
                // Engines differ on NaN and on the sign of zero.
                return value < sorted[literal]
                        ? -1
                        : value > sorted[literal] ? 1 : value == sorted[literal] && value != 0 ? 0 : UNSURE;
            };
        } else if (!type.equals(Type.STRING)) {
            throw new ClassCastException("an engine may pad a " + type + " before it compares");
        }
        Vector.Bytes texts = (Vector.Bytes) vector;
        byte[][] sorted = literals.stream()
                .map(literal -> ((String) literal).getBytes(UTF_8))
                .sorted(Arrays::compareUnsigned)
                .toArray(byte[][]::new);
        return (row, literal) -> Integer.signum(Arrays.compareUnsigned(
                texts.data,
                texts.starts[row],
                texts.starts[row] + texts.lengths[row],
                sorted[literal],
                0,
                sorted[literal].length));
    }

    private static long toLong(Object literal, Type type) {
        if (type instanceof Type.Decimal decimal) {
            return exact(literal).movePointRight(decimal.scale()).longValueExact();
        } else if (type instanceof Type.Timestamp timestamp) {
            Instant instant =
                    timestamp.wallClock() ? ((LocalDateTime) literal).toInstant(ZoneOffset.UTC) : (Instant) literal;
            if (!instant.truncatedTo(ChronoUnit.MICROS).equals(instant)) {
                throw new ArithmeticException("below the microsecond");
            }
            return Math.addExact(Math.multiplyExact(instant.getEpochSecond(), 1_000_000), instant.getNano() / 1000);
        }
        return switch ((Simple) type) {
            case BOOLEAN -> (Boolean) literal ? 1 : 0;
            case DATE -> ((LocalDate) literal).toEpochDay();
            case TINYINT, SMALLINT, INT, BIGINT -> exact(literal).longValueExact();
            default -> throw new ClassCastException("no literal is a " + type);
        };
    }

    private static BigDecimal exact(Object literal) {
        if (literal instanceof Double || literal instanceof Float) {
            throw new ClassCastException("an engine compares these inexactly");
        }
        return new BigDecimal(((Number) literal).toString());
    }
}
