package io.kerf.benchmark.spark;

import io.kerf.benchmark.Bench;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/** Runs the races in one JVM, so that the later ones meet code that was compiled for other schemas. */
public final class Main {
    private Main() {}

    static void main() throws Exception {
        try (SparkSession spark = SparkSession.builder()
                .master("local[" + Track.CORES + "]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config(
                        "spark.sql.warehouse.dir",
                        Path.of("target/benchmark/warehouse").toAbsolutePath().toString())
                .getOrCreate()) {
            boolean older = spark.version().startsWith("3.");
            Track track = new Track(new Bench(older ? "Spark 3.5: " : ""), spark);
            track.warmUp();
            new ScanRaces(track).run();
            if (older) {
                // The rest would time the same code of Kerf's again.
                new WriteRaces(track).run();
                return;
            }
            new RealFileRaces(track).run();
            new MainframeRaces(track).run();
            new DocumentRaces(track).run();
            new ShapeRaces(track).run();
            new WriteRaces(track).run();
            new PlanningRaces(track).run();
            new MapReduceRaces(track).run();
        }
    }
}
