package io.kerf.spark.scan;

import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.spark.bridge.Filters;
import io.kerf.spark.bridge.PackedConfiguration;
import io.kerf.spark.bridge.Request;
import io.kerf.spark.bridge.Scala;
import io.kerf.spark.bridge.Types;
import io.kerf.table.Scan;
import io.kerf.table.Table;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeProjection;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.LongAccumulator;
import org.jspecify.annotations.Nullable;
import scala.collection.AbstractIterator;
import scala.collection.Iterator;
import scala.runtime.AbstractFunction1;

/** Reads the pieces of files that Spark cut and packed itself, as it does for streams and bucketed tables. */
public final class FileReader extends AbstractFunction1<PartitionedFile, Iterator<InternalRow>>
        implements Serializable {
    private static final long serialVersionUID = 1L;

    private final Reading reading;
    private final boolean batches;
    private final LongAccumulator malformed;

    /** With {@code batches}, the iterators hold ColumnarBatches in place of rows, which is Spark's own convention. */
    public FileReader(
            Request request,
            Table table,
            StructType columns,
            StructType partitionColumns,
            List<Filter> filters,
            boolean batches) {
        Filters translator = new Filters(table.schema());
        Scan scan = new Scan(
                table,
                Types.select(table.schema(), columns),
                filters.stream()
                        .flatMap(filter -> translator.translate(filter).stream())
                        .toList(),
                Long.MAX_VALUE,
                request.zone());
        StructType output = columns;
        for (StructField field : partitionColumns.fields()) {
            output = output.add(field);
        }
        this.reading = new Reading(scan, output, partitionColumns, new PackedConfiguration(request.hadoop()));
        this.batches = batches;
        this.malformed = request.spark().sparkContext().longAccumulator(Metrics.MALFORMED);
    }

    @Override
    @SuppressWarnings("unchecked")
    public Iterator<InternalRow> apply(PartitionedFile piece) {
        SourceFile file = new SourceFile(piece.toPath().toString(), piece.fileSize(), piece.modificationTime());
        Slice slice = new Slice(file, piece.start(), piece.start() + piece.length());
        TaskReader reader = new TaskReader(reading, List.of(slice), unused -> piece.partitionValues());
        return (Iterator<InternalRow>) (Iterator<?>) new Items(reader);
    }

    /** Spark closes it before the next file, and when the task ends. */
    private final class Items extends AbstractIterator<Object> implements Closeable {
        private final TaskReader reader;
        private final @Nullable UnsafeProjection toUnsafe = batches ? null : UnsafeProjection.create(reading.output());
        private java.util.Iterator<?> pending = Collections.emptyIterator();
        private boolean ended;

        Items(TaskReader reader) {
            this.reader = reader;
        }

        @Override
        public boolean hasNext() {
            if (!ended && !pending.hasNext()) {
                try {
                    ended = !reader.next();
                } catch (IOException e) {
                    throw Scala.<RuntimeException>rethrow(e);
                }
                if (!ended) {
                    pending = batches
                            ? List.of(reader.get()).iterator()
                            : reader.get().rowIterator();
                }
            }
            return !ended;
        }

        @Override
        public Object next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return toUnsafe == null ? pending.next() : toUnsafe.apply((InternalRow) pending.next());
        }

        @Override
        public void close() throws IOException {
            malformed.add(reader.malformedRecords());
            reader.close();
        }
    }
}
