package io.kerf.hive.read;

import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.mapred.Reporter;

/** Makes malformed records visible: in the counter {@code Kerf.MALFORMED_RECORDS}, and in the log. */
final class Malformed {
    private final Reporter reporter;
    private long counted;
    private long announced;

    Malformed(Reporter reporter) {
        this.reporter = reporter;
    }

    void update(long total) {
        if (total > counted) {
            reporter.incrCounter("Kerf", "MALFORMED_RECORDS", total - counted);
            counted = total;
        }
    }

    /** A fetch task has no counters, but its session's console reaches the user. */
    void announce() {
        if (counted > announced) {
            SessionState.getConsole().printError("Kerf: malformed records: " + (counted - announced));
            announced = counted;
        }
    }
}
