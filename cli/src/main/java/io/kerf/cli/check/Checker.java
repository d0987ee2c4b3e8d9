package io.kerf.cli.check;

import io.kerf.KerfException;
import io.kerf.cut.Fault;
import io.kerf.plan.Slice;
import io.kerf.plan.Split;
import io.kerf.table.BatchReader;
import io.kerf.table.Scan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;

/**
 * Reads splits in parallel, and hands on their faults in the splits' order. A task that gets far ahead with its faults
 * waits, so memory stays bounded however bad the data is.
 */
public final class Checker {
    /** The offset of a fault that ended the reading of a slice. Its reason is the whole message. */
    static final long FATAL = -1;

    private static final int BATCHES_AHEAD = 4;

    private final Scan scan;
    private final Configuration conf;
    private final LongAdder bytes = new LongAdder();

    public Checker(Scan scan, Configuration conf) {
        this.scan = scan;
        this.conf = conf;
    }

    public long bytesRead() {
        return bytes.sum();
    }

    /** Returns the number of records read. */
    public long check(List<Split> splits, int threads, Consumer<Fault> listener) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(
                threads, Thread.ofPlatform().daemon().factory());
        try {
            List<Task> tasks = splits.stream().map(Task::new).toList();
            List<Future<Long>> counts =
                    tasks.stream().map(task -> pool.submit(task::run)).toList();
            long records = 0;
            for (int i = 0; i < tasks.size(); i++) {
                BlockingQueue<List<Fault>> found = tasks.get(i).found;
                for (List<Fault> faults = found.take(); !faults.isEmpty(); faults = found.take()) {
                    faults.forEach(listener);
                }
                records += counts.get(i).get();
            }
            return records;
        } catch (ExecutionException e) {
            throw new KerfException("The check stopped: " + e.getCause(), e);
        } finally {
            pool.shutdownNow();
        }
    }

    private final class Task {
        private final List<Slice> slices;
        /** An empty list ends it. */
        private final BlockingQueue<List<Fault>> found = new LinkedBlockingQueue<>(BATCHES_AHEAD);

        private final List<Fault> pending = new ArrayList<>();
        private long records;
        private long met;
        private long told;

        Task(Split split) {
            slices = split.slices();
        }

        long run() throws IOException, InterruptedException {
            try {
                read(slices, slices.size() == 1);
            } catch (KerfException _) {
                // One broken file must not hide the others. The faults come again in the same order.
                records = met = 0;
                pending.clear();
                for (Slice slice : slices) {
                    read(List.of(slice), true);
                }
            } finally {
                found.put(List.of());
            }
            return records;
        }

        private void read(List<Slice> some, boolean reportsFailure) throws IOException, InterruptedException {
            try (BatchReader reader = scan.open(some, conf, pending::add)) {
                long counted = 0;
                for (int rows = -1; rows != 0; counted = reader.bytesRead()) {
                    rows = reader.next();
                    records += rows;
                    bytes.add(reader.bytesRead() - counted);
                    tell();
                }
            } catch (KerfException e) {
                if (!reportsFailure) {
                    throw e;
                }
                tell();
                pending.add(new Fault(
                        some.getFirst().file().path(), FATAL, null, String.valueOf(e.getMessage()), "", -1, -1));
                tell();
            }
        }

        /** A batch's faults arrive column by column. */
        private void tell() throws InterruptedException {
            if (pending.isEmpty()) {
                return;
            }
            List<String> files = pending.stream().map(Fault::file).distinct().toList();
            List<Fault> fresh = pending.stream()
                    .sorted(Comparator.<Fault>comparingInt(fault -> files.indexOf(fault.file()))
                            .thenComparingLong(Fault::offset))
                    .skip(Math.max(0, told - met))
                    .toList();
            met += pending.size();
            told += fresh.size();
            pending.clear();
            if (!fresh.isEmpty()) {
                found.put(fresh);
            }
        }
    }
}
