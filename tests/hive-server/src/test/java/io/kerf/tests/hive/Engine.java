package io.kerf.tests.hive;

import io.kerf.cases.Cases;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** HiveServer2 4.0 in a JVM of its own, and one JDBC session that has added Kerf's jar. */
final class Engine {
    static final boolean INSTALLED = false;
    static final String URL;

    /** Held so that the server's standard input stays open until this JVM ends. */
    private static final Process SERVER;

    private static final Connection SESSION;

    static {
        try {
            Path scratch = Files.createTempDirectory(Path.of("").toAbsolutePath(), "hive");
            int port = freePort();
            URL = "jdbc:hive2://127.0.0.1:" + port;
            SERVER = java(
                            System.getProperty("java.class.path"),
                            Server.class.getName(),
                            scratch.toString(),
                            "" + port,
                            HiveTest.KERF_JAR.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(Path.of("server.log").toFile())
                    .start();
            SESSION = connect();
            query("ADD JAR " + HiveTest.KERF_JAR);
        } catch (IOException | SQLException | InterruptedException e) {
            throw new IllegalStateException("HiveServer2 did not start. See target/server.log.", e);
        }
    }

    private Engine() {}

    static ProcessBuilder java(String classpath, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "@" + Cases.root().resolve("embedded-hive/jvm.args"),
                "-Dkerf.log=WARN",
                "-Xmx2g",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classpath));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    static List<List<Object>> query(String sql) throws SQLException {
        return query(SESSION, sql);
    }

    static List<List<Object>> query(Connection session, String sql) throws SQLException {
        List<List<Object>> rows = new ArrayList<>();
        try (Statement statement = session.createStatement()) {
            if (statement.execute(sql)) {
                ResultSet result = statement.getResultSet();
                while (result.next()) {
                    List<Object> row = new ArrayList<>();
                    for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                        row.add(result.getObject(i));
                    }
                    rows.add(row);
                }
            }
        }
        return rows;
    }

    static Connection connect() throws SQLException, InterruptedException {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(2));
        while (true) {
            try {
                return DriverManager.getConnection(URL);
            } catch (SQLException notYet) {
                if (!SERVER.isAlive() || Instant.now().isAfter(deadline)) {
                    throw notYet;
                }
                Thread.sleep(200);
            }
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
