package io.kerf.spark.scan;

import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.table.BatchReader;
import io.kerf.vector.Vector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.InputFileBlockHolder;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.metric.CustomTaskMetric;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads slices as Spark's batches. The batch and its columns are the same objects each time. */
final class TaskReader implements PartitionReader<ColumnarBatch> {
    private static final Logger LOG = LoggerFactory.getLogger(TaskReader.class);

    private final BatchReader reader;
    private final Metrics metrics;
    private final BaseVector[] columns;
    private final List<UnitCheck> checks = new ArrayList<>();
    private final ColumnarBatch batch;
    private final List<Slice> slices;
    private @Nullable Slice current;

    TaskReader(Reading reading, List<Slice> slices, Function<SourceFile, InternalRow> partitionValues) {
        this.slices = slices;
        reader = reading.scan().open(slices, reading.hadoop().get());
        // Spark looks for a cancellation between batches, but a filter can put a whole split between two of them.
        reader.onProgress(TaskContext.get()::killTaskIfInterrupted);
        metrics = new Metrics(reader);
        columns = Arrays.stream(reading.output().fields())
                .map(field -> column(field, reading, partitionValues))
                .toArray(BaseVector[]::new);
        batch = new ColumnarBatch(columns);
    }

    private BaseVector column(StructField field, Reading reading, Function<SourceFile, InternalRow> partitionValues) {
        int inPartition = List.of(reading.partitionColumns().fieldNames()).indexOf(field.name());
        int inScan = reading.scan().columns().indexOf(field.name());
        if (inPartition >= 0) {
            return new ConstantVector(
                    field.dataType(), () -> partitionValues.apply(reader.slice().file()), inPartition);
        } else if (inScan >= 0) {
            Vector vector = reader.vectors().get(inScan);
            UnitCheck.of(field, vector).ifPresent(checks::add);
            return VectorView.of(field.dataType(), vector);
        }
        return new ConstantVector(
                (StructType) field.dataType(), () -> FileMetadata.of(reader.slice()), FileMetadata.FIELDS);
    }

    @Override
    public boolean next() throws IOException {
        int rows = reader.next();
        metrics.reportInputSize();
        if (rows == 0) {
            return false;
        }
        Slice slice = reader.slice();
        if (!slice.equals(current)) {
            current = slice;
            InputFileBlockHolder.set(FileMetadata.inputFileName(slice), slice.start(), slice.size());
        }
        for (UnitCheck check : checks) {
            check.check(rows, slice.file().path());
        }
        for (BaseVector column : columns) {
            column.load(rows);
        }
        batch.setNumRows(rows);
        return true;
    }

    @Override
    public ColumnarBatch get() {
        return batch;
    }

    long malformedRecords() {
        return reader.malformedRecords();
    }

    @Override
    public void initMetricsValues(CustomTaskMetric[] values) {
        metrics.startFrom(values);
    }

    @Override
    public CustomTaskMetric[] currentMetricsValues() {
        return metrics.values();
    }

    @Override
    public void close() throws IOException {
        InputFileBlockHolder.unset();
        if (reader.malformedRecords() > 0) {
            LOG.warn(
                    "Dropped or left NULLs in {} malformed records of {}{}.",
                    reader.malformedRecords(),
                    slices.get(0).file().path(),
                    slices.size() > 1 ? " and the other files of this task" : "");
        }
        reader.close();
    }
}
