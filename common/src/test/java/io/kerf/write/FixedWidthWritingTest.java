package io.kerf.write;

import static io.kerf.options.Format.FIXEDWIDTH;
import static io.kerf.write.Writes.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixedWidthWritingTest {
    private static final String ACCOUNT = "id INT, name STRING, amount DECIMAL(9,2)";
    private static final String TWO = "a STRING, b STRING";
    private static final String TYPED_LAYOUT = """
            layoutText=name,start,length,type,record,zeroPad
            kind,1,2,INT,,true
            title,3,5,,1,
            amount,3,3,INT,2,
            """;

    private static byte[] bytes(String schema, List<Object> row, String... settings) {
        Sink sink = Writes.sink(FIXEDWIDTH, schema, settings);
        byte[] bytes = Writes.write(sink, List.of(row));
        assertThat(Writes.read(sink, bytes)).containsExactly(row);
        return bytes;
    }

    private static String text(String schema, List<Object> row, String... settings) {
        return new String(bytes(schema, row, settings), UTF_8);
    }

    /** Entries are separated by semicolons. */
    private static String[] copybook(String entries, String... settings) {
        String text = "       01 R.\n           " + entries.replace("; ", ".\n           ") + ".\n";
        return Stream.concat(Stream.of("copybook=r.cpy", "layoutText=" + text), Stream.of(settings))
                .toArray(String[]::new);
    }

    private static String hex(String schema, List<Object> row, String... settings) {
        return HexFormat.of().withUpperCase().formatHex(bytes(schema, row, settings));
    }

    @Test
    void textIsPaddedOnTheRightAndNumbersOnTheLeft() {
        assertThat(text(ACCOUNT, row(7L, "Åsa", new BigDecimal("-0.50")), "widths=3,5,6", "header=true"))
                .isEqualTo("id name amount\n  7Åsa   -0.50\n");
        assertThat(text(ACCOUNT, row(null, null, null), "widths=1,2,1")).isEqualTo("    \n");
    }

    @Test
    void zerosFillEveryWidthThatANumberFits() {
        Dice dice = new Dice(1);
        for (int i = 0; i < 500; i++) {
            long whole = i == 0 ? Long.MIN_VALUE : dice.integer(18).longValue();
            BigDecimal amount = new BigDecimal(dice.integer(18), dice.below(19));
            int first = Long.toString(whole).length() + dice.below(9);
            int second = amount.toPlainString().length() + dice.below(9);
            String schema = "n BIGINT, d DECIMAL(18," + amount.scale() + ")";
            assertThat(text(schema, row(whole, amount), "widths=" + first + "," + second, "zeroPad=true"))
                    .isEqualTo(String.format(
                            Locale.ROOT, "%0" + first + "d%0" + second + "." + amount.scale() + "f\n", whole, amount));
        }
    }

    @Test
    void aDoubleHasTheFewestDigitsThatReadBackEqual() {
        Dice dice = new Dice(2);
        for (int i = 0; i < 1000; i++) {
            BigDecimal shortest = new BigDecimal(dice.integer(15), dice.below(8)).stripTrailingZeros();
            assertThat(text("d DOUBLE", row(shortest.doubleValue()), "widths=30")
                            .strip())
                    .isEqualTo(shortest.setScale(Math.max(1, shortest.scale())).toPlainString());
        }
        assertThat(text("a DOUBLE, b DOUBLE, c DOUBLE", row(-0.0, 0.1 + 0.2, 0.25), "widths=5,20,3"))
                .isEqualTo(" -0.0 0.30000000000000004.25\n");
    }

    @Test
    void ebcdicTakesItsOwnBytesAndStillGuardsTheTerminator() {
        List<Object> row = row(-7L, "a[1]!%", LocalDate.of(2026, 3, 1));
        String schema = "n INT, s STRING, d DATE";
        for (String codePage : List.of("IBM037", "IBM273", "IBM1047")) {
            assertThat(bytes(schema, row, "widths=4,8,11", "lineSep=~", "encoding=" + codePage))
                    .isEqualTo("  -7a[1]!%  2026-03-01 ~".getBytes(Charset.forName(codePage)));
            assertThatThrownBy(() -> bytes(schema, row, "widths=4,8,11", "lineSep=!", "encoding=" + codePage))
                    .hasMessageContaining("column s: \"a[1]!%\" would end the record early");
        }
    }

    @Test
    void columnsChooseTheirAlignmentZerosAndSigns() {
        List<Object> row = row(-7L, "x", new BigDecimal("-1.22"));
        assertThat(text(ACCOUNT, row, "widths=4,3,6", "zeroPad=true", "column.name.align=right"))
                .isEqualTo("-007  x-01.22\n");
        assertThat(text(
                        ACCOUNT,
                        row,
                        "widths=4,3,6",
                        "column.id.align=left",
                        "impliedDecimals=true",
                        "column.amount.sign=overpunch",
                        "column.amount.zeroPad=true"))
                .isEqualTo("-7  x  00012K\n");
    }

    @Test
    void aNumberDropsOnlyZerosToFit() {
        assertThat(text("n DECIMAL(38,18)", row(new BigDecimal("12.5").setScale(18)), "widths=6"))
                .isEqualTo("12.500\n");
        assertThatThrownBy(() -> text("n DECIMAL(9,2)", row(new BigDecimal("1234.56")), "widths=6"))
                .hasMessageStartingWith("Cannot write out at row 1, column n: 1234.56 takes 7");
    }

    @Test
    void widthsCountWhatTheReaderCounts() {
        assertThat(text(TWO, row("é", "x"), "widths=3,1")).isEqualTo("é  x\n");
        assertThat(text(TWO, row("é", "x"), "widths=3,1", "widthUnit=bytes")).isEqualTo("é x\n");
        assertThat(text(TWO, row("é", "x"), "widths=3,1", "recordLength=6")).isEqualTo("é x  ");
        assertThatThrownBy(() -> text(TWO, row("é", "x"), "positions=1-3,4-"))
                .hasMessageContainingAll("column a: \"é\"", "widthUnit");
    }

    @Test
    void whatAReaderWouldChangeFails() {
        assertThatThrownBy(() -> text(TWO, row("x", "a\nb"), "widths=3,3"))
                .hasMessageContaining("column b: \"a\\nb\" would end the record");
        assertThatThrownBy(() -> text(TWO, row(" x", "y"), "widths=3,3"))
                .hasMessageContainingAll("column a: \" x\"", "trim");
        assertThatThrownBy(() -> text(TWO, row("#", "y"), "widths=3,3", "comment=#"))
                .hasMessageContainingAll("column a: \"#\"", "comment");
        assertThatThrownBy(() -> text("n INT", row(-9L), "widths=3", "nullValue=-9"))
                .hasMessageContainingAll("column n: -9", "nullValue");
    }

    @Test
    void overlappingFieldsMustAgree() {
        assertThat(text(TWO, row("été", "té"), "positions=1-3,2-3")).isEqualTo("été\n");
        assertThatThrownBy(() -> text(TWO, row("abc", "x"), "positions=1-3,2-3"))
                .hasMessageContaining("column b: \"x\" shares its place with a");
    }

    @Test
    void aRowGetsTheFieldsOfItsRecordType() {
        String[] settings = {"layout=typed.csv", TYPED_LAYOUT, "recordTypeField=kind"};
        assertThat(text(null, row(1L, "head", null), settings)).isEqualTo("01head \n");
        assertThat(text(null, row(2L, null, 45L), settings)).isEqualTo("02 45  \n");
        assertThatThrownBy(() -> text(null, row(2L, "head", 45L), settings))
                .hasMessageContaining("column title: \"head\" has no place");
    }

    @Test
    void parentsAndTrailersRefuseWrites() {
        for (String setting : List.of("parents=1", "trailerType=9")) {
            assertThatThrownBy(() -> Writes.sink(
                            FIXEDWIDTH, null, "layout=typed.csv", TYPED_LAYOUT, "recordTypeField=kind", setting))
                    .hasMessageStartingWith("A table with " + setting.substring(0, setting.indexOf('=')));
        }
    }

    @ParameterizedTest
    @CsvSource({"rdw,000600006162", "bdw,000A0000000600006162", "le:2:2,000002006162", "be:0:2:3:inclusive,0005006162"})
    void aPrefixGivesTheLength(String prefix, String expected) {
        assertThat(hex("s STRING", row("ab"), "positions=1-", "recordPrefix=" + prefix))
                .isEqualTo(expected);
    }

    @Test
    void blocksStayWithinWhatZosReads() {
        Sink sink = Writes.sink(FIXEDWIDTH, "n INT, s STRING", "positions=1-5,6-", "recordPrefix=bdw");
        List<List<Object>> rows = new ArrayList<>();
        for (int n = 0; n < 2000; n++) {
            rows.add(row((long) n, "x".repeat(1 + n % 300)));
        }
        byte[] bytes = Writes.write(sink, rows);

        assertThat(Writes.read(sink, bytes)).isEqualTo(rows);
        for (int at = 0, length; at < bytes.length; at += length) {
            length = ByteBuffer.wrap(bytes).getShort(at);
            assertThat(length).isBetween(at + length < bytes.length ? 32_000 : 1, 32_760);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S9(3)V99                   | -12.30  | F0F1F2F3D0
            S9(3)V99 SIGN LEADING      | 12.30   | C0F1F2F3F0
            S9V9 SIGN LEADING SEPARATE | -1.2    | 60F1F2
            9(3)V9 COMP-3              | 12.3    | 00123F
            S9(3)V99 COMP-3            | -12.30  | 01230D
            S9(3)V9 COMP               | -0.2    | FFFE
            """)
    void copybookNumbersAreStoredAsIbmStoresThem(String picture, BigDecimal value, String expected) {
        assertThat(hex(null, row(value), copybook("05 N PIC " + picture))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            $$,$$9.99CR | -1234.50 | '$1,234.50CR'
            $$,$$9.99CR | 4.50     | '    $4.50  '
            **,**9.99-  | -12.00   | '****12.00-'
            ---9.9      | -3.5     | '  -3.5'
            ZZZ.ZZ      | 0.05     | '   .05'
            """)
    void editedNumbersArePrintedAsCobolPrintsThem(String picture, BigDecimal value, String expected) {
        assertThat(text(null, row(value), copybook("05 N PIC " + picture, "encoding=US-ASCII")))
                .isEqualTo(expected);
    }

    @Test
    void floatsTakeTheFormThatIsNamed() {
        assertThat(hex(null, row(-118.625f), copybook("05 N COMP-1", "floatFormat=ibm")))
                .isEqualTo("C276A000");
        assertThat(hex(null, row(-118.625f), copybook("05 N COMP-1", "floatFormat=ieee")))
                .isEqualTo("C2ED4000");
        assertThatThrownBy(() -> Writes.sink(FIXEDWIDTH, null, copybook("05 N COMP-1")))
                .hasMessageContaining("floatFormat");
    }

    @Test
    void aPackedFieldHasNoNullUnlessOneIsNamed() {
        assertThatThrownBy(() -> hex(null, row((Object) null), copybook("05 N PIC S999 COMP-3")))
                .hasMessageContainingAll("column n: NULL", "nullValue");
        assertThat(hex(null, row((Object) null), copybook("05 N PIC S999 COMP-3", "nullValue=-1")))
                .isEqualTo("001D");
    }

    @Test
    void aDeclaredTypeIsStoredInTheCopybooksField() {
        String[] settings = copybook(
                "05 D PIC 9(8) COMP-3; 05 E PIC 9(8) COMP-3; 05 Z PIC 9(5) COMP-3; 05 B PIC 9 COMP-3",
                "dateFormat=ddMMyyyy");
        String schema = "d DATE, e DATE, z STRING, b BOOLEAN";
        assertThat(hex(schema, row(LocalDate.of(2026, 3, 1), null, "00501", true), settings))
                .isEqualTo("001032026F" + "000000000F" + "00501F" + "1F");
        assertThatThrownBy(() -> hex(schema, row(null, null, "501", true), settings))
                .hasMessageContaining("column z: \"501\"");
    }

    @Test
    void anArrayMustAgreeWithItsCount() {
        String[] settings =
                copybook("05 N PIC 9; 05 A PIC X OCCURS 0 TO 3 DEPENDING ON N; 05 Z PIC X", "encoding=US-ASCII");
        assertThat(text(null, row(2L, row("a", "b"), "z"), settings)).isEqualTo("2abz");
        assertThatThrownBy(() -> text(null, row(1L, row("a", "b"), "z"), settings))
                .hasMessageContaining("column a: an array of 2 disagrees with its counter, n");
        assertThatThrownBy(() -> Writes.sink(FIXEDWIDTH, "n INT, z STRING", settings))
                .hasMessageContaining("The array a");
    }

    @Test
    void theBranchesOfARedefinesShareTheirBytes() {
        String entries = "05 K PIC X; 05 N PIC 9(4); 05 T REDEFINES N PIC X(4)";
        assertThat(text(null, row("N", 12L, "0012"), copybook(entries, "encoding=US-ASCII")))
                .isEqualTo("N0012");
        assertThat(text(null, row("T", null, "ab"), copybook(entries, "encoding=US-ASCII")))
                .isEqualTo("Tab  ");
        assertThat(text(
                        null,
                        row("N", 12L, null),
                        copybook(entries, "encoding=US-ASCII", "recordTypeField=k", "redefines=N:n,T:t")))
                .isEqualTo("N0012");
        assertThatThrownBy(() -> text(null, row("N", 12L, "ab"), copybook(entries)))
                .hasMessageContaining("column t: \"ab\" shares its place with n");
    }
}
