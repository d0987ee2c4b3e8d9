package io.kerf.hive.read;

import io.kerf.filter.Filter;
import io.kerf.hive.table.Declaration;
import io.kerf.plan.Slice;
import io.kerf.schema.Schema;
import io.kerf.table.BatchReader;
import io.kerf.table.Scan;
import io.kerf.vector.Vector;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.io.IOContextMap;
import org.apache.hadoop.hive.ql.io.RecordIdentifier;
import org.apache.hadoop.hive.ql.plan.TableScanDesc;
import org.apache.hadoop.hive.serde2.ColumnProjectionUtils;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.jspecify.annotations.Nullable;

/**
 * Reads the wanted columns of a split, batch by batch.
 *
 * <p>The key means nothing. It is a RecordIdentifier because, for any other key, Hive looks for one in the job's
 * configuration after every row.
 */
public abstract class SplitReader implements RecordReader<RecordIdentifier, Writable> {
    private final Work work;
    private final List<Integer> columns;
    private final BatchReader batches;
    private final JobConf job;
    private final Malformed malformed;
    private final boolean namesFiles;
    private @Nullable Slice slice;
    private boolean failed;

    SplitReader(Work work, List<Integer> wanted, JobConf job, Reporter reporter) {
        Schema schema = work.table().schema();
        this.work = work;
        this.job = job;
        // One MapReduce job pools the column ids of all its tables, and an old partition may lack a column.
        this.columns =
                wanted.stream().filter(id -> id < schema.size()).distinct().toList();
        this.malformed = new Malformed(reporter);
        // All of a server's fetch tasks share one context, so only those that ask for the file's name touch it.
        this.namesFiles = Fetch.isFetch(job)
                ? job.getBoolean(ColumnProjectionUtils.FETCH_VIRTUAL_COLUMNS_CONF_STR, false)
                : job.get("hive.exec.plan") != null;
        Schema read = new Schema(columns.stream().map(schema::column).toList());
        this.batches = new Scan(work.table(), read, filters(), Long.MAX_VALUE, Declaration.sessionZone(job))
                .open(work.split().slices(), job);
        batches.onProgress(reporter::progress);
    }

    /** Opens the kind of reader that the job wants. */
    public static SplitReader open(Work work, Path path, JobConf job, Reporter reporter) throws IOException {
        Optional<VectorizedRowBatchCtx> shape = Plan.of(path, job).flatMap(Plan::batches);
        if (shape.isPresent()) {
            return VectorizedReader.open(work, shape.get(), path, job, reporter);
        }
        List<Integer> wanted = ColumnProjectionUtils.isReadAllColumns(job)
                ? IntStream.range(0, work.table().schema().size()).boxed().toList()
                : ColumnProjectionUtils.getReadColumnIDs(job);
        return new RowReader(work, wanted, job, reporter);
    }

    /** The predicate names the table's columns, which Hive matches to a partition's by position. */
    private List<Filter> filters() {
        String predicate = job.getRaw(TableScanDesc.FILTER_EXPR_CONF_STR);
        String tableColumns = job.getRaw("schema.evolution.columns");
        Declaration declaration = work.declaration();
        return predicate != null
                        && tableColumns != null
                        && (tableColumns + ",").startsWith(String.join(",", declaration.names()) + ",")
                ? Filters.of(predicate, declaration)
                : List.of();
    }

    /** The values of the table's column at this index, or null if they are not read. */
    final @Nullable Vector vector(int column) {
        int index = columns.indexOf(column);
        return index < 0 ? null : batches.vectors().get(index);
    }

    /** The number of rows in the next batch, or 0 at the end. */
    final int nextBatch() throws IOException {
        failed = true;
        int rows = batches.next();
        failed = false;
        malformed.update(batches.malformedRecords());
        if (rows > 0 && namesFiles && !batches.slice().equals(slice)) {
            slice = batches.slice();
            IOContextMap.get(job).setInputPath(new Path(slice.file().path()));
        }
        return rows;
    }

    @Override
    public final RecordIdentifier createKey() {
        return new RecordIdentifier();
    }

    /** Hive asks before every row, and at 0 it looks up the table's header in the plan. So this is a constant. */
    @Override
    public final long getPos() {
        return -1;
    }

    @Override
    public final float getProgress() {
        return Math.min(
                1, batches.bytesRead() / (float) Math.max(1, work.split().size()));
    }

    @Override
    public final void close() throws IOException {
        if (failed && namesFiles) {
            // Hive 4.0 on local Tez never clears this flag, and silently drops all later output from the same alias.
            IOContextMap.get(job).setIOExceptions(false);
        }
        batches.close();
        malformed.announce();
    }
}
