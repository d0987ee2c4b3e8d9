package io.kerf.benchmark;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;

/**
 * Runs races. System properties set it up: {@code only}, a regex for the names of the races to run; {@code rounds};
 * {@code peers=false} to time Kerf alone; {@code data} and {@code results}, where files go.
 */
public final class Bench {
    private static final double WARM_UP_SECONDS = 4;

    private final Pattern only = Pattern.compile(System.getProperty("only", ""), Pattern.CASE_INSENSITIVE);
    private final int rounds = Integer.getInteger("rounds", 5);
    private final boolean peers = Boolean.parseBoolean(System.getProperty("peers", "true"));
    private final Path data =
            Path.of(System.getProperty("data", "target/benchmark/data")).toAbsolutePath();

    private final String prefix;

    /** @param prefix starts the name of each race */
    public Bench(String prefix) {
        this.prefix = prefix;
    }

    public interface Maker<T> {
        void make(T target) throws Exception;
    }

    static Path results() {
        return Path.of(System.getProperty("results", "target/benchmark/results.tsv"))
                .toAbsolutePath();
    }

    /** A file or folder of the data, made only if an earlier run has not left it. */
    public Path path(String name, Maker<Path> maker) throws Exception {
        Path path = data.resolve(name);
        if (!Files.exists(path)) {
            Path draft = Files.createTempDirectory(Files.createDirectories(data), "draft")
                    .resolve(path.getFileName());
            maker.make(draft);
            Files.createDirectories(path.getParent());
            Files.move(draft, path);
            Files.delete(draft.getParent());
        }
        return path;
    }

    public Path file(String name, Maker<OutputStream> maker) throws Exception {
        return path(name, draft -> {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
                maker.make(out);
            }
        });
    }

    /** The folder of a file that is alone in it, as Hive needs. */
    public Path folder(String name, String fileName, Maker<OutputStream> maker) throws Exception {
        file(name + "/" + fileName, maker);
        return data.resolve(name);
    }

    /** Runs a race if it is wanted. Only then are its entries asked for: Kerf's runner first, then its peers'. */
    public void race(String work, Callable<List<Runner>> entries) throws Exception {
        String name = prefix + work;
        if (!only.matcher(name).find()) {
            return;
        }
        List<Runner> runners = peers ? entries.call() : entries.call().subList(0, 1);
        double[] seconds = measure(name, runners);
        for (int i = 1; i < seconds.length; i++) {
            Runner peer = runners.get(i);
            record(new Result(name, peer.name(), seconds[0], seconds[i], peer.goal()));
        }
    }

    /** Runs a race against the clock, if it is wanted. Only then is its work asked for. */
    public void limit(String title, double seconds, Callable<Callable<?>> work) throws Exception {
        String name = prefix + title;
        if (only.matcher(name).find()) {
            record(new Result(
                    name, "The time allowed", measure(name, List.of(Runner.of("Kerf", work.call())))[0], seconds, 1));
        }
    }

    /** Each runner's median time. */
    private double[] measure(String name, List<Runner> runners) throws Exception {
        String[] answers = new String[runners.size()];
        for (int i = 0; i < answers.length; i++) {
            for (double spent = 0; spent < WARM_UP_SECONDS; ) {
                spent += time(name, runners, i, answers);
            }
        }
        double[][] seconds = new double[runners.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < answers.length; i++) {
                seconds[i][round] = time(name, runners, i, answers);
            }
        }
        IO.println(String.format(Locale.ROOT, "%s: Kerf %.3f s", name, median(seconds[0])));
        return Arrays.stream(seconds).mapToDouble(Bench::median).toArray();
    }

    private static double time(String race, List<Runner> runners, int index, String[] answers) throws Exception {
        Runner runner = runners.get(index);
        long start = System.nanoTime();
        Object answer = runner.run().call();
        double seconds = (System.nanoTime() - start) / 1e9;
        int reference = runner.compared() ? 0 : index;
        if (answers[reference] == null) {
            answers[reference] = String.valueOf(answer);
        } else if (!answers[reference].equals(String.valueOf(answer))) {
            throw new IllegalStateException(race + ": " + runner.name() + " answered " + answer + ", but "
                    + runners.get(reference).name() + " answered " + answers[reference]);
        }
        return seconds;
    }

    private static void record(Result result) {
        IO.println(String.format(
                Locale.ROOT,
                "    %-42s %7.3f s   %s   %s",
                result.peer(),
                result.peerSeconds(),
                result.ratioText(),
                result.goal() == 0 ? "" : "goal: " + result.goalText()));
        try {
            Files.createDirectories(results().getParent());
            Files.writeString(results(), result.line() + "\n", CREATE, APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double median(double[] values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
