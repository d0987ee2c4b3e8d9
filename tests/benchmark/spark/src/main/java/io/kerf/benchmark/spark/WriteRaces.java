package io.kerf.benchmark.spark;

import io.kerf.benchmark.Ledger;
import io.kerf.benchmark.Runner;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Copies the ledger from Parquet. Kerf and its peer must write files of the same sizes, which start alike. */
record WriteRaces(Track track) {
    private static final Path OUTPUT = Path.of("target/benchmark/written").toAbsolutePath();
    private static final int COMPARED_BYTES = 64 << 10;

    void run() throws Exception {
        String padded = Ledger.join(
                field -> (field.isText() ? "rpad(" : "lpad(") + field.name() + ", " + field.width() + ", ' ')", ", ");
        track.bench()
                .race(
                        "Writing fixed-width",
                        () -> List.of(
                                copy(
                                        "Kerf",
                                        rows -> rows.write()
                                                .format("fixedwidth")
                                                .option("widths", Ledger.WIDTHS)),
                                copy(
                                                "Spark concat of lpad and rpad to text",
                                                rows -> rows.selectExpr("concat(" + padded + ")")
                                                        .write()
                                                        .format("text"))
                                        .goal(2.5)));
        track.bench()
                .race(
                        "Writing delimited",
                        () -> List.of(
                                copy("Kerf", rows -> rows.write().format("delimited")),
                                copy("Spark csv", rows -> rows.write().format("csv"))
                                        .goal(2)));
    }

    private Runner copy(String name, Function<Dataset<Row>, DataFrameWriter<Row>> writer) throws Exception {
        String source = track.parquet().toString();
        FileUtil.fullyDelete(OUTPUT.toFile());
        return Runner.of(name, () -> {
            writer.apply(track.spark().read().parquet(source)).save(OUTPUT.toString());
            List<String> answer = summary();
            FileUtil.fullyDelete(OUTPUT.toFile());
            return answer;
        });
    }

    private static List<String> summary() throws IOException {
        List<String> summary = new ArrayList<>();
        try (Stream<Path> files = Files.list(OUTPUT)) {
            for (Path file : files.filter(path -> path.getFileName().toString().startsWith("part-"))
                    .sorted()
                    .toList()) {
                try (InputStream in = Files.newInputStream(file)) {
                    summary.add(Files.size(file) + " bytes, starting with "
                            + Arrays.hashCode(in.readNBytes(COMPARED_BYTES)));
                }
            }
        }
        return summary;
    }
}
