package io.kerf.tests.hive;

import io.kerf.embedded.EmbeddedHive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** Hive 4.2 in this JVM, with Kerf's jar on its classpath. */
final class Engine {
    static final boolean INSTALLED = true;

    private static final EmbeddedHive HIVE = start();

    private Engine() {}

    static List<List<Object>> query(String sql) throws SQLException {
        return HIVE.query(sql);
    }

    private static EmbeddedHive start() {
        try {
            return EmbeddedHive.start(Files.createTempDirectory(Path.of("").toAbsolutePath(), "hive"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
