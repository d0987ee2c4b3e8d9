package io.kerf.table;

import static io.kerf.options.Format.DELIMITED;
import static io.kerf.options.Format.FIXEDWIDTH;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.cut.Fault;
import io.kerf.filter.Filter;
import io.kerf.filter.Filter.Compare;
import io.kerf.filter.Filter.Operator;
import io.kerf.options.Format;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.vector.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Modes, pruning, filters, schemas that Kerf supplies, and what it says of tables that cannot be read. */
class ScanTest {
    private static final String SCHEMA = "n INT, d DECIMAL(4,1), s STRING, day DATE, x DOUBLE";
    private static final String CLEAN = """
            1,1.5,ash,2024-01-01,NaN
            2,,élan,2024-01-02,-0.0
            3,-2.0,,,2.5
            """;
    private static final String DIRTY = "1,1.5,a,,\n2,oops,b,,\n3,2.5,c,,,surplus\n4,0.5,d,,\n";

    static Stream<Arguments> filters() {
        Filter first = new Compare("N", Operator.LESS, 2);
        return Stream.of(
                Arguments.of(first, List.of(1L)),
                Arguments.of(new Compare("d", Operator.NOT_EQUAL, new BigDecimal("1.50")), List.of(3L)),
                Arguments.of(new Compare("d", Operator.GREATER, new BigDecimal("1.49")), List.of(1L, 2L, 3L)),
                Arguments.of(new Compare("s", Operator.GREATER_OR_EQUAL, "z"), List.of(2L)),
                Arguments.of(new Compare("s", Operator.STARTS_WITH, "as"), List.of(1L)),
                Arguments.of(new Compare("day", Operator.LESS_OR_EQUAL, LocalDate.of(2024, 1, 1)), List.of(1L)),
                Arguments.of(new Compare("x", Operator.GREATER, 3.0), List.of(1L)),
                Arguments.of(new Compare("n", Operator.EQUAL, "2"), List.of(1L, 2L, 3L)),
                Arguments.of(new Filter.In("n", List.of(7, 3, 1L)), List.of(1L, 3L)),
                Arguments.of(new Filter.Or(List.of(first, new Filter.IsNull("d", true))), List.of(1L, 2L)),
                Arguments.of(new Filter.Or(List.of(first, new Filter.IsNull("other", true))), List.of(1L, 2L, 3L)),
                Arguments.of(
                        new Filter.And(List.of(new Filter.IsNull("s", false), new Filter.IsNull("d", false))),
                        List.of(1L)));
    }

    @ParameterizedTest
    @MethodSource("filters")
    void filterDropsOnlyRowsThatCannotMatch(Filter filter, List<Long> kept) {
        assertThat(scan(CLEAN, SCHEMA, "n INT", List.of(filter), 9))
                .flatExtracting(row -> row)
                .isEqualTo(kept);
    }

    @Test
    void failFastChecksValuesOnlyWhereTheQueryLooks() {
        String text = "1,1.5,a,,\n2,oops,b,,\n";
        assertThat(scan(text, SCHEMA, "s STRING", List.of(), 9)).hasSize(2);
        assertThat(scan(text, SCHEMA, "d DECIMAL(4,1)", List.of(new Compare("n", Operator.EQUAL, 1)), 9))
                .hasSize(1);
        assertThat(scan(text, SCHEMA, "d DECIMAL(4,1)", List.of(), 1)).hasSize(1);
        assertThatThrownBy(() -> scan(DIRTY, SCHEMA, "s STRING", List.of(), 9))
                .hasMessageContainingAll("at byte 21", "extraFields");
    }

    @Test
    void dropMalformedLooksAtEveryColumn() {
        assertThat(scan(DIRTY, SCHEMA, "n INT", List.of(), 9, "mode=DROPMALFORMED"))
                .containsExactly(List.of(1L), List.of(4L));
    }

    @Test
    void permissiveTellsWhatWasWrongWithColumnsThatAreNotRead() {
        String lineage = "_corrupt_record STRING, _error STRING";
        List<List<Object>> rows = scan(
                DIRTY,
                SCHEMA + ", " + lineage,
                lineage,
                List.of(new Compare("n", Operator.LESS, 3)),
                9,
                "mode=PERMISSIVE");
        assertThat(rows).hasSize(2).first().isEqualTo(Arrays.asList(null, null));
        assertThat(rows.get(1).get(0)).isEqualTo("2,oops,b,,");
        assertThat(rows.get(1).get(1))
                .asString()
                .contains("part.txt at byte 10, column d: \"oops\" is not a DECIMAL(4,1)");
    }

    @Test
    void listenerHearsEachFaultOnceWithItsField() throws IOException {
        SourceFile file = TrickleFileSystem.put("part.txt", DIRTY.getBytes(UTF_8));
        Scan scan = Scan.all(Reads.table(Reads.options(DELIMITED), SCHEMA, List.of()), ZoneOffset.UTC);
        List<Fault> faults = new ArrayList<>();
        try (BatchReader reader = scan.open(List.of(Slice.whole(file)), TrickleFileSystem.CONF, faults::add)) {
            assertThat(reader.next()).isEqualTo(4);
            assertThat(reader.malformedRecords()).isEqualTo(2);
        }
        assertThat(faults).extracting(Fault::offset).containsExactlyInAnyOrder(10L, 21L);
        Fault value = faults.getLast();
        assertThat(value.record().substring(value.fieldStart(), value.fieldEnd()))
                .isEqualTo("oops");
    }

    @Test
    void singleLinesDecodeAsFilesDo() {
        RecordDecoder decoder = Scan.all(
                        Reads.table(Reads.options(DELIMITED), "n INT, s STRING", List.of()), ZoneOffset.UTC)
                .decoder();
        decoder.decode("1,\"a,b\"junk".getBytes(UTF_8), 7);
        assertThat(Values.get(decoder.vectors().get(1), Type.STRING, 0)).isEqualTo("a,b");
        decoder.decode(new byte[0], 0);
        assertThat(Values.get(decoder.vectors().get(1), Type.STRING, 0)).isNull();
    }

    @Test
    void inferredTypesLoseNothingOfTheSample() {
        SourceFile file = TrickleFileSystem.put("part.txt", """
                n,big,zip,x,exact,flag,day,at,,n,none
                1,3000000000,01234,1.5,0.12345678901234567891,true,2024-01-01,2024-01-01,a,Y,
                -2,1,12345,2,1,FALSE,,2024-01-01 10:00:00,b,N,
                """.getBytes(UTF_8));
        assertThat(Reads.table(Reads.options(DELIMITED, "header=true", "inferSchema=true"), null, List.of(file))
                        .schema())
                .isEqualTo(Schema.parse("n0 INT, big BIGINT, zip STRING, x DOUBLE, exact DECIMAL(38,20), flag BOOLEAN,"
                        + " day DATE, at TIMESTAMP, _c8 STRING, n9 STRING, none STRING"));
    }

    @Test
    void valueBeyondTheSampleFailsAndSaysWhy() {
        assertThatThrownBy(() -> Reads.read(DELIMITED, null, "1\n".repeat(20_000) + "x\n", "inferSchema=true"))
                .hasMessageContainingAll("at byte 40000", "\"x\" is not an INT", "inferSchema");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sep=,/n,s/1,a/       | header=true
            n,s,/1,a,/           | header=true
            /  /N , S/1,a/  //   | header=true
            1,a,/                | header=false
            1,a/"end of file     | skipFooter=1
            #"/title/#/1,a       | skipRows=1;comment=#
            """)
    void savedAgainFileGivesTheSameRow(String text, String settings) {
        assertThat(Reads.read(DELIMITED, "n INT, s STRING", text.replace("/", "\r\n"), settings.split(";", -1)))
                .containsExactly(List.of(1L, "a"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            delimited  | a INT             | lineSpe=x                      | 1          | Did you mean lineSep?
            delimited  | a INT             | widths=1                       | 1          | only to [fixedwidth]
            delimited  | a INT             | splitSize=big                  | 1          | such as 4096
            delimited  | a INT             | sep=a&delimiter=b              | 1          | set twice
            delimited  | a INT             | column.b.trim=both             | 1          | no such value
            delimited  | a INT             | column.a.sep=x                 | 1          | whole table
            delimited  | a INT             | sep=€&encoding=ISO-8859-1      | 1          | cannot hold
            delimited  | a INT             | groupingSeparator=.            | 1          | decimalSeparator
            delimited  | a ARRAY<INT>      | header=false                   | 1          | array or a struct
            delimited  | a INT, _offset INT | header=false                  | 1          | BIGINT
            delimited  | a STRING          | maxRecordSize=4                | abcde/     | raise maxRecordSize
            delimited  | a INT, b INT      | header=false                   | sep=;/1;2  | Set sep
            delimited  |                   | header=true                    | a;b/1;2    | Set sep=";"
            delimited  |                   | header=true                    | Title,,/a,b,c | skipRows
            delimited  | a INT, b INT      | header=true                    | a;b/1;2    | set sep=";"
            delimited  | a INT             | header=true                    | a/$1       | declare the column as STRING
            fixedwidth | a INT             | positions=1-4                  | Report/0001 | skipRows
            fixedwidth | a INT, b INT      | widths=1                       | 1          | widths
            fixedwidth | a INT             | widths=1&positions=1-1         | 1          | contradict
            fixedwidth | a INT             | widths=3&recordLength=2        | 12         | recordLength is 2
            fixedwidth |                   | layout=/no/such/layout.csv     | 1          | no such file
            """)
    void badTableIsExplained(String format, String schema, String settings, String text, String words) {
        assertThatThrownBy(() ->
                        Reads.read(Format.named(format), schema, text.replace('/', '\n'), settings.split("&", -1)))
                .isInstanceOf(KerfException.class)
                .hasMessageContaining(words);
    }

    @Test
    void utf16WithoutItsMarkIsNotTakenForUtf8() {
        assertThatThrownBy(() -> Reads.read(FIXEDWIDTH, "s STRING", "abcd\n".getBytes(UTF_16LE), "positions=1-4"))
                .hasMessageContaining("Set encoding to UTF-16LE");
    }

    private static List<List<Object>> scan(
            String text, String schema, String columns, List<Filter> filters, long limit, String... settings) {
        SourceFile file = TrickleFileSystem.put("part.txt", text.getBytes(UTF_8));
        Table table = Reads.table(Reads.options(DELIMITED, settings), schema, List.of(file));
        return Reads.rows(
                new Scan(table, Schema.parse(columns), filters, limit, ZoneOffset.UTC), List.of(Slice.whole(file)));
    }
}
