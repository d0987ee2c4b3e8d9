package io.kerf.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** What a command line did, run by bash with the checkout's {@code kerf} on the path. */
record Shell(int code, String out, String err) {
    static final Path ROOT = Path.of(System.getProperty("kerf.root"));
    static final String VERSION = System.getProperty("kerf.version");

    /** An engine on a few rows is done before the optimizing compiler could pay for itself. */
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    static Shell run(Path folder, String command) throws IOException, InterruptedException {
        Path out = Files.createTempFile("out", null);
        Path err = Files.createTempFile("err", null);
        ProcessBuilder builder = new ProcessBuilder("bash", "-o", "pipefail", "-ec", command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        Map<String, String> environment = builder.environment();
        environment.put("PATH", ROOT + ":" + environment.get("PATH"));
        environment.put("KERF_JAVA_OPTS", QUICK_START);
        environment.put("ROOT", ROOT.toString());
        environment.remove("HADOOP_CONF_DIR");
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(Duration.ofMinutes(5))).as(command).isTrue();
            return new Shell(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    /** Standard output, of a command that must have succeeded with no noise. */
    String quietly() {
        assertThat(err).isEmpty();
        assertThat(code).isZero();
        return out;
    }
}
