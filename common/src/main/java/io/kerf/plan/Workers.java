package io.kerf.plan;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.security.UserGroupInformation;

/** Threads that wait on a file system for their creator, as the same Hadoop user. */
public final class Workers implements Closeable {
    private final UserGroupInformation user = UserGroupInformation.getCurrentUser();
    private final ExecutorService pool;

    public Workers(String name, int threads) throws IOException {
        pool = Executors.newFixedThreadPool(threads, work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    public interface Job<I, O> {
        O run(I input) throws IOException;
    }

    /** Runs a job on each input, and gives the results in order. With one thread or one input, it starts no thread. */
    public static <I, O> List<O> map(String name, int threads, List<I> inputs, Job<I, O> job) throws IOException {
        List<O> results = new ArrayList<>(inputs.size());
        if (threads == 1 || inputs.size() <= 1) {
            for (I input : inputs) {
                results.add(job.run(input));
            }
            return results;
        }
        try (Workers workers = new Workers(name, threads)) {
            List<Future<O>> futures = inputs.stream()
                    .map(input -> workers.submit(() -> job.run(input)))
                    .toList();
            for (Future<O> future : futures) {
                results.add(await(future));
            }
        }
        return results;
    }

    public <T> Future<T> submit(Callable<T> work) {
        PrivilegedExceptionAction<T> action = work::call;
        return pool.submit(() -> user.doAs(action));
    }

    /** The result of the work, or what it threw. */
    public static <T> T await(Future<T> future) throws IOException {
        try {
            return future.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for the file system.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            if (e.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            throw new IOException(e.getCause());
        }
    }

    /** Drops the work that has not begun, and interrupts the rest. */
    @Override
    public void close() {
        pool.shutdownNow();
    }
}
