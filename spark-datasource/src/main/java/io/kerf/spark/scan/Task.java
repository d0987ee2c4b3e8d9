package io.kerf.spark.scan;

import io.kerf.plan.Split;
import java.util.Map;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.InputPartition;

/**
 * One split, which may span partitions.
 *
 * @param partitionValues by the folder of a file; empty if the query reads no partition column
 */
record Task(Split split, Map<String, InternalRow> partitionValues) implements InputPartition {
    @Override
    public String[] preferredLocations() {
        return split.hosts().toArray(String[]::new);
    }
}
