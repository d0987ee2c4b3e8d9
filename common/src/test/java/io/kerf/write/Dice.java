package io.kerf.write;

import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeded choices, and values that lean towards what is hard to write. */
final class Dice {
    private static final List<String> PIECES = List.of(
            "a", "b", "N", "NA", "0", "-1", " ", " ", ",", ";", "|", "!", "@", "!@", "\"", "'", "\\", "\\N", "#", "\n",
            "\r", "\r\n", "\t", "\0", "\u001A", "\uFEFF", "\u0085", "é", "ä", "¥", "§", "表", "ポ", "😀", "ÿþ", "sep=",
            "{", "EN");

    /** Around changes of the clocks in Oslo and New York. */
    private static final List<Instant> CHANGES = List.of(
            Instant.parse("2026-03-29T01:00:00Z"),
            Instant.parse("2026-10-25T01:00:00Z"),
            Instant.parse("2026-03-08T07:00:00Z"),
            Instant.parse("2026-11-01T06:00:00Z"));

    private final Random random;

    Dice(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    int from(int least, int most) {
        return least + below(most - least + 1);
    }

    boolean oneIn(int count) {
        return below(count) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    String pick(String... choices) {
        return choices[below(choices.length)];
    }

    /** Sets an option one time in so many. */
    void maybe(int count, Map<String, String> options, String name, String... choices) {
        if (oneIn(count)) {
            options.put(name, pick(choices));
        }
    }

    Type scalarType() {
        int precision = from(1, oneIn(3) ? 38 : 18);
        return switch (below(8)) {
            case 0, 1, 2 -> oneIn(8) ? new Type.Text(from(1, 5)) : Type.STRING;
            case 3 -> new Type.Decimal(precision, below(precision + 1));
            case 4 ->
                pick(List.of(
                        Type.Timestamp.INSTANT,
                        Type.Timestamp.WALL_CLOCK,
                        new Type.Timestamp(true, true),
                        Simple.DATE));
            default -> pick(List.of(Simple.values()));
        };
    }

    Object value(Type type) {
        if (type instanceof Type.Text) {
            return text();
        } else if (type instanceof Type.Decimal decimal) {
            return new BigDecimal(integer(decimal.precision()), decimal.scale());
        } else if (type instanceof Type.Timestamp timestamp) {
            Instant instant = instant(timestamp.nanos());
            return timestamp.wallClock() ? LocalDateTime.ofInstant(instant, ZoneOffset.UTC) : instant;
        }
        return switch ((Simple) type) {
            case BOOLEAN -> oneIn(2);
            case TINYINT -> bits(8);
            case SMALLINT -> bits(16);
            case INT -> bits(32);
            case BIGINT -> bits(64);
            case FLOAT -> oneIn(3) ? Float.intBitsToFloat(random.nextInt()) : (float) floating();
            case DOUBLE -> oneIn(3) ? Double.longBitsToDouble(random.nextLong()) : floating();
            case BINARY -> binary();
            case DATE -> LocalDate.ofInstant(instant(false), ZoneOffset.UTC);
            case TIME -> LocalTime.ofInstant(instant(false), ZoneOffset.UTC);
            case INTERVAL_YEAR_MONTH -> Period.ofMonths((int) bits(32)).normalized();
            case INTERVAL_DAY_TIME -> Duration.ofNanos(1000).multipliedBy(bits(64));
        };
    }

    /** Of up to this many digits. */
    BigInteger integer(int digits) {
        BigInteger limit = BigInteger.TEN.pow(from(1, digits));
        BigInteger magnitude = oneIn(8) ? limit.subtract(BigInteger.ONE) : new BigInteger(130, random).mod(limit);
        magnitude = oneIn(4) ? magnitude.subtract(magnitude.mod(BigInteger.TEN.pow(below(digits + 1)))) : magnitude;
        return oneIn(3) ? magnitude.negate() : magnitude;
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int count = below(oneIn(8) ? 14 : 4); count > 0; count--) {
            text.append(oneIn(2) ? pick(PIECES) : pick("x", "y", "7"));
        }
        return text.toString();
    }

    private byte[] binary() {
        byte[] bytes = new byte[below(5)];
        random.nextBytes(bytes);
        return bytes;
    }

    private long bits(int count) {
        long extreme = oneIn(2) ? Long.MIN_VALUE : Long.MAX_VALUE;
        return oneIn(10) ? extreme >> (64 - count) : random.nextLong() >> (64 - from(1, count));
    }

    private double floating() {
        return oneIn(4)
                ? pick(List.of(0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1e7, 1e-7, 1e21))
                : bits(24) / pick(List.of(1.0, 4.0, 100.0));
    }

    private Instant instant(boolean nanos) {
        long second = switch (below(8)) {
            case 0 -> bits(40);
            case 1, 2 -> pick(CHANGES).getEpochSecond() + 1800L * from(-12, 12);
            default -> bits(33) * 7 % 4_000_000_000L + 1_000_000_000L;
        };
        second -= Math.floorMod(second, pick(List.of(1, 1, 60, 86_400)));
        int step = pick(List.of(1_000_000_000, 1_000_000_000, 1_000_000, 1000, nanos ? 1 : 1000));
        return Instant.ofEpochSecond(second, (long) below(1_000_000_000 / step) * step);
    }
}
