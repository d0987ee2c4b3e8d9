package io.kerf.spark.scan;

import io.kerf.plan.ListedFile;
import io.kerf.spark.bridge.PackedConfiguration;
import io.kerf.table.Scan;
import java.util.Objects;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/**
 * What every task of a scan needs.
 *
 * @param output each is a partition column, or else one of the scan's, or else the file's metadata
 */
record Reading(Scan scan, StructType output, StructType partitionColumns, PackedConfiguration hadoop)
        implements PartitionReaderFactory {

    @Override
    public boolean supportColumnarReads(InputPartition partition) {
        return true;
    }

    @Override
    public PartitionReader<ColumnarBatch> createColumnarReader(InputPartition partition) {
        Task task = (Task) partition;
        return new TaskReader(
                this,
                task.split().slices(),
                file -> Objects.requireNonNull(task.partitionValues().get(new ListedFile(file).folder())));
    }

    @Override
    public PartitionReader<InternalRow> createReader(InputPartition partition) {
        throw new UnsupportedOperationException("The scan is always columnar");
    }
}
