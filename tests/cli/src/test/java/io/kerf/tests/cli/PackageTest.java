package io.kerf.tests.cli;

import static io.kerf.tests.cli.Shell.ROOT;
import static io.kerf.tests.cli.Shell.VERSION;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageTest {
    @Test
    void theUnpackedArchiveRunsTheQuickStartWithOnlyJava(@TempDir Path folder) throws Exception {
        String name = "kerf-" + VERSION;
        try (FileSystem zip = FileSystems.newFileSystem(
                ROOT.resolve("cli/archive/target/" + name + ".zip"), Map.of("enablePosixFileAttributes", true))) {
            assertThat(Files.getPosixFilePermissions(zip.getPath(name, "bin/kerf")))
                    .contains(PosixFilePermission.OTHERS_EXECUTE);
        }
        String out = Shell.run(folder, """
                "${JAVA_HOME:+$JAVA_HOME/bin/}jar" xf "$ROOT/cli/archive/target/%1$s.zip"
                mv %1$s "my tools"
                # A file where the cache should be: it must manage without one.
                export XDG_CACHE_HOME="$PWD/my tools/LICENSE"
                bash "my tools/bin/kerf" --version
                bash "my tools/bin/kerf" sql -f "my tools/examples/quickstart.sql"
                """.formatted(name)).quietly();

        assertThat(out).startsWith("kerf " + VERSION).endsWith(SqlTest.JOINED);
        assertThat(folder.toFile().list()).containsOnly("my tools");
        assertThat(folder.resolve("my tools/jars").toFile().list())
                .contains("kerf-spark-" + VERSION + ".jar", "kerf-hive-" + VERSION + ".jar");
    }

    @ParameterizedTest
    @CsvSource({
        "spark-datasource, kerf-spark, io/kerf/spark/KerfSource",
        "hive-serde, kerf-hive, io/kerf/hive/FixedWidthSerDe"
    })
    @DisabledIfSystemProperty(named = "quick", matches = ".*")
    void aJarComesWithSourcesJavadocNoticesAndAPomThatPullsInNothing(String module, String artifact, String type)
            throws IOException {
        String stem = module + "/target/" + artifact + "-" + VERSION;
        assertThat(entry(stem + "-sources.jar", type + ".java")).contains("package io.kerf");
        assertThat(entry(stem + "-sources.jar", "io/kerf/table/Scan.java")).contains("record Scan");
        assertThat(entry(stem + "-javadoc.jar", type + ".html")).contains("io.kerf");
        assertThat(entry(stem + ".jar", "META-INF/THIRD-PARTY.txt"))
                .contains("fastdoubleparser", "commons-compress")
                .doesNotContain("org.apache.hadoop");
        assertThat(entry(stem + ".jar", "META-INF/NOTICE.txt")).contains("Commons CSV", "Commons Compress");
        assertThat(ROOT.resolve(module + "/.flattened-pom.xml")).content().doesNotContain("<dependency>", "<parent>");
    }

    private static String entry(String jar, String name) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(ROOT.resolve(jar))) {
            return Files.readString(zip.getPath(name));
        }
    }
}
