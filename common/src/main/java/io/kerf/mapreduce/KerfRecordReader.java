package io.kerf.mapreduce;

import io.kerf.KerfException;
import io.kerf.plan.Slice;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter;
import org.jspecify.annotations.Nullable;

/** Serves a source of pairs to Hadoop, with the current file's name, the progress and the bytes read. */
final class KerfRecordReader<K, V> extends RecordReader<K, V> {
    private final K key;
    private final V value;
    private final Opener<K, V> opener;
    private @Nullable Source<K, V> source;
    private @Nullable TaskAttemptContext context;
    private long length;
    private boolean ended;

    /** One task's pairs. */
    interface Source<K, V> extends Closeable {
        /** Reads the next pair into the two objects. */
        boolean next(K key, V value) throws IOException;

        long bytesRead();
    }

    interface Opener<K, V> {
        /** Opens a source that tells {@code onFile} of each file before it gives the first pair of it. */
        Source<K, V> open(List<Slice> slices, Configuration conf, BiConsumer<String, Slice> onFile);
    }

    KerfRecordReader(K key, V value, Opener<K, V> opener) {
        this.key = key;
        this.value = value;
        this.opener = opener;
    }

    @Override
    public void initialize(InputSplit given, TaskAttemptContext task) {
        if (!(given instanceof KerfSplit split)) {
            throw new KerfException("Kerf's input formats read only their own splits. They combine small files by"
                    + " themselves, so use one without another format around it.");
        }
        context = task;
        length = split.getLength();
        Configuration conf = task.getConfiguration();
        source = opener.open(split.begin(), conf, (name, slice) -> {
            split.enter(name, slice);
            conf.set(MRJobConfig.MAP_INPUT_FILE, name);
        });
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        ended = ended || !Objects.requireNonNull(source).next(key, value);
        return !ended;
    }

    @Override
    public K getCurrentKey() {
        return key;
    }

    @Override
    public V getCurrentValue() {
        return value;
    }

    @Override
    public float getProgress() {
        return ended ? 1 : source == null ? 0 : Math.min(1, source.bytesRead() / (float) Math.max(1, length));
    }

    @Override
    public void close() throws IOException {
        Source<K, V> open = source;
        source = null;
        if (open != null) {
            open.close();
            // Hadoop counts from its file systems' statistics, which miss local reads and reading ahead.
            Counter counter = context == null ? null : context.getCounter(FileInputFormatCounter.BYTES_READ);
            if (counter != null) {
                counter.increment(Math.max(0, open.bytesRead() - counter.getValue()));
            }
        }
    }
}
