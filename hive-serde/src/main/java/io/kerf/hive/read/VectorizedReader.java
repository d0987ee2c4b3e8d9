package io.kerf.hive.read;

import io.kerf.hive.table.Declaration;
import io.kerf.vector.Vector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorAssignRow;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.io.RecordIdentifier;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;

/** Gives a batch at a time. */
final class VectorizedReader extends SplitReader {
    private final VectorizedRowBatchCtx shape;
    private final List<Filler> fillers = new ArrayList<>();
    private final Object[] partitionValues;

    @FunctionalInterface
    private interface Filler {
        void fill(VectorizedRowBatch batch);
    }

    private VectorizedReader(
            Work work, List<Integer> wanted, VectorizedRowBatchCtx shape, Path path, JobConf job, Reporter reporter)
            throws IOException {
        super(work, wanted, job, reporter);
        this.shape = shape;
        List<TypeInfo> stored = work.declaration().typeInfos();
        for (int column : wanted) {
            Vector vector = vector(column);
            TypeInfo type = shape.getRowColumnTypeInfos()[column];
            if (vector == null) {
                fillers.add(batch -> setAllNull(batch.cols[column]));
            } else if (type.getTypeName().equals(stored.get(column).getTypeName())) {
                fillers.add(batch -> ColumnVectors.copy(vector, type, batch.cols[column], batch.size));
            } else {
                Cell cell = Cell.of(vector, stored.get(column), Declaration.sessionZone(job));
                fillers.add(converting(cell, stored.get(column), type, column));
            }
        }
        partitionValues = new Object[shape.getPartitionColumnCount()];
        if (partitionValues.length > 0) {
            VectorizedRowBatchCtx.getPartitionValues(
                    shape, job, new FileSplit(path, 0, 0, new String[0]), partitionValues);
        }
    }

    static SplitReader open(Work work, VectorizedRowBatchCtx shape, Path path, JobConf job, Reporter reporter)
            throws IOException {
        IntStream wanted = shape.getDataColumnNums() == null
                ? IntStream.range(0, shape.getDataColumnCount())
                : Arrays.stream(shape.getDataColumnNums());
        return new VectorizedReader(work, wanted.boxed().toList(), shape, path, job, reporter);
    }

    private static void setAllNull(ColumnVector column) {
        column.isRepeating = true;
        column.noNulls = false;
        column.isNull[0] = true;
    }

    /** For a partition that keeps a type which the table has since changed. Hive converts, as it does for rows. */
    private static Filler converting(Cell cell, TypeInfo stored, TypeInfo wanted, int column) throws IOException {
        ObjectInspectorConverters.Converter converter = ObjectInspectorConverters.getConverter(
                TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(stored),
                TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(wanted));
        VectorAssignRow assigner = new VectorAssignRow();
        try {
            assigner.init(wanted, column);
        } catch (HiveException e) {
            throw new IOException(e);
        }
        return batch -> {
            batch.cols[column].reset();
            batch.cols[column].init();
            for (int row = 0; row < batch.size; row++) {
                assigner.assignRowColumn(batch, row, 0, converter.convert(cell.get(row)));
            }
        };
    }

    @Override
    public boolean next(RecordIdentifier key, Writable value) throws IOException {
        VectorizedRowBatch batch = (VectorizedRowBatch) value;
        batch.size = nextBatch();
        batch.selectedInUse = false;
        if (batch.size == 0) {
            return false;
        }
        for (Filler filler : fillers) {
            filler.fill(batch);
        }
        if (partitionValues.length > 0) {
            shape.addPartitionColsToBatch(batch, partitionValues);
        }
        return true;
    }

    @Override
    public Writable createValue() {
        return shape.createVectorizedRowBatch();
    }
}
