package io.kerf.tests.spark;

import io.kerf.cases.Cases;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The installation that executors start from: Spark's jars without Kerf's, which must reach them as a user's does. */
final class SparkHome {
    static final Path KERF_JAR =
            Cases.root().resolve("spark-datasource/target/kerf-spark-" + System.getProperty("kerf.version") + ".jar");

    private SparkHome() {}

    static void install() throws IOException {
        Path jars = Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
        for (File stale : jars.toFile().listFiles()) {
            Files.delete(stale.toPath());
        }
        int index = 0;
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path jar = Path.of(entry);
            if (entry.endsWith(".jar") && !jar.startsWith(Cases.root())) {
                Files.createSymbolicLink(jars.resolve("%03d-%s".formatted(index++, jar.getFileName())), jar);
            }
        }
    }
}
