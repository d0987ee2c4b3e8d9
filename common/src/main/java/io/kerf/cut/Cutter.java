package io.kerf.cut;

import io.kerf.frame.Framing;
import io.kerf.frame.Records;

/** One way to find fields. It is made for one reader, with that reader's Records and Faults. */
public interface Cutter extends Framing.Listener {
    /** The source of one of the table's data columns. Each that a query needs is asked for before the first batch. */
    Source source(String column);

    /** The most records that a batch should have. */
    default int batchSize() {
        return Records.CAPACITY;
    }

    /** Sees each batch first: reports the records whose shape is wrong, and may take rows out. */
    void inspect(Rows rows);

    /** Follows the last batch of a slice that was read to its end. */
    default void end() {}
}
