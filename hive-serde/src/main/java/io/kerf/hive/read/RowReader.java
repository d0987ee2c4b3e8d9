package io.kerf.hive.read;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.hive.ql.io.RecordIdentifier;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;

/** Gives one row at a time, as a position in the current batch. */
final class RowReader extends SplitReader {
    private final Cells cells;
    private int row;
    private int rows;

    RowReader(Work work, List<Integer> wanted, JobConf job, Reporter reporter) {
        super(work, wanted, job, reporter);
        cells = new Cells(work.declaration(), this::vector, job);
    }

    @Override
    public boolean next(RecordIdentifier key, Writable value) throws IOException {
        if (row == rows) {
            row = 0;
            rows = nextBatch();
            if (rows == 0) {
                return false;
            }
            // Tez hands one value to the readers of several splits.
            ((RowCursor) value).cells = cells;
        }
        cells.row = row++;
        return true;
    }

    @Override
    public Writable createValue() {
        return new RowCursor();
    }
}
