package io.kerf.spark.scan;

import io.kerf.plan.ListedFile;
import io.kerf.plan.Slice;
import io.kerf.plan.Split;
import io.kerf.spark.bridge.PackedConfiguration;
import io.kerf.spark.bridge.Request;
import io.kerf.table.Planner;
import io.kerf.table.Scan;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.types.StructType;

/** Plans the tasks of a scan over the partitions that are left. Spark reuses the result of an equal batch. */
record KerfBatch(KerfTable table, Scan scan, StructType output, Partitions partitions) implements Batch {
    @Override
    public InputPartition[] planInputPartitions() {
        scan.check();
        Request request = table.request();
        boolean needsValues = Arrays.stream(output.fieldNames()).anyMatch(partitions::isColumn);
        return Planner.splits(scan.table(), partitions.files(), request.sizing(), request.hadoop()).stream()
                .map(split -> new Task(split, needsValues ? valuesOf(split) : Map.of()))
                .toArray(InputPartition[]::new);
    }

    private Map<String, InternalRow> valuesOf(Split split) {
        Map<String, InternalRow> values = new HashMap<>();
        for (Slice slice : split.slices()) {
            values.computeIfAbsent(new ListedFile(slice.file()).folder(), partitions.values()::get);
        }
        return values;
    }

    @Override
    public PartitionReaderFactory createReaderFactory() {
        return new Reading(
                scan,
                output,
                partitions.columns(),
                new PackedConfiguration(table.request().hadoop()));
    }

    /** Leaves out the files, which may be a million. */
    @Override
    public int hashCode() {
        return Objects.hash(table, output);
    }
}
