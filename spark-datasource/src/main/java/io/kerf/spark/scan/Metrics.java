package io.kerf.spark.scan;

import io.kerf.table.BatchReader;
import java.util.Arrays;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.sql.connector.metric.CustomMetric;
import org.apache.spark.sql.connector.metric.CustomSumMetric;
import org.apache.spark.sql.connector.metric.CustomTaskMetric;

/** What a task tells Spark's UI about its reader. */
public final class Metrics {
    static final String MALFORMED = "number of malformed records";

    private final BatchReader reader;
    private final long threadBytesAtStart = threadBytes();
    private long bytesReported;
    private CustomTaskMetric[] earlier = {};

    Metrics(BatchReader reader) {
        this.reader = reader;
    }

    static CustomMetric[] declared() {
        return new CustomMetric[] {new Files(), new Bytes(), new Malformed()};
    }

    /** Counts on from an earlier reader of the same task, as after {@code coalesce}. */
    void startFrom(CustomTaskMetric[] values) {
        earlier = values;
    }

    CustomTaskMetric[] values() {
        return new CustomTaskMetric[] {
            value(Files.NAME, reader.filesRead()),
            value(Bytes.NAME, reader.bytesRead()),
            value(Malformed.NAME, reader.malformedRecords())
        };
    }

    /**
     * Spark takes a task's input size from what Hadoop counted on the task's thread, and overwrites any other figure.
     * This adds what Hadoop did not see there: files that were read ahead, or read without it.
     */
    @SuppressWarnings("deprecation") // These are the statistics that Spark reads.
    void reportInputSize() {
        long read = reader.bytesRead();
        if (read > bytesReported) {
            bytesReported = read;
            long unseen = read - (threadBytes() - threadBytesAtStart);
            if (unseen > 0) {
                FileSystem.getStatistics("kerf", FileSystem.class).incrementBytesRead(unseen);
            }
        }
    }

    @SuppressWarnings("deprecation")
    private static long threadBytes() {
        long bytes = 0;
        for (FileSystem.Statistics statistics : FileSystem.getAllStatistics()) {
            bytes += statistics.getThreadStatistics().getBytesRead();
        }
        return bytes;
    }

    private Value value(String name, long own) {
        return new Value(
                name,
                own
                        + Arrays.stream(earlier)
                                .filter(metric -> metric.name().equals(name))
                                .mapToLong(CustomTaskMetric::value)
                                .sum());
    }

    private record Value(String name, long value) implements CustomTaskMetric {}

    /** The UI makes each metric again from its class, so each needs a public one. */
    abstract static class Sum extends CustomSumMetric {
        private final String name;
        private final String description;

        Sum(String name, String description) {
            this.name = name;
            this.description = description;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public String description() {
            return description;
        }
    }

    public static final class Files extends Sum {
        private static final String NAME = "filesRead";

        public Files() {
            super(NAME, "number of files read");
        }
    }

    public static final class Bytes extends Sum {
        private static final String NAME = "bytesRead";

        public Bytes() {
            super(NAME, "number of bytes read");
        }
    }

    public static final class Malformed extends Sum {
        private static final String NAME = "malformedRecords";

        public Malformed() {
            super(NAME, MALFORMED);
        }
    }
}
