package io.kerf.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.cases.Case;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("io.kerf.cli.CatTest#cases")
    void itFailsExactlyWhereAStrictReadDoes(Case each) {
        Run run = Run.piped("check", Run.source(each.format(), each.path(), each.schema(), each.options()));
        if (each.fails()) {
            assertThat(run.code()).isEqualTo(1);
        } else if (!each.options().containsKey("mode")) {
            assertThat(run.succeeded().err()).contains("Read " + each.rows().size() + " record");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1000", "128m"})
    void everyFaultIsListedOnceAndInOrder(String splitSize) throws IOException {
        // Rows of eight bytes: every third has a bad first value, and every fifth a bad second one.
        String rows = IntStream.range(0, 15_000)
                .mapToObj(i -> (i % 3 == 0 ? "bad" : "100") + "," + (i % 5 == 0 ? "bad" : "200") + "\n")
                .collect(joining());
        Path file = Files.writeString(folder.resolve("data"), rows);

        Run run = Run.piped(
                "check", "delimited", file, "--schema", "a INT, b INT", "-o", "quote=", "-o", "splitSize=" + splitSize);

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.rows().stream().map(row -> row.get(1) + row.get(2)))
                .containsExactlyElementsOf(IntStream.range(0, 30_000)
                        .filter(i -> i / 2 % (i % 2 == 0 ? 3 : 5) == 0)
                        .mapToObj(i -> i / 2 * 8 + (i % 2 == 0 ? "a" : "b"))
                        .toList());
        assertThat(run.rows().getFirst()).endsWith("»bad«,bad");
        assertThat(run.prose())
                .contains("a │ not an INT │ 5000", "b │ not an INT │ 3000")
                .contains("Read 15,000 records in 1 file, and found 7,000 bad records.");
    }

    @Test
    void theFieldIsMarkedUnderWideCharactersAndFarIntoARecord() throws IOException {
        Path file = Files.writeString(folder.resolve("data"), "茶行,x1\n" + "y".repeat(500) + ",x2\n");
        assertThat(Run.onTerminal("check", "delimited", file, "--schema", "s STRING, n INT")
                        .out())
                .contains("\n    茶行,x1\n         ^^\n", "yy,x2\n" + " ".repeat(78) + "^^\n");
    }

    @Test
    void aBrokenFileHidesNoOther() throws IOException {
        for (int i = 0; i < 40; i++) {
            Files.writeString(folder.resolve("part" + (10 + i) + (i == 10 ? ".gz" : "")), "1\nx\n");
        }
        Run run = Run.piped("check", "delimited", folder, "--schema", "n INT");
        assertThat(run.rows()).hasSize(40).doesNotHaveDuplicates();
        assertThat(run.prose())
                .contains("part20.gz", "Read 78 records in 40 files, and found 39 bad records and 1 error");
    }

    @Test
    void aLimitShortensTheListButNotTheCount() throws IOException {
        Path file = Files.writeString(folder.resolve("data"), "x\ny\nz\n");
        Run run = Run.piped("check", "delimited", file, "--schema", "n INT", "--limit", 1, "-o", "mode=DROPMALFORMED");
        assertThat(run.rows()).hasSize(1);
        assertThat(run.prose()).contains("Read 3 records in 1 file, and found 3 bad records.");
    }

    @Test
    void aTrailerThatDisagreesFails() throws IOException {
        Path file = Files.writeString(folder.resolve("data"), "D,5\nD,6\nT,3\n");
        List<String> options =
                List.of("-orecordTypeField=kind", "-orecordType=D", "-otrailerType=T", "-otrailerCount=n");
        Run run = Run.piped("check", "delimited", file, "--schema", "kind STRING, n INT", options);
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out()).containsIgnoringCase("trailer");
    }
}
