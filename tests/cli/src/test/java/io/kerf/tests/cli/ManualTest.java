package io.kerf.tests.cli;

import static io.kerf.tests.cli.Shell.ROOT;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs each {@code kerf} command in the manual's {@code sh} and {@code console} blocks and in the help, and each script
 * among the examples. Output that the manual shows must be what a terminal of 80 columns gets; "..." stands for lines.
 */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(?:sh|bash|console)\n(.*?)^```");
    private static final Pattern COMMAND = Pattern.compile(
            "(?m)^(\\$ | {2})?(?:\\./)?(kerf (?:sql|cat|check|infer|splits)\\b(?:'[^']*'|\"[^\"]*\"|\\\\\n|[^\n#])*+).*\n");

    @TestFactory
    Stream<DynamicTest> everyExampleRuns() throws IOException, InterruptedException {
        Map<String, String> outputs = new TreeMap<>();
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"));
                Stream<Path> examples = Files.list(ROOT.resolve("examples"))) {
            for (Path page : Stream.concat(docs, Stream.of(ROOT.resolve("README.md")))
                    .filter(path -> path.toString().endsWith(".md") && Files.exists(path))
                    .toList()) {
                BLOCK.matcher(Files.readString(page)).results().forEach(block -> collect(block.group(1), outputs));
            }
            examples.map(path -> path.getFileName().toString())
                    .filter(name -> name.endsWith(".sql"))
                    .forEach(name -> outputs.putIfAbsent(
                            "kerf sql" + (name.contains("hive") ? " --engine hive" : "") + " -f examples/" + name, ""));
        }
        collect(
                Shell.run(ROOT, "for each in sql cat check infer splits; do kerf $each --help; done")
                        .quietly(),
                outputs);
        assertThat(outputs).hasSizeGreaterThan(10);
        return outputs.entrySet().stream()
                .map(example ->
                        DynamicTest.dynamicTest(example.getKey(), () -> run(example.getKey(), example.getValue())));
    }

    private static void collect(String text, Map<String, String> outputs) {
        COMMAND.matcher(text).results().forEach(command -> {
            String shown = "$ ".equals(command.group(1))
                    ? text.substring(command.end()).split("(?m)^\\$ ", 2)[0]
                    : "";
            outputs.merge(command.group(2).strip(), shown.strip(), (a, b) -> a.length() > b.length() ? a : b);
        });
    }

    private static void run(String command, String shown) throws IOException, InterruptedException {
        Shell shell = Shell.run(ROOT, "KERF_JAVA_OPTS+=' -Dkerf.out.columns=80'; exec 2>&1; " + command);
        boolean showsFailure =
                shown.contains("Cannot read") || (command.startsWith("kerf check") && command.contains("-bad"));
        assertThat(shell.code()).as(shell.out()).isEqualTo(showsFailure ? 1 : 0);
        assertThat(shell.out()).isNotBlank().doesNotContain("needs mending");
        if (command.contains("examples/quickstart")) {
            assertThat(shell.out().replaceAll(" *│ *", ",").replaceAll("(?m)^,|,$|^├.*\n", ""))
                    .contains(SqlTest.JOINED);
        }
        if (!shown.isEmpty()) {
            String pattern = shown.lines()
                    .map(line ->
                            line.equals("...") ? "(?s:.*)" : Pattern.quote(line).replace("...", "\\E.*\\Q") + "\n")
                    .collect(joining());
            assertThat(shell.out()).matches(pattern);
        }
    }
}
