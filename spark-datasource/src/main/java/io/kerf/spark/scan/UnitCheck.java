package io.kerf.spark.scan;

import io.kerf.KerfException;
import io.kerf.vector.Vector;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.YearMonthIntervalType;

/**
 * Kerf's times and intervals have every digit, but Spark has coarser types too, such as TIME(0) and INTERVAL DAY. It
 * would show a finer value in one of those cut short.
 */
record UnitCheck(StructField column, Vector.Longs vector, long unit) {
    /** By the last field of an interval: DAY, HOUR or MINUTE. */
    private static final TimeUnit[] LAST_FIELDS = {TimeUnit.DAYS, TimeUnit.HOURS, TimeUnit.MINUTES};

    static Optional<UnitCheck> of(StructField column, Vector vector) {
        long unit = unit(column.dataType());
        return unit > 1 ? Optional.of(new UnitCheck(column, (Vector.Longs) vector, unit)) : Optional.empty();
    }

    private static long unit(DataType type) {
        if (type instanceof YearMonthIntervalType interval && interval.endField() == YearMonthIntervalType.YEAR()) {
            return 12;
        } else if (type instanceof DayTimeIntervalType interval && interval.endField() < LAST_FIELDS.length) {
            return LAST_FIELDS[interval.endField()].toMicros(1);
        } else if (type.typeName().startsWith("time(")) {
            return (long) Math.pow(10, 9 - Character.digit(type.typeName().charAt("time(".length()), 10));
        }
        return 1;
    }

    void check(int rows, String file) {
        for (int row = 0; row < rows; row++) {
            if (!vector.nulls[row] && vector.values[row] % unit != 0) {
                throw KerfException.reading(
                        file,
                        "column " + column.name() + " has a value that is finer than "
                                + column.dataType().sql() + ". Declare it with a finer unit, or as a STRING.");
            }
        }
    }
}
