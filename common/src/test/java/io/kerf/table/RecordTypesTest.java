package io.kerf.table;

import static io.kerf.options.Format.DELIMITED;
import static io.kerf.options.Format.FIXEDWIDTH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Schema;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordTypesTest {
    private static final String LAYOUT = """
            name,start,length,type,record,impliedDecimals
            kind,1,1,,,
            batch,2,4,INT,B,
            amount,2,4,"DECIMAL(4,2)",D,true
            amount,3,4,"DECIMAL(4,2)",E,true
            n,2,4,,"T,9",
            total,6,7,"DECIMAL(7,2)",T,true
            """;

    @Test
    void aFieldIsNullInTheTypesThatLackItAndNamesakesShareAColumn() {
        assertThat(read("B0007/D0150/E-0225/?junk", "recordType=B,D,E"))
                .hasToString("[[B, 7, null], [D, null, 1.50], [E, null, 2.25]]");
    }

    @Test
    void eachRowGetsTheLatestParentOfItsOwnFile() {
        String many = IntStream.range(0, 5000)
                .mapToObj(i -> i % 2100 == 1 ? "B%04d\n".formatted(i) : "D%04d\n".formatted(i))
                .collect(Collectors.joining());
        List<List<Object>> rows =
                rows(settings("recordType=D", "parents=B"), "parent_b STRUCT<batch:INT>", many, "D0001\n");
        List<String> expected = IntStream.range(0, 5000)
                .filter(i -> i % 2100 != 1)
                .mapToObj(i -> i == 0 ? "[null]" : "[[" + ((i - 1) / 2100 * 2100 + 1) + "]]")
                .toList();
        assertThat(rows.stream().map(Object::toString))
                .containsExactlyElementsOf(
                        Stream.concat(expected.stream(), Stream.of("[null]")).toList());
    }

    @Test
    void aBadValueInAParentGivesBothPlaces() {
        assertThatThrownBy(() -> read("D0001/B00x1/D0002", "recordType=D", "parents=B"))
                .hasMessageContainingAll("at byte 12, column parent_b.batch: \"00x1\"", "The parent is at byte 6.");
    }

    @Test
    void codesAreTrimmedJoinedAndComparedAsNumbersWhereTheyAreNumbers() {
        assertThat(Reads.read(
                        FIXEDWIDTH,
                        "a STRING, b STRING",
                        "7 05\n7 06\n 705\n",
                        "widths=2,2",
                        "recordTypeField=a,b",
                        "recordType=705"))
                .hasToString("[[7, 05], [7, 05]]");
        assertThat(Reads.read(
                        FIXEDWIDTH,
                        "a INT, b INT",
                        "0105\n10xxxxxx\n 107\n",
                        "widths=2,2",
                        "recordTypeField=a",
                        "recordType=1"))
                .hasToString("[[1, 5], [1, 7]]");
        assertThat(Mainframe.read(
                        "01 R. 05 K. 10 T PIC 99 COMP-3. 05 V PIC X.",
                        null,
                        Mainframe.hex("012FC1 013FC2"),
                        "recordTypeField=k.t",
                        "recordType=13"))
                .hasToString("[[[13], B]]");
    }

    @Test
    void aPartialLastRecordIsMalformedWhateverItsType() {
        assertThatThrownBy(() -> Reads.read(
                        FIXEDWIDTH,
                        "a STRING, b INT",
                        "D01T0",
                        "widths=1,2",
                        "recordLength=3",
                        "recordTypeField=a",
                        "recordType=D"))
                .hasMessageContaining("has 2 bytes of 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B0001/D0150/D0225/T00020000375            | n     |
            B0001/D0150/D0225/T00030000375            | n:B,D |
            B0001/D0150/D0225/T00050000375/Z/   /     | n:*   |
            T00020000375/D0150/D0225                  | n     |
            D0150/T00010000150/D0225/T00010000225/Z   | n     |
            B0001/D0150/T00020000375                  | n     | byte 12: the trailer's n is 2, but there are 1 kept records
            D0150/D0224/T00020000375                  | n     | byte 12: the trailer's total is 3.75, but amount adds up to 3.74
            D0150/D02x5/T00020000375                  | n     | amount adds up to 1.50
            D0150/T    0000150                        | n     | the trailer's n is blank
            D0150/T00x10000150                        | n     | byte 6, column n: "00x1"
            B0001/D0150/D0225                         | n     | it has 2 kept records and no trailer
            ''                                        | n     | no trailer
            D0150/T00010000150/D0225                  | n     | n is 1, but there are 2
            D0150/T00020000375/D0225/T00010000225     | n     | byte 6: the trailer's n is 2
            D0150/T00010000150/T00000000000/D0225     | n     | 1 kept records follow its last trailer
            D0150/T00010000150                        | m     | Did you mean n?
            """)
    void aFileMustAgreeWithItsTrailersInEveryModeEvenIfNoColumnIsRead(String lines, String count, String message) {
        String[] settings = settings(
                "recordType=D", "trailerType=T", "trailerCount=" + count, "trailerSum=amount:total", "mode=PERMISSIVE");
        String text = lines.replace('/', '\n');
        if (message == null) {
            assertThat(rows(settings, null, text, text)).hasSize(4);
        } else {
            assertThatThrownBy(() -> rows(settings, null, text))
                    .isInstanceOf(KerfException.class)
                    .hasMessageContaining(message);
        }
    }

    @Test
    void rowsOfNinesAfterATrailerAreFiller() {
        assertThat(read("D0150/90001/99999/99999", "recordType=D", "trailerType=9", "trailerCount=n"))
                .hasSize(1);
    }

    @Test
    void delimitedRecordsOfOtherTypesMayHaveAnyShape() {
        String[] settings = {
            "recordTypeField=kind", "recordType=D", "trailerType=T", "trailerCount=day", "trailerSum=amount:amount"
        };
        String schema = "kind STRING, day DATE, amount DECIMAL(3,1)";
        String text = "H,a,b,c,d\n\"D\",2026-03-02,60.5\n D ,2026-03-03,70\nZ\nT,2,130.50\n";
        assertThat(Reads.read(DELIMITED, schema, text, settings))
                .hasToString("[[D, 2026-03-02, 60.5], [ D , 2026-03-03, 70.0]]");
        assertThatThrownBy(() -> Reads.read(DELIMITED, schema, text.replace(",70", ",71"), settings))
                .hasMessageContainingAll("130.5", "131.5");
    }

    @Test
    void aClosingSeparatorIsLearntFromAFirstRecordOfAnotherType() {
        assertThat(Reads.read(
                        DELIMITED,
                        "k STRING, a INT, b INT",
                        "H|\nD|1|2|\n",
                        "sep=|",
                        "recordTypeField=k",
                        "recordType=D"))
                .hasToString("[[D, 1, 2]]");
    }

    @Test
    void typesAreInferredFromTheKeptRecordsAlone() {
        assertThat(Reads.read(
                        DELIMITED,
                        null,
                        "k,v\nD,1\nD,2\nZ,x\nT,3\n",
                        "header=true",
                        "inferSchema=true",
                        "recordTypeField=k",
                        "recordType=D",
                        "trailerType=T",
                        "trailerSum=v:v"))
                .containsExactly(List.of("D", 1L), List.of("D", 2L));
    }

    @Test
    void aSumMayOutgrowALong() {
        String text = "D,9000000000000000000\n".repeat(3) + "T,27000000000000000000\n";
        assertThat(Reads.read(
                        DELIMITED,
                        "k STRING, v BIGINT",
                        text,
                        "recordTypeField=k",
                        "recordType=D",
                        "trailerType=T",
                        "trailerSum=v:v"))
                .hasSize(3);
    }

    private static String[] settings(String... others) {
        return Stream.concat(
                        Stream.of("layout=fields.csv", "layoutText=" + LAYOUT, "recordTypeField=kind"),
                        Stream.of(others))
                .toArray(String[]::new);
    }

    private static List<List<Object>> read(String lines, String... others) {
        return Reads.read(FIXEDWIDTH, null, lines.replace('/', '\n'), settings(others));
    }

    /** Reads some columns, or none, of several files in one task, with a buffer that holds few records. */
    private static List<List<Object>> rows(String[] settings, String columns, String... texts) {
        List<SourceFile> files = Stream.of(texts)
                .map(text -> TrickleFileSystem.put("part", text.getBytes(UTF_8)))
                .toList();
        Table table = Reads.table(Reads.options(FIXEDWIDTH, settings), null, files);
        Schema read = columns == null ? new Schema(List.of()) : Schema.parse(columns);
        Scan scan = new Scan(table, read, List.of(), Long.MAX_VALUE, ZoneOffset.UTC);
        List<Slice> slices = files.stream().map(Slice::whole).toList();
        List<List<Object>> rows = Reads.rows(scan, slices);
        assertThat(Reads.rows(scan, slices, 7)).isEqualTo(rows);
        return rows;
    }
}
