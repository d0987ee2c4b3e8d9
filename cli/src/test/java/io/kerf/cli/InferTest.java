package io.kerf.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.kerf.cases.Case;
import io.kerf.cases.Cases;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferTest {
    @TempDir
    Path folder;

    /** In a file's text, ¶ is a line end and → a tab. */
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '¦', textBlock = """
            id,name¶1,Ann¶2,Bo¶ => 2 => {header=true, sep=,} => id INT, name STRING
            1→a,b¶2→c,d¶3→e,f¶ => 3 => {sep=\\t} => c1 INT, c2 STRING
            1||a!@!2||b¶c!@!3||!@! => 3 => {lineSep=!@!, sep=||} => c1 INT, c2 STRING
            1,a!@!¶2,b!@!¶3,c!@!¶ => 3 => {lineSep=!@!, sep=,} => c1 INT, c2 STRING
            1,a~2,b~3,c~4,d~ => 4 => {lineSep=~, sep=,} => c1 INT, c2 STRING
            a~|~b¶1~|~x,y¶2~|~z¶ => 2 => {header=true, sep=~|~} => a INT, b STRING
            1<SEP>a<EOR>2<SEP>b<EOR> => 2 => {lineSep=<EOR>, sep=<SEP>} => c1 INT, c2 STRING
            id,tags¶1,a;b;c¶2,d;e;f¶ => 2 => {header=true, sep=,} => id INT, tags STRING
            id→text¶1→Well, yes, and no¶2→So, so, sorry¶ => 2 => {header=true, sep=\\t} => id INT, text STRING
            H2026¶11Rio         52026-01-02¶12San Luis Ob 62026-01-03¶13Oslo       172026-01-04¶14Rio         82026-01-05¶T4¶ => 4 => {positions=1-2,3-13,14-15,16-, skipFooter=1, skipRows=1} => c1 INT, c2 STRING, c3 INT, c4 DATE
            a::b¶1::x¶2::y¶ => 2 => {header=true, sep=::} => a INT, b STRING
            a,b,c¶1,,x¶2,,y¶ => 2 => {header=true, sep=,} => a INT, b STRING, c STRING
            1|x|¶2|y|¶ => 2 => {sep=|} => c1 INT, c2 STRING
            zip,n¶01234,1¶90210,2¶ => 2 => {header=true, sep=,} => zip STRING, n INT
            a;b¶1.234,50;1,5¶7,25;2¶ => 2 => {column.a.decimalSeparator=,, column.a.groupingSeparator=., column.b.decimalSeparator=,, header=true, sep=;} => a DECIMAL(18,2), b DOUBLE
            d,t¶31.12.2025,1/13/2026 9:05 PM¶ => 1 => {dateFormat=d.M.yyyy, header=true, sep=,, timestampFormat=M/d/yyyy h:mm a} => d DATE, t TIMESTAMP
            n,m¶1,NA¶2,3¶ => 2 => {column.m.nullValue=NA, header=true, sep=,} => n INT, m INT
            Report¶¶a,b¶1,2¶3,4¶2 rows¶ => 2 => {header=true, sep=,, skipFooter=1, skipRows=2} => a INT, b INT
            a,b,c¶1,x,2¶3,y,4¶,,¶,,¶ => 2 => {emptyRows=skip, header=true, sep=,} => a INT, b STRING, c INT
            a;b¶1;2¶3;4¶;¶2 rows¶ => 2 => {emptyRows=skip, header=true, sep=;, skipFooter=1} => a INT, b INT
            a;b¶1;2¶3;4¶2 rows¶;¶ => 2 => {emptyRows=skip, header=true, sep=;, skipFooter=1} => a INT, b INT
            a,b¶1,2¶,¶3,4¶ => 3 => {header=true, sep=,} => a INT, b INT
            a||b¶1||2¶3||4¶||¶ => 3 => {header=true, sep=||} => a INT, b INT
            11Rope    12¶12Nails    3¶13Tar    140¶            ¶ => 3 => {emptyRows=skip, positions=1-2,3-9,10-} => c1 INT, c2 STRING, c3 INT
            Rope¶Nails¶   ¶ => 3 => {sep=} => value STRING
            a,b¶# it's "new¶1,2¶ => 1 => {comment=#, header=true, sep=,} => a INT, b INT
            a,a,x.y,,_file¶1,2,3,4,5¶ => 1 => {sep=,, skipRows=1} => a INT, a_2 INT, x_y INT, c4 INT, file INT
            n,s¶1,"a \\"b\\", c"¶2,d¶ => 2 => {escape=\\, header=true, sep=,} => n INT, s STRING
            n,s¶1,'a, b'¶2,'c'¶3,'d, e'¶ => 3 => {header=true, quote=', sep=,} => n INT, s STRING
            n→s¶1→"Go" he said¶2→6" nail¶ => 2 => {header=true, quote=, sep=\\t} => n INT, s STRING
            a,b,c,d¶1,2,3,4¶1,2,3¶1,2,3,4¶ => 3 => {header=true, missingFields=null, sep=,} => a INT, b INT, c INT, d INT
            total¶5¶17¶ => 2 => {header=true, sep=} => total INT
            It was late, and dark.¶Nobody came¶So we left.¶ => 3 => {sep=} => value STRING
            NAME       QTY¶Rope         5¶Old nails  120¶Tar         33¶ => 3 => {positions=1-11,12-, skipRows=1} => NAME STRING, QTY INT
            Stock¶ID  ITEM¶--  -----¶11  Rope¶12  Nails¶ => 2 => {positions=1-4,5-, skipRows=3} => ID INT, ITEM STRING
            11Rope    12,50¶12Nails    3,00¶13Tar    140,25¶ => 3 => {decimalSeparator=,, positions=1-2,3-9,10-} => c1 INT, c2 STRING, c3 DECIMAL(18,2)
            11茶行  AB¶12Tar     CD¶13Rope    EF¶ => 3 => {positions=1-2,3-10,11-, widthUnit=bytes} => c1 INT, c2 STRING, c3 STRING
            101Rope    7102Nails   8103Tar     9104Oars    6 => 4 => {positions=1-3,4-11,12-, recordLength=12} => c1 INT, c2 STRING, c3 INT
            {"a":1,"z":"007"}¶{"a":2,"b":[1.5]}¶ => 2 => {jsonPath=$} => a INT, z STRING, b ARRAY<DOUBLE>
            [{"a":{"d":"2026-01-02"}},{"a":null}] => 2 => {jsonPath=$[*]} => a STRUCT<d:DATE>
            {"n":2,"r":{"hits":[{"a":1},{"a":2},{"a":3}]}} => 3 => {jsonPath=$.r.hits[*]} => a INT
            <a><t>x</t><r k="1"><v u="m">2</v></r><r k="2"/></a> => 2 => {rowTag=r} => k INT, v STRUCT<u:STRING,_value:INT>
            """)
    void itProposesWhatReadsTheFile(String text, int rows, String options, String schema) throws IOException {
        Inferred inferred = infer(text.replace('¶', '\n').replace('→', '\t'), StandardCharsets.UTF_8);
        assertThat(new TreeMap<>(inferred.proposed().options())).hasToString(options);
        assertThat(inferred.proposed().schema().replace("`", "")).isEqualTo(schema);
        assertThat(inferred.rows()).hasSize(rows);
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, 东方茶行上海",
        "Shift_JIS, こんにちは東京",
        "EUC-KR, 안녕하세요",
        "windows-1251, Привет мир",
        "windows-1252, Café",
        "IBM037, Rope and nails"
    })
    void itGuessesAnEncodingAndSaysSo(String charset, String word) throws IOException {
        Inferred inferred = infer("100," + word + "\n200," + word + "\n", Charset.forName(charset));
        assertThat(inferred.rows()).containsExactly(List.of("100", word), List.of("200", word));
        assertThat(inferred.doubts()).contains("encoding is a guess");
    }

    @Test
    void itSaysWhereValuesReadTwoWays() throws IOException {
        assertThat(infer("d,n\n01/02/2026,\"1,234\"\n03/04/2026,12\n", StandardCharsets.UTF_8)
                        .doubts())
                .contains("d: day and month could be either way round", "n: the mark before three digits");
    }

    @Test
    void itSaysWhereRowsReadTwoWays() throws IOException {
        assertThat(infer("a,b\n1,2\n3,4\n,\n", StandardCharsets.UTF_8).doubts())
                .contains("set emptyRows=keep")
                .doesNotContain("header");
        assertThat(infer("ab,cd\n12,34\n", StandardCharsets.UTF_8).doubts()).contains("If it is data, drop header");
    }

    @ParameterizedTest
    @CsvSource({
        "rdw, 000a0000",
        "be:0:2:4, 00060000",
        "be:0:4, 00000006",
        "le:2:2, 00000600",
        "le:2:2:inclusive, 00000a00",
        "le:0:4, 06000000"
    })
    void itFindsALengthPrefix(String name, String bytes) throws IOException {
        String prefix = new String(HexFormat.of().parseHex(bytes), StandardCharsets.ISO_8859_1);
        Inferred inferred =
                infer(prefix + "11Rope" + prefix + "12Oars" + prefix + "13Sail", StandardCharsets.ISO_8859_1);
        assertThat(inferred.proposed().options()).containsEntry("recordPrefix", name);
        assertThat(inferred.rows()).hasSize(3);
    }

    @Test
    void aLogsEventsKeepTheirStackTraces() {
        assertThat(Inferred.from(Run.EXAMPLES.resolve("server.log")).rows())
                .hasSize(4)
                .anySatisfy(row -> assertThat(row.getLast()).contains("Cannot bill", "Billing.java"));
    }

    @ParameterizedTest
    @CsvSource({"[WARN] 2026-03-03 10:00:01 late, 3", "Mar  3 10:00:01 host sshd[7]: late, 2"})
    void aLogNeedNotStartWithAnIsoTime(String line, int columns) throws IOException {
        assertThat(infer((line + "\n").repeat(3), StandardCharsets.UTF_8).rows())
                .hasSize(3)
                .allSatisfy(row ->
                        assertThat(row).hasSize(columns).last().asString().endsWith("late"));
    }

    @Test
    void itSamplesOnlyTheStartOfALargeCompressedFile() throws IOException {
        Path file = folder.resolve("data.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(IntStream.range(0, 60_000)
                    .mapToObj(i -> i + ",\"two\nlines\"\n")
                    .collect(joining("", "", "5000000000,end\n"))
                    .getBytes(StandardCharsets.UTF_8));
        }
        Inferred inferred = Inferred.from(file);
        assertThat(inferred.doubts()).contains("512 KiB");
        assertThat(inferred.rows()).hasSize(60_001);
    }

    @Test
    void anyBytesGetAProposalThatTheReadersAcceptAsOptions() throws IOException {
        Random random = new Random(1);
        List<String> parts = List.of(
                "a", "1", "07", " ", "  ", ",", ";", "\"", "'", "\\", "\n", "\n", "\r", "||", "#", "<a>", "</a>", "{",
                "[", "\0", "é", "!@!", ":");
        for (int i = 0; i < 200; i++) {
            List<String> some =
                    random.ints(6, 0, parts.size()).mapToObj(parts::get).toList();
            String text = random.ints(1 + random.nextInt(40), 0, some.size())
                    .mapToObj(some::get)
                    .collect(joining());
            Run run = Run.piped("infer", Files.writeString(folder.resolve("data"), text), "--debug");
            assertThat(run.code()).as("%s gave %s", text, run.err()).isZero();
            assertThat(run.prose()).as(text).doesNotContain("needs mending. Option");
        }
    }

    /** A file may have several right readings, and any of them counts. Kinds of record are not told apart. */
    @Test
    void fourInFiveFilesOfTheCorpusGetTheRightNumberOfRows() {
        assumeTrue(Cases.corpusFolder().isPresent());
        Map<Path, List<Case>> byFile = Cases.corpus().stream()
                .filter(each -> !each.fails() && !each.path().toString().contains("mainframe"))
                .collect(Collectors.groupingBy(Case::path));
        List<Path> misses = byFile.keySet().stream()
                .filter(file -> {
                    Run read = Inferred.from(file).cat();
                    return read.code() != 0
                            || byFile.get(file).stream()
                                    .noneMatch(
                                            each -> count(each) == read.rows().size());
                })
                .toList();
        assertThat(misses).hasSizeLessThanOrEqualTo(byFile.size() / 5);
    }

    private static int count(Case each) {
        Map<String, String> options = new TreeMap<>(each.options());
        options.keySet().removeIf(name -> name.matches("recordType.*|parents|trailer.*"));
        options.put("mode", "PERMISSIVE");
        return Run.piped("cat", Run.source(each.format(), each.path(), each.schema(), options))
                .rows()
                .size();
    }

    private Inferred infer(String text, Charset charset) throws IOException {
        return Inferred.from(Files.writeString(folder.resolve("data"), text, charset));
    }
}
