package io.kerf.mapreduce;

import static io.kerf.options.Vocabulary.IGNORE_MISSING_FILES;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;

import io.kerf.frame.Framing;
import io.kerf.frame.RecordStream;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.open.Input;
import io.kerf.open.Inputs;
import io.kerf.plan.Slice;
import io.kerf.table.Table;
import io.kerf.table.TextFormats;
import io.kerf.text.Scratch;
import io.kerf.text.Transcoder;
import io.kerf.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.RecordReader;
import org.jspecify.annotations.Nullable;

/** The uncut records of a task's slices, one at a time, empty ones included. */
final class TextRecords<K, V> implements KerfRecordReader.Source<K, V> {
    private static final Framing.Listener DEAF = new Framing.Listener() {};

    private final Table table;
    private final Filler<K, V> filler;
    private final BiConsumer<String, Slice> onFile;
    private final RecordStream stream;
    private final Records records;
    private final long recordLength;
    private final Scratch scratch = new Scratch();
    private final Inputs inputs;
    private @Nullable Transcoder transcoder;
    private boolean inSlice;
    private int index;

    /** Makes a pair of a record. */
    interface Filler<K, V> {
        void fill(TextRecords<K, V> source, Records records, int record, K key, V value);
    }

    TextRecords(
            Table table,
            Filler<K, V> filler,
            List<Slice> slices,
            Configuration conf,
            BiConsumer<String, Slice> onFile) {
        this.table = table;
        this.filler = filler;
        this.onFile = onFile;
        stream = TextFormats.records(table.options(), Window.DEFAULT_CHUNK, false);
        records = stream.records();
        recordLength = table.options().find(RECORD_LENGTH).orElse(0L);
        inputs = new Inputs(slices, conf, table.options().get(IGNORE_MISSING_FILES));
    }

    static <K, V> RecordReader<K, V> reader(Table table, K key, V value, Filler<K, V> filler) {
        return new KerfRecordReader<>(
                key, value, (slices, conf, onFile) -> new TextRecords<>(table, filler, slices, conf, onFile));
    }

    @Override
    public boolean next(K key, V value) throws IOException {
        while (index == records.count) {
            if (inSlice) {
                inSlice = stream.next();
                index = 0;
            } else if (!beginInput()) {
                return false;
            }
        }
        int size = records.ends[index] - records.starts[index];
        if (size < recordLength) {
            throw records.window.failure(
                    records.starts[index],
                    "the last record has " + size + " bytes, not " + recordLength + ". Check recordLength, or set"
                            + " skipFooterBytes if the file has a footer.");
        }
        filler.fill(this, records, index++, key, value);
        return true;
    }

    /** Bytes pass unchecked, as in Hadoop, unless the option {@code encoding} or a byte-order mark says they are not UTF-8. */
    void copy(int start, int end, Text into) {
        if (transcoder == null) {
            into.set(records.window.bytes, start, end - start);
            return;
        }
        scratch.clear();
        if (!transcoder.append(records.window.bytes, start, end, scratch)) {
            throw records.window.failure(
                    start, "the record is not " + records.encoding + " text. Set encoding to the file's own.");
        }
        into.set(scratch.bytes, Words.PADDING, scratch.end - Words.PADDING);
    }

    private boolean beginInput() throws IOException {
        Input input = inputs.next();
        if (input == null) {
            return false;
        }
        Slice slice = inputs.slice();
        boolean splittable = (slice.start() == 0 && slice.end() >= slice.file().length())
                || table.whyNotSplittable(slice.file().path()).isEmpty();
        inSlice = stream.begin(input, slice, splittable, DEAF);
        // Finding the slice's start may have left records behind.
        index = records.count;
        onFile.accept(input.name(), slice);
        if (records.encoding.isUtf8()) {
            transcoder = null;
        } else if (transcoder == null || !transcoder.encoding().equals(records.encoding)) {
            transcoder = new Transcoder(records.encoding);
        }
        return true;
    }

    @Override
    public long bytesRead() {
        return inputs.bytesRead();
    }

    @Override
    public void close() throws IOException {
        inputs.close();
    }
}
