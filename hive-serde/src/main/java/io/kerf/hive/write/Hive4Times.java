package io.kerf.hive.write;

import java.time.Instant;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;

/** Reads the classes of dates and timestamps that only Hive 4 has. */
final class Hive4Times {
    private Hive4Times() {}

    static int days(Object writable) {
        return ((DateWritableV2) writable).getDays();
    }

    /** A wall clock counts as UTC. */
    static Instant instant(Object value) {
        return value instanceof Timestamp time
                ? Instant.ofEpochSecond(time.toEpochSecond(), time.getNanos())
                : ((TimestampTZ) value).toInstant();
    }
}
