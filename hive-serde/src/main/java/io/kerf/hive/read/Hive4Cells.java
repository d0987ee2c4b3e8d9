package io.kerf.hive.read;

import static io.kerf.hive.read.Cell.nanosOfSecond;
import static io.kerf.hive.read.Cell.reusing;
import static io.kerf.hive.read.Cell.seconds;

import io.kerf.vector.Vector;
import java.time.ZoneId;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.TimestampLocalTZWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.typeinfo.TimestampLocalTZTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** Dates and timestamps in Hive 4, which counts them as Kerf does. */
final class Hive4Cells {
    private Hive4Cells() {}

    static TypeInfo localTimeZone(ZoneId zone) {
        return new TimestampLocalTZTypeInfo(zone.getId());
    }

    static Cell date(Vector.Longs days) {
        return reusing(days, new DateWritableV2(), (out, row) -> out.set((int) days.values[row]));
    }

    static Cell timestamp(Vector.Timestamps times, TypeInfo type, ZoneId zone) {
        return type instanceof TimestampLocalTZTypeInfo
                ? reusing(
                        times,
                        new TimestampLocalTZWritable(),
                        (out, row) -> out.set(new TimestampTZ(seconds(times, row), nanosOfSecond(times, row), zone)))
                : reusing(
                        times,
                        new TimestampWritableV2(),
                        (out, row) -> out.set(Timestamp.ofEpochSecond(seconds(times, row), nanosOfSecond(times, row))));
    }
}
