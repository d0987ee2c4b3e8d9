package io.kerf.table;

import static io.kerf.options.Vocabulary.IGNORE_MISSING_FILES;

import io.kerf.cut.Fault;
import io.kerf.frame.RecordStream;
import io.kerf.open.Input;
import io.kerf.open.Inputs;
import io.kerf.plan.Slice;
import io.kerf.vector.Vector;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Reads slices through open, frame, cut and decode. One set of buffers and decoders serves all of its files. */
final class TextReader extends InputsReader {
    private final Splitting splitting;
    private final RecordStream stream;
    private final EmptyRowCheck emptyRows;
    private final RowDecoder decoder;
    private final List<Vector> vectors;
    private final Inputs inputs;
    private Runnable progress = () -> {};
    private boolean inSlice;

    TextReader(Scan scan, List<Slice> slices, Configuration conf, @Nullable Consumer<Fault> listener, int chunk) {
        Table table = scan.table();
        splitting = new Splitting(table, listener != null);
        stream = TextFormats.records(table.options(), chunk, RowDecoder.keepsEmpty(table));
        emptyRows = new EmptyRowCheck(table.options());
        decoder = new RowDecoder(scan, stream.records(), listener);
        vectors = decoder.vectors();
        inputs = new Inputs(slices, conf, table.options().get(IGNORE_MISSING_FILES));
    }

    @Override
    public int next() throws IOException {
        while (!decoder.reachedLimit()) {
            if (!inSlice) {
                Input input = inputs.next();
                if (input == null) {
                    break;
                }
                boolean splittable = splitting.whyNot(input.access()).isEmpty();
                inSlice = stream.begin(input, inputs.slice(), splittable, decoder.cutter());
            } else if (stream.next(decoder.cutter().batchSize())) {
                progress.run();
                int rows = decoder.decode(emptyRows.find(stream));
                if (rows > 0) {
                    return rows;
                }
            } else {
                inSlice = false;
                decoder.cutter().end();
            }
        }
        return 0;
    }

    @Override
    public void onProgress(Runnable callback) {
        progress = callback;
    }

    @Override
    public List<Vector> vectors() {
        return vectors;
    }

    @Override
    Inputs inputs() {
        return inputs;
    }

    @Override
    public long malformedRecords() {
        return decoder.malformedRecords();
    }
}
