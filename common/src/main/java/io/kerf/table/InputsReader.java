package io.kerf.table;

import io.kerf.open.Inputs;
import io.kerf.plan.Slice;
import java.io.IOException;

/** What the readers of all formats share: a task's inputs, and the counts of what was read from them. */
abstract class InputsReader implements BatchReader {
    abstract Inputs inputs();

    @Override
    public Slice slice() {
        return inputs().slice();
    }

    @Override
    public final long bytesRead() {
        return inputs().bytesRead();
    }

    @Override
    public final long filesRead() {
        return inputs().filesRead();
    }

    @Override
    public long malformedRecords() {
        return 0;
    }

    @Override
    public void close() throws IOException {
        inputs().close();
    }
}
