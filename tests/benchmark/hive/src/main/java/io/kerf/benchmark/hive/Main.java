package io.kerf.benchmark.hive;

import io.kerf.benchmark.Bench;
import java.nio.file.Path;

/** With the path of Kerf's jar, adds it to the session. Without, the jar must be installed on the classpath. */
public final class Main {
    private Main() {}

    static void main(String[] args) {
        int status = 0;
        try (Races races = new Races(new Bench(args.length > 0 ? "Hive, ADD JAR: " : "Hive, installed: "))) {
            if (args.length > 0) {
                races.added(Path.of(args[0]).toAbsolutePath());
            } else {
                races.installed();
            }
        } catch (Exception e) {
            e.printStackTrace();
            status = 1;
        }
        // Tez leaves threads running.
        System.exit(status);
    }
}
