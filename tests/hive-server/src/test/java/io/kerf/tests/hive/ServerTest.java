package io.kerf.tests.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import io.kerf.cases.Cases;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** What only a real server, with several sessions, can show. */
class ServerTest extends HiveTest {
    @Test
    void beelineAddsTheJarAndQueriesEachFormat() throws Exception {
        file("a/f", "11ash\n22elm\n");
        file("b/f", "11||1.50!@!22||2.25!@!22||bad!@!");
        file("c/one", "abc");
        file("c/two", "de");
        Path script = file(
                "script.sql",
                String.join(
                        ";\n",
                        "ADD JAR " + KERF_JAR,
                        "USE " + database,
                        ddl("a (n INT, s STRING)", "fixedwidth", dir.resolve("a"), options("widths=2,3")),
                        ddl(
                                "b (n INT, d DECIMAL(5,2))",
                                "delimited",
                                dir.resolve("b"),
                                options("sep=||", "lineSep=!@!", "mode=DROPMALFORMED")),
                        ddl("c", "wholefile", dir.resolve("c"), options()),
                        "SELECT * FROM b",
                        "SELECT s, sum(d) FROM a JOIN b ON a.n = b.n GROUP BY s ORDER BY s",
                        "SELECT count(*), sum(length) FROM c;\n"));
        Path errors = dir.resolve("errors.txt");

        Process beeline = Engine.java(
                        String.join(
                                File.pathSeparator,
                                "beeline/*",
                                Cases.root()
                                        .resolve("embedded-hive/target/classes")
                                        .toString(),
                                Files.readString(Cases.root().resolve("embedded-hive/target/classpath.txt"))),
                        "-Duser.home=" + dir,
                        "-Dorg.jline.terminal.provider=exec",
                        "-Dorg.jline.terminal.type=dumb",
                        "org.apache.hive.beeline.BeeLine",
                        "-u",
                        Engine.URL,
                        "--outputformat=csv2",
                        "--showHeader=false",
                        "-f",
                        script.toString())
                .redirectError(errors.toFile())
                .start();
        beeline.getOutputStream().close();
        List<String> output = beeline.inputReader().readAllLines();

        assertThat(beeline.waitFor()).as(() -> contentOf(errors.toFile())).isZero();
        assertThat(output).containsSubsequence("11,1.50", "22,2.25", "ash,1.50", "elm,2.25", "2,5");
    }

    @Test
    void eightSessionsReadEightTablesAtOnce() throws Exception {
        List<Callable<List<List<Object>>>> readers = new ArrayList<>();
        for (int width = 1; width <= 8; width++) {
            String table = database + ".t" + width;
            file("t" + width + "/f", ("7".repeat(width) + "\n").repeat(3000));
            create("t" + width + " (n INT)", "fixedwidth", "widths=" + width);
            readers.add(() -> {
                try (Connection session = Engine.connect()) {
                    Engine.query(session, "ADD JAR " + KERF_JAR);
                    return Engine.query(session, "SELECT n FROM " + table);
                }
            });
        }

        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<List<List<Object>>>> results = threads.invokeAll(readers);
            for (int width = 1; width <= 8; width++) {
                assertThat(results.get(width - 1).get())
                        .hasSize(3000)
                        .containsOnly(List.of(Integer.valueOf("7".repeat(width))));
            }
        }
    }
}
