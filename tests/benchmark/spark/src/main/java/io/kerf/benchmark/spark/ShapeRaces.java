package io.kerf.benchmark.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.benchmark.Runner;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Delimited files of other shapes than the ledger's, of 150 MB each, against Spark's csv. */
record ShapeRaces(Track track) {
    private static final int BYTES = 150_000_000;

    void run() throws Exception {
        shape("3 integers", 3, "INT", "sum(%s)", random -> "" + random.nextInt(100_000));
        shape("300 integers", 300, "INT", "sum(%s)", random -> "" + random.nextInt(100_000));
        shape(
                "long strings",
                3,
                "STRING",
                "sum(octet_length(%s))",
                random -> Long.toHexString(random.nextLong()).repeat(random.nextInt(1, 100)));
        shape(
                "quoted strings",
                10,
                "STRING",
                "sum(octet_length(%s))",
                random -> '"' + Integer.toHexString(random.nextInt()) + '"');
        shape("doubles", 8, "DOUBLE", "max(%s)", random -> "" + random.nextGaussian() * 1000);
        shape(
                "38-digit decimals",
                4,
                "DECIMAL(38,10)",
                "max(%s)",
                random -> BigDecimal.valueOf(random.nextLong())
                        .multiply(BigDecimal.valueOf(random.nextLong(), 10))
                        .toPlainString());
        shape(
                "timestamps",
                6,
                "TIMESTAMP",
                "max(%s)",
                random -> Instant.ofEpochMilli(random.nextLong(1L << 41)).toString());
        shape("mostly NULLs", 30, "BIGINT", "sum(%s)", random -> random.nextInt(10) > 0 ? "" : "" + random.nextInt());
    }

    private void shape(
            String name, int columns, String type, String aggregate, Function<SplittableRandom, String> value)
            throws Exception {
        track.bench().race("Shape: " + name, () -> {
            Path file = track.bench().file("shapes/" + name.replace(' ', '-') + ".csv", out -> {
                SplittableRandom random = new SplittableRandom(columns);
                for (long size = 0; size < BYTES; ) {
                    byte[] line = (each(columns, _ -> value.apply(random)) + "\n").getBytes(UTF_8);
                    out.write(line);
                    size += line.length;
                }
            });
            String schema = each(columns, i -> "c" + i + " " + type);
            String sql = "SELECT count(*), " + each(columns, i -> aggregate.formatted("c" + i)) + " FROM t";
            Function<String, Runner> runner = format -> track.query(
                    "Spark " + format,
                    sql,
                    () -> track.spark().read().format(format).schema(schema).load(file.toString()));
            return List.of(runner.apply("delimited"), runner.apply("csv").goal(4));
        });
    }

    private static String each(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }
}
