package io.kerf.hive.read;

import static io.kerf.hive.read.Cell.nanosOfSecond;
import static io.kerf.hive.read.Cell.reusing;
import static io.kerf.hive.read.Cell.seconds;

import io.kerf.vector.Vector;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;

/** Dates and timestamps in Hive 2.3, which counts them in the Julian calendar before 1582, and in the JVM's zone. */
@SuppressWarnings("deprecation")
final class Hive2Cells {
    private Hive2Cells() {}

    static Cell date(Vector.Longs days) {
        return reusing(
                days, new DateWritable(), (out, row) -> out.set(Date.valueOf(LocalDate.ofEpochDay(days.values[row]))));
    }

    static Cell timestamp(Vector.Timestamps times) {
        return reusing(
                times,
                new TimestampWritable(),
                (out, row) -> out.set(Timestamp.valueOf(
                        LocalDateTime.ofEpochSecond(seconds(times, row), nanosOfSecond(times, row), ZoneOffset.UTC))));
    }
}
