package io.kerf.benchmark.spark;

import io.kerf.benchmark.Runner;
import io.kerf.benchmark.Shape;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Files of other shapes than the ledger's, against Spark's csv. Parquet shows what the query costs with no parsing. */
record ShapeRaces(Track track) {
    void run() throws Exception {
        for (Shape shape : Shape.ALL) {
            track.bench().race("Shape: " + shape.name(), () -> {
                Path text = shape.folder(track.bench());
                Path parquet = track.bench()
                        .path(
                                "shapes/" + text.getFileName() + ".parquet",
                                draft -> load(shape, "csv", text).write().parquet(draft.toString()));
                return List.of(
                        runner("Kerf", shape, "delimited", text),
                        runner("Spark csv", shape, "csv", text).goal(4),
                        runner("The same rows in Parquet", shape, "parquet", parquet));
            });
        }
    }

    private Runner runner(String name, Shape shape, String format, Path path) {
        return track.query(name, shape.query(), () -> load(shape, format, path));
    }

    private Dataset<Row> load(Shape shape, String format, Path path) {
        return track.spark().read().format(format).schema(shape.schema()).load(path.toString());
    }
}
