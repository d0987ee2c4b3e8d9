package io.kerf.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.KerfException;
import io.kerf.cases.Case;
import io.kerf.cases.Cases;
import io.kerf.cli.print.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CatTest {
    @TempDir
    Path folder;

    static Stream<Case> cases() {
        return Stream.concat(Cases.bundled().stream(), Cases.corpus().stream())
                .filter(each -> each.sql().equalsIgnoreCase(Case.WHOLE_TABLE));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void everyCaseGivesItsRowsOrItsError(Case each) {
        List<Object> source = Run.source(each.format(), each.path(), each.schema(), each.options());
        each.verify("whole", () -> rows(Run.piped("cat", source)));
        long size = each.fewSplitSizes().getFirst();
        each.verify("splitSize=" + size, () -> rows(Run.piped("cat", source, "-o", "splitSize=" + size)));
    }

    private static List<List<String>> rows(Run run) {
        if (run.code() != 0) {
            throw new KerfException(run.err());
        }
        return run.rows();
    }

    @Test
    void csvQuotesWhatItMustAndTellsNullFromEmpty() throws IOException {
        String rows = """
                -9223372036854775808,-0.05,0999-01-02,"a,""b""\",2026-03-01 10:00:00.5
                0,0.00,2026-12-09,"",
                7,1234567.89,,"two
                lines",2026-03-01 10:00:00
                """;
        String schema = "n BIGINT, d DECIMAL(9,2), day DATE, s STRING, t TIMESTAMP";
        assertThat(Run.piped("cat", "delimited", file(rows), "--schema", schema)
                        .succeeded()
                        .out())
                .isEqualTo("n,d,day,s,t\n" + rows);
    }

    @Test
    void aTableLinesUpWideCharactersAndDisarmsControlCharacters() throws IOException {
        Path file = file("东方茶行,1\ncafe\u0301\u001B[2J,\n");
        assertThat(Run.onTerminal("cat", "delimited", file, "--schema", "名字 STRING, n INT")
                        .out())
                .isEqualTo("""
                        ┌─────────────┬──────┐
                        │ 名字        │    n │
                        ├─────────────┼──────┤
                        │ 东方茶行    │    1 │
                        │ cafe\u0301\\x1B[2J │ NULL │
                        └─────────────┴──────┘
                        2 rows
                        """);
    }

    @ParameterizedTest
    @CsvSource({"2, ┌", "12, ─ row 1"})
    void aTableFitsTheTerminalAndNeverCutsANumber(int columns, String start) throws IOException {
        String number = "12345678901234567890123456789012345678";
        Path file = file(number + ("," + "茶".repeat(60)).repeat(columns));
        String schema =
                IntStream.range(0, columns).mapToObj(i -> ", s" + i + " STRING").collect(joining());
        String out = Run.onTerminal("cat", "delimited", file, "--schema", "n DECIMAL(38,0)" + schema)
                .out();
        assertThat(out).startsWith(start).contains(number);
        assertThat(out.lines()).allMatch(line -> Text.width(line) <= 80);
    }

    @Test
    void aLimitStopsBeforeALaterFault() throws IOException {
        Run run = Run.piped("cat", "delimited", file("1\n2\nx\n"), "--schema", "n INT", "--limit", 2);
        assertThat(run).isEqualTo(new Run(0, "n\n1\n2\n", ""));
    }

    @Test
    void droppedRecordsAreCounted() throws IOException {
        Run run = Run.piped("cat", "delimited", file("1\nx\n"), "--schema", "n INT", "-o", "mode=DROPMALFORMED");
        assertThat(run.rows()).containsExactly(List.of("1"));
        assertThat(run.err()).contains("1 malformed record");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cat csv x                          | 2 | There is no format "csv"
            cat delimited                      | 2 | PATH
            cat delimited x --limit -1         | 2 | not a whole number
            chekc                              | 2 | Did you mean check?
            sql --engine presto                | 2 | spark or hive
            cat delimited nowhere              | 1 | does not exist
            cat delimited x -o hedaer=true     | 1 | Did you mean header?
            cat delimited x -o header          | 1 | header=VALUE
            cat delimited x -o sep=a -o sep=b  | 1 | set twice
            cat delimited unknown://x/y        | 1 | unknown
            sql -f nowhere.sql                 | 1 | no such file
            """)
    void aMistakeGetsAMessageAndAnExitCode(String command, int code, String message) {
        Run run = Run.piped(List.of(command.split(" ")));
        assertThat(run.code()).isEqualTo(code);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("    at ");
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("data.txt"), text);
    }
}
