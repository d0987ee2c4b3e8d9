package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.write;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.cases.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** An installed PySpark, on Java 17. */
@EnabledIfSystemProperty(named = "kerf.pyspark", matches = ".+", disabledReason = "needs the profile pyspark")
class PySparkTest {
    @TempDir
    Path folder;

    @Test
    void theJarIsLoadedWithJarsAndThePythonExamplesRun() throws Exception {
        Files.createSymbolicLink(folder.resolve("examples"), Cases.root().resolve("examples"));
        String script = String.join("", Manual.examples(Manual.README, "python"))
                + String.join("", Manual.examples(Manual.SPARK, "python"))
                + """
                copy = spark.read.format("delimited").schema(accounts.schema).options(sep="||", header=True).load("out/accounts")
                assert sorted(copy.select(accounts.columns).collect()) == sorted(accounts.collect())
                assert copy.where("lower(city) = 'oslo'").count() == 1
                assert spark.read.format("delimited").load("out/notes").count() > 0
                spark.sql("CREATE TABLE t (n INT) USING fixedwidth OPTIONS (widths '2')")
                spark.sql("INSERT INTO t VALUES (7), (8)")
                assert "BatchScan" in spark.sql("EXPLAIN SELECT * FROM t").first()[0]
                print("sum", spark.sql("SELECT sum(n) FROM t").first()[0])
                """;
        assertThat(submit(script, "--jars", SparkHome.KERF_JAR.toString())).contains("Café Zéphyr", "sum 15");
    }

    @Test
    void theJarIsLoadedWithPackagesFromAMavenRepositoryThatHoldsNothingElse() throws Exception {
        String version = System.getProperty("kerf.version");
        publish("kerf-spark", version, Cases.root().resolve("spark-datasource/.flattened-pom.xml"), "pom");
        publish("kerf-spark", version, SparkHome.KERF_JAR, "jar");
        String settings = write(folder.resolve("ivysettings.xml"), """
                <ivysettings>
                  <settings defaultResolver="local"/>
                  <resolvers><ibiblio name="local" m2compatible="true" root="%s"/></resolvers>
                </ivysettings>""".formatted(
                        folder.resolve("repository").toUri()));
        write(folder.resolve("a.txt"), "1!@!2!@!");
        String script = """
                rows = spark.read.format("delimited").schema("n INT").option("lineSep", "!@!").load("a.txt")
                print("sum", rows.groupBy().sum().first()[0])
                """;
        assertThat(submit(
                        script,
                        "--packages",
                        "io.kerf:kerf-spark:" + version,
                        "--conf",
                        "spark.jars.ivySettings=" + settings,
                        "--conf",
                        "spark.jars.ivy=" + folder.resolve("ivy")))
                .contains("sum 3");
    }

    private void publish(String artifact, String version, Path file, String extension) throws IOException {
        Path target = Files.createDirectories(folder.resolve("repository/io/kerf/" + artifact + "/" + version));
        Files.copy(file, target.resolve(artifact + "-" + version + "." + extension));
    }

    private String submit(String script, String... options) throws IOException, InterruptedException {
        Path bin = Path.of(System.getProperty("kerf.pyspark"), "bin");
        String main = write(folder.resolve("main.py"), """
                from pyspark.sql import SparkSession
                spark = SparkSession.builder.getOrCreate()
                """ + script);
        List<String> command = new ArrayList<>(List.of(
                bin + "/spark-submit",
                "--master=local[2]",
                "--conf=spark.ui.enabled=false",
                "--driver-java-options=-XX:TieredStopAtLevel=1"));
        command.addAll(List.of(options));
        command.add(main);
        Path log = folder.resolve("output.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        Map<String, String> environment = builder.environment();
        environment.remove("SPARK_HOME");
        environment.put("JAVA_HOME", System.getProperty("kerf.pyspark.java"));
        environment.put("PATH", bin + ":" + environment.get("PATH"));
        environment.put("PYTHONUTF8", "1");
        environment.put("LC_ALL", "C.UTF-8");
        Process process = builder.start();
        if (!process.waitFor(3, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        String output = Files.readString(log);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
