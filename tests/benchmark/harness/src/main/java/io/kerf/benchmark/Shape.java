package io.kerf.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A delimited file of 150 MB whose columns all have one type. */
public record Shape(String name, int columns, String type, String aggregate, Function<SplittableRandom, String> value) {
    public static final List<Shape> ALL = List.of(
            new Shape("3 integers", 3, "INT", "sum(%s)", random -> "" + random.nextInt(100_000)),
            new Shape("300 integers", 300, "INT", "sum(%s)", random -> "" + random.nextInt(100_000)),
            new Shape(
                    "long strings",
                    3,
                    "STRING",
                    "sum(octet_length(%s))",
                    random -> Long.toHexString(random.nextLong()).repeat(random.nextInt(1, 100))),
            new Shape(
                    "quoted strings",
                    10,
                    "STRING",
                    "sum(octet_length(%s))",
                    random -> '"' + Integer.toHexString(random.nextInt()) + '"'),
            new Shape("doubles", 8, "DOUBLE", "max(%s)", random -> "" + random.nextGaussian() * 1000),
            new Shape(
                    "38-digit decimals",
                    4,
                    "DECIMAL(38,10)",
                    "max(%s)",
                    random -> BigDecimal.valueOf(random.nextLong())
                            .multiply(BigDecimal.valueOf(random.nextLong(), 10))
                            .toPlainString()),
            new Shape(
                    "timestamps",
                    6,
                    "TIMESTAMP",
                    "max(%s)",
                    random -> Instant.ofEpochMilli(random.nextLong(1L << 41)).toString()),
            new Shape(
                    "mostly NULLs",
                    30,
                    "BIGINT",
                    "sum(%s)",
                    random -> random.nextInt(10) > 0 ? "" : "" + random.nextInt()));

    private static final int BYTES = 150_000_000;

    public Path folder(Bench bench) throws Exception {
        return bench.folder("shapes/" + name.replace(' ', '-'), "rows.csv", out -> {
            SplittableRandom random = new SplittableRandom(columns);
            for (long size = 0; size < BYTES; ) {
                byte[] line = (each(_ -> value.apply(random)) + "\n").getBytes(UTF_8);
                out.write(line);
                size += line.length;
            }
        });
    }

    public String schema() {
        return each(i -> "c" + i + " " + type);
    }

    /** Aggregates every column of a table {@code t}. */
    public String query() {
        return "SELECT count(*), " + each(i -> aggregate.formatted("c" + i)) + " FROM t";
    }

    private String each(IntFunction<String> item) {
        return IntStream.range(0, columns).mapToObj(item).collect(Collectors.joining(","));
    }
}
