package io.kerf.layout;

import static io.kerf.layout.Layouts.copybook;
import static io.kerf.layout.Layouts.places;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.layout.Presence.Use;
import io.kerf.schema.Schema;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CopybookTest {
    private static final List<String> CARDS = List.of(
            "* Customer's record. 05 NOT-THIS PIC X.",
            " 01  CUSTOMER.",
            "     05  CUST-ID      PIC 9(6).",
            "     05  STATE        PIC X VALUE 'A. B'.",
            "         88  ACTIVE   VALUES ARE 'A', 'B' THRU 'D'.",
            "     05  FILLER       PIC X(3) VALUE ALL SPACES.",
            "     05  BALANCE      PIC S9(7)V99",
            "                      USAGE IS COMP-3.",
            " 66  ALIAS RENAMES CUST-ID THRU STATE.");

    static Stream<String> savedForms() {
        String plain = cards("      %2$s");
        return Stream.of(
                plain,
                cards("%06d%-66sCUST%1$04d"),
                cards("%-6d%s"),
                cards("CHG%03d%-66sCUSTOMER"),
                cards("%2$s").replace("\n ", "\n"),
                cards("  %2$s"),
                cards("\t%2$s").replace("      PIC", "\t\t\t\t\t\tPIC"),
                plain.replace("     PIC", " ".repeat(45) + "PIC"),
                plain.replace("USAGE IS COMP-3.", " ".repeat(44) + "COMP-3."),
                "\uFEFF" + plain.toLowerCase(Locale.ROOT).replace("\n", "\r\n") + "\r\n\u001A",
                plain.replace("BALANCE", "BAL\n      -    ANCE").replace("'A. B'", "'A. \n      -    'B'"),
                plain.replace("9(6).", "9 ( 6 ). *> the key's digits\n       EJECT\n      /\n      D    05 D PIC X."),
                plain.replace("9(6).", "9(6)\n      DISPLAY."),
                plain.replace("01  CUSTOMER.", "").replace("           05  STATE", "05 STATE"));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void everySavedFormOfACopybookGivesTheSameLayout(String text) {
        Layout layout = copybook(text, null);
        assertThat(places(layout)).isEqualTo("cust_id@0+6 state@6+1 balance@10+5");
        assertThat(layout.schema()).isEqualTo(Schema.parse("cust_id INT, state STRING, balance DECIMAL(9,2)"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PIC XX9(3)A                         |  6 | STRING        |  0
            PIC S9(9)                           |  9 | INT           |  0
            PIC S9(10) SIGN LEADING SEPARATE    | 11 | BIGINT        |  0
            PIC 9(19) COMP-3                    | 10 | DECIMAL(19,0) |  0
            PIC SV9(4) PACKED-DECIMAL           |  3 | DECIMAL(4,4)  |  4
            PIC SPPP99                          |  2 | DECIMAL(5,5)  |  5
            PIC 99PPP COMP                      |  2 | INT           | -3
            PIC S9(5)V99 COMPUTATIONAL-4        |  4 | DECIMAL(7,2)  |  2
            PIC 9(9) COMP-5                     |  4 | BIGINT        |  0
            PIC S99V99 COMP-5                   |  2 | DECIMAL(5,2)  |  2
            PIC 9(18) COMP-5                    |  8 | DECIMAL(20,0) |  0
            PIC 9(20) BINARY                    |  9 | DECIMAL(20,0) |  0
            COMP-1                              |  4 | FLOAT         |  0
            USAGE COMP-2                        |  8 | DOUBLE        |  0
            PIC $$$,$$9.99CR BLANK WHEN ZERO    | 12 | DECIMAL(7,2)  |  2
            PIC -(5)9                           |  6 | INT           |  0
            PIC Z(6)VZZ-                        |  9 | DECIMAL(8,2)  |  2
            PIC **,**9.99                       |  9 | DECIMAL(7,2)  |  2
            """)
    void aPictureGivesTheSizeTheTypeAndTheScale(String clauses, int length, String type, int scale) {
        Item.Field field =
                (Item.Field) copybook("01 R. 05 F " + clauses + ".", null).item("f");
        assertThat(field.length()).isEqualTo(length);
        assertThat(field.type()).isEqualTo(Schema.parseType(type));
        assertThat(field.storage().scale()).isEqualTo(scale);
    }

    @Test
    void groupsHandDownUsageAndSignAndFillersVanish() {
        Layout layout = copybook("""
                01 R.
                   05 SUMS COMP-3.
                      10 A PIC S9(5).
                      10 A PIC S9(3) OCCURS 2 ASCENDING KEY IS A INDEXED BY I J.
                   05 FILLER SIGN TRAILING SEPARATE.
                      10 :P:-B PIC S9.
                      10 PIC X(4).
                      10 VALUE PIC 9.
                   05 UNUSED.
                      10 FILLER PIC X.
                """, null);
        assertThat(layout.schema()).isEqualTo(Schema.parse("sums STRUCT<a:INT,a_2:ARRAY<INT>>, p_b INT, value INT"));
        assertThat(places(layout)).isEqualTo("sums@0+7 p_b@7+2 value@13+1");
        assertThat(layout.length()).isEqualTo(15);
    }

    @Test
    void synchronizedFieldsFollowSlackBytes() {
        Layout layout = copybook("""
                01 R.
                   05 A PIC X.
                   05 B PIC S9(9) COMP SYNC.
                   05 T OCCURS 2.
                      10 C PIC S9(4) COMP SYNC.
                      10 D PIC X.
                   05 E PIC X.
                """, null);
        assertThat(places(layout)).isEqualTo("a@0+1 b@4+4 t@8+8 e@16+1");
    }

    @Test
    void recordsAtLevelOneAreBranchesThatTheOptionChoosesFrom() {
        String text = "01 HEAD. 05 T PIC X. 05 D PIC 9(8). 01 LINE-ITEM. 05 T PIC X. 05 N PIC 99.";
        Layout layout = copybook(text, null, "recordTypeField", "head.t", "redefines", "H:head,L:LINE-ITEM");
        assertThat(places(layout)).isEqualTo("head@0+9 line_item@0+3");
        Presence presence = layout.value("n", List.of(), "trailerCount").place().presence();
        assertThat(Stream.of("L", "H", "?").map(presence::in)).containsExactly(Use.STRICT, Use.ABSENT, Use.LENIENT);
        assertThatThrownBy(() -> layout.value("t", List.of(), "recordTypeField"))
                .hasMessageContaining("any of [head.t, line_item.t]");
        assertThatThrownBy(() -> copybook(text, null, "recordTypeField", "head.t", "redefines", "H:haed"))
                .hasMessageContaining("Did you mean head?");
    }

    @Test
    void aDeclaredSchemaPicksFieldsInsideGroups() {
        String text = "01 R. 05 G OCCURS 2. 10 A PIC X. 10 B PIC 9(8).";
        assertThat(copybook(text, "G ARRAY<STRUCT<B:DATE>>").item("g").type())
                .isEqualTo(Schema.parseType("ARRAY<STRUCT<b:DATE>>"));
        assertThatThrownBy(() -> copybook(text, "g STRING")).hasMessageContaining("declares g as STRING");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            COPY OTHER.                                   | COPY is not supported
            05 B PIC N(4).                                | the picture N(4), which is not supported
            05 B PIC X(0).                                | the picture X(0)
            05 B PIC +9.9E+99.                            | not supported
            05 B PIC ZZ9,99.                              | set decimalSeparator=","
            05 B PIC 9(39).                               | SQL holds 38
            05 B PIC X COMP-3.                            | only DISPLAY
            05 B USAGE POINTER.                           | usage POINTER is not supported
            05 B PIC X DYNAMIC LENGTH.                    | "DYNAMIC" is not a clause
            05 B PIC X 05 C PIC X.                        | lacks its period
            88 B VALUE 1 05 C PIC X.                      | lacks its period
            05 B.                                         | neither a PICTURE nor fields
            05 B PIC X VALUE 'A.                          | never closed
            05 B REDEFINES Z PIC X.                       | not the entry just before it
            05 B PIC X OCCURS 1 TO 5.                     | needs DEPENDING ON
            05 B PIC X OCCURS 1 TO UNBOUNDED DEPENDING A. | found "UNBOUNDED"
            05 B PIC X OCCURS 5 DEPENDING ON Z.           | not a field before it
            05 B PIC X OCCURS 5 DEPENDING ON A.           | not a whole number
            05 B PIC X(99999) OCCURS 999999.              | past 1g
            77 B PIC X.                                   | level 77
            """)
    void whatIsNotSupportedIsRefusedWithItsLine(String entry, String message) {
        assertThatThrownBy(() -> copybook("01 R.\n05 A PIC X.\n" + entry, null))
                .isInstanceOf(KerfException.class)
                .hasMessageContainingAll("record.cpy at line 3", message);
    }

    private static String cards(String format) {
        return IntStream.range(0, CARDS.size())
                .mapToObj(i -> format.formatted(10 * (i + 1), CARDS.get(i)))
                .collect(Collectors.joining("\n"));
    }
}
