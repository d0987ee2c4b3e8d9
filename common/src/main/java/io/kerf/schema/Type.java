package io.kerf.schema;

import io.kerf.KerfException;
import java.io.Serializable;
import java.util.stream.Collectors;

/** A column's type. {@code toString} gives its name in SQL. */
public sealed interface Type extends Serializable {
    Type STRING = new Text(Text.UNBOUNDED);

    /** The types without parameters. */
    enum Simple implements Type {
        /** 0 or 1 in a long. */
        BOOLEAN,
        TINYINT,
        SMALLINT,
        INT,
        BIGINT,
        FLOAT,
        DOUBLE,
        BINARY,
        /** Days from 1970-01-01, in the proleptic Gregorian calendar. */
        DATE,
        /** Nanoseconds from midnight. */
        TIME,
        /** Months. */
        INTERVAL_YEAR_MONTH,
        /** Microseconds. */
        INTERVAL_DAY_TIME
    }

    /** STRING, or VARCHAR and CHAR of at most {@code maxLength} code points. Engines pad CHAR themselves. */
    record Text(int maxLength) implements Type {
        public static final int UNBOUNDED = Integer.MAX_VALUE;

        @Override
        public String toString() {
            return maxLength == UNBOUNDED ? "STRING" : "VARCHAR(" + maxLength + ")";
        }
    }

    record Decimal(int precision, int scale) implements Type {
        public static final int MAX_PRECISION = 38;
        public static final int MAX_LONG_PRECISION = 18;

        public Decimal {
            if (precision < 1 || precision > MAX_PRECISION || scale < 0 || scale > precision) {
                throw new KerfException(
                        "DECIMAL(%d,%d) is not a type: the precision runs from 1 to 38, and the scale from 0 to it."
                                .formatted(precision, scale));
            }
        }

        /** Whether the unscaled value is held in a long. */
        public boolean fitsLong() {
            return precision <= MAX_LONG_PRECISION;
        }

        @Override
        public String toString() {
            return "DECIMAL(" + precision + "," + scale + ")";
        }
    }

    /**
     * A point in time, or with {@code wallClock} a reading of a clock in no zone (Spark's TIMESTAMP_NTZ, Hive's
     * TIMESTAMP). Without {@code nanos}, digits below the microsecond do not fit.
     */
    record Timestamp(boolean wallClock, boolean nanos) implements Type {
        public static final Timestamp INSTANT = new Timestamp(false, false);
        public static final Timestamp WALL_CLOCK = new Timestamp(true, false);

        @Override
        public String toString() {
            return wallClock && !nanos ? "TIMESTAMP_NTZ" : "TIMESTAMP";
        }
    }

    record Array(Type element) implements Type {
        @Override
        public String toString() {
            return "ARRAY<" + element + ">";
        }
    }

    record Struct(Schema fields) implements Type {
        @Override
        public String toString() {
            return fields.columns().stream()
                    .map(column -> column.quotedName() + ":" + column.type())
                    .collect(Collectors.joining(",", "STRUCT<", ">"));
        }
    }

    static boolean isNested(Type type) {
        return type instanceof Array || type instanceof Struct;
    }

    static boolean isFloating(Type type) {
        return type == Simple.FLOAT || type == Simple.DOUBLE;
    }

    /** Whether it is an integer or a DECIMAL. */
    static boolean isExact(Type type) {
        return type instanceof Decimal
                || type == Simple.TINYINT
                || type == Simple.SMALLINT
                || type == Simple.INT
                || type == Simple.BIGINT;
    }

    static boolean isNumber(Type type) {
        return isExact(type) || isFloating(type);
    }

    /** Whether it is a DECIMAL too long for a long. */
    static boolean isWide(Type type) {
        return type instanceof Decimal decimal && !decimal.fitsLong();
    }

    /** 0 for all but a DECIMAL. */
    static int scaleOf(Type type) {
        return type instanceof Decimal decimal ? decimal.scale() : 0;
    }
}
