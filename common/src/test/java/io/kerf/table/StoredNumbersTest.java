package io.kerf.table;

import static io.kerf.table.Mainframe.EBCDIC;
import static io.kerf.table.Mainframe.hex;
import static io.kerf.table.Mainframe.join;
import static io.kerf.table.Mainframe.read;
import static io.kerf.table.Mainframe.text;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.options.Format;
import io.kerf.schema.Schema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoredNumbersTest {
    @ParameterizedTest
    @ValueSource(strings = {"COMP-3", "COMP", "TRAILING", "LEADING", "TRAILING SEPARATE", "LEADING SEPARATE"})
    void numbersOfEverySizeReadAsTheyWereStored(String usage) {
        Random random = new Random(1);
        for (int digits = 1; digits <= 38; digits++) {
            for (Charset charset : List.of(EBCDIC, US_ASCII)) {
                int scale = random.nextInt(digits);
                BigInteger limit = BigInteger.TEN.pow(digits);
                List<BigInteger> values = new ArrayList<>(List.of(BigInteger.ZERO, limit.subtract(BigInteger.ONE)));
                values.add(values.getLast().negate());
                for (int i = 0; i < 30; i++) {
                    values.add(new BigInteger(130, random).mod(limit).multiply(BigInteger.valueOf(i % 2 * 2 - 1)));
                }
                List<byte[]> stored = new ArrayList<>();
                for (BigInteger value : values) {
                    stored.add(store(value, digits, usage, charset));
                }
                String picture = "S9(" + (digits - scale) + ")V" + "9".repeat(scale);
                List<List<Object>> rows = read(
                        "01 N PIC " + picture + " " + usage + ".",
                        null,
                        join(stored.toArray(byte[][]::new)),
                        "encoding=" + charset);
                assertThat(rows.stream()
                                .map(row -> new BigDecimal(row.getFirst().toString())))
                        .as(picture + " in " + charset)
                        .containsExactlyElementsOf(values.stream()
                                .map(value -> new BigDecimal(value, scale))
                                .toList());
            }
        }
    }

    @Test
    void eachWrongHalfByteOfAPackedNumberIsNoticed() {
        for (int digits = 1; digits <= 19; digits += 2) {
            List<byte[]> stored = new ArrayList<>();
            for (int place = 0; place <= digits; place++) {
                for (char wrong : (place == digits ? "0123456789ABE" : "ABCDEF").toCharArray()) {
                    for (String digit : List.of("0", "9")) {
                        StringBuilder number = new StringBuilder(digit.repeat(digits) + "C");
                        number.setCharAt(place, wrong);
                        stored.add(hex(number.toString()));
                    }
                }
            }
            String copybook = "01 N PIC S9(" + Math.min(18, digits) + ") COMP-3.";
            assertThat(read(copybook, null, join(stored.toArray(byte[][]::new)), "mode=PERMISSIVE"))
                    .hasSize(stored.size())
                    .allMatch(row -> row.getFirst() == null);
        }
    }

    /** Values in quotes are text, and the others hexadecimal. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PIC 9(4)               |               |                      | "  12"           | 12
            PIC S9(4)              |               |                      | "    "           | null
            PIC S9(4)              |               |                      | 00 00 00 00      | null
            PIC S99                |               | encoding=IBM273      | F1 D0            | -10
            PIC S99                |               | encoding=US-ASCII    | 31 72            | -12
            PIC 99PP COMP-3        |               |                      | 01 2F            | 1200
            PIC SVPP9 COMP         |               |                      | FF FD            | -0.003
            PIC 9(18) COMP-5       |               |                      | FFFFFFFFFFFFFFFF | 18446744073709551615
            PIC S9(18) COMP-5      |               |                      | 8000000000000000 | -9223372036854775808
            PIC $$,$$9.99CR        |               |                      | "$1,234.50CR"    | -1234.50
            PIC $$,$$9.99DB        |               |                      | "    $7.05  "    | 7.05
            PIC ---,--9            |               |                      | "   -512"        | -512
            PIC **,**9.99+         |               |                      | "****12.00-"     | -12.00
            PIC ZZZ.ZZ             |               |                      | "   .05"         | 0.05
            PIC Z.ZZ9,99-          |               | decimalSeparator=,   | "1.234,56-"      | -1234.56
            PIC 99/99B0            |               |                      | "12/31 0"        | 1231
            COMP-1                 |               | floatFormat=ibm      | C2 76 A0 00      | -118.625
            COMP-2                 |               | floatFormat=ibm      | 401999999999999A | 0.1
            COMP-1                 |               | floatFormat=ieee     | C2 ED 40 00      | -118.625
            PIC S9(9) COMP-3       | DATE          | dateFormat=yyyyMMdd  | 02 02 60 30 2C   | 2026-03-02
            PIC 9(6) COMP          | DATE          | dateFormat=ddMMyy    | 00 00 4F 66      | 2026-03-02
            PIC 9(7) COMP-3        | DATE          | dateFormat=yyyyDDD   | 00 00 00 0F      | null
            PIC 9(8)               | DATE          | dateFormat=yyyyMMdd  | "20260302"       | 2026-03-02
            PIC 9(5) COMP-3        | STRING        |                      | 00 12 3F         | 00123
            PIC 9(5)               | STRING        |                      | "00123"          | 00123
            PIC S9V99              | DOUBLE        |                      | "12L"            | -1.23
            PIC S9V99 COMP-3       | DECIMAL(9,4)  |                      | 12 3D            | -1.2300
            PIC 9V99 COMP-3        | INT           |                      | 70 0F            | 7
            PIC 9(3) COMP-3        |               | nullValue=999        | 99 9F            | null
            PIC 9(3)               |               | nullValue=N/A        | "N/A"            | null
            """)
    void aFieldReadsAsItsPictureAndDeclaredTypeSay(
            String clauses, String type, String setting, String stored, String value) {
        assertThat(String.valueOf(one(clauses, type, setting, stored))).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PIC S9(3) COMP-3         |         | 1A 3C       | the bytes 1A 3C are not a packed number: a half byte is no digit
            PIC S9(3) COMP-3         |         | 12 34       | its sign is not C, D or F
            PIC S9(3) COMP-3         |         | 40 40       | the field is blank
            PIC 9(3) COMP-3          |         | 12 3D       | its picture has no S
            PIC 9(2)V9 COMP-3        | INT     | 12 3F       | 12.3 does not fit INT
            PIC 9V9 COMP-3           |         | 12 3F       | 12.3 does not fit DECIMAL(2,1)
            PIC 9(3) COMP            | TINYINT | 00 80       | 128 does not fit TINYINT
            PIC 9(3)                 |         | "12 "       | "12 " (bytes F1 F2 40) is not a DISPLAY number
            PIC 9(3)                 |         | "12L"       | its picture has no S
            PIC S9(3)                |         | "1A3"       | a character does not suit the picture
            PIC S9(3)                |         | "12S"       | its sign is not as the picture says
            PIC S99 LEADING SEPARATE |         | "012"       | its sign is not as the picture says
            PIC ZZ9.99               |         | "1.5   "    | does not suit the picture
            """)
    void aBadNumberIsLocated(String clauses, String type, String stored, String message) {
        assertThatThrownBy(() -> one(clauses, type, null, stored))
                .isInstanceOf(KerfException.class)
                .hasMessageContainingAll("part.txt at byte 0, column n: ", message);
    }

    @Test
    void onlyAQueryThatReadsAFloatNeedsItsFormat() {
        String copybook = "01 R. 05 A PIC X. 05 F COMP-1.";
        assertThat(read(copybook, "a STRING", hex("C1 41 10 00 00"))).containsExactly(List.of("A"));
        assertThatThrownBy(() -> read(copybook, null, hex("C1 41 10 00 00"))).hasMessageContaining("Set floatFormat");
    }

    @Test
    void aMissingFloatFormatIsFoundWhilePlanning() {
        String text = "layoutText=01 R. 05 A PIC X. 05 G. 10 B PIC X. 10 F COMP-2.";
        Table table = Reads.table(Reads.options(Format.FIXEDWIDTH, "copybook=r.cpy", text), null, List.of());
        Schema others = Schema.parse("a STRING, g STRUCT<b: STRING>");
        new Scan(table, others, List.of(), Long.MAX_VALUE, ZoneOffset.UTC).check();
        assertThatThrownBy(Scan.all(table, ZoneOffset.UTC)::check).hasMessageContaining("Set floatFormat");
    }

    private static Object one(String clauses, String type, String setting, String stored) {
        byte[] bytes = stored.startsWith("\"") ? text(stored.replace("\"", "")) : hex(stored);
        String[] settings = setting == null ? new String[0] : new String[] {setting};
        List<List<Object>> rows = read("01 N " + clauses + ".", type == null ? null : "n " + type, bytes, settings);
        assertThat(rows).hasSize(1);
        return rows.getFirst().getFirst();
    }

    private static byte[] store(BigInteger value, int digits, String usage, Charset charset) {
        if (usage.equals("COMP-3")) {
            return Mainframe.packed(value, digits);
        } else if (usage.equals("COMP")) {
            int wide = (int) Math.ceil((digits * Math.log(10) / Math.log(2) + 1) / 8);
            return Mainframe.binary(value, digits < 5 ? 2 : digits < 10 ? 4 : digits < 19 ? 8 : wide);
        }
        StringBuilder text = new StringBuilder(("%0" + digits + "d").formatted(value.abs()));
        boolean leading = usage.startsWith("LEADING");
        if (usage.endsWith("SEPARATE")) {
            text.insert(leading ? 0 : digits, value.signum() < 0 ? '-' : '+');
        } else {
            int at = leading ? 0 : digits - 1;
            text.setCharAt(at, (value.signum() < 0 ? "}JKLMNOPQR" : "{ABCDEFGHI").charAt(text.charAt(at) - '0'));
        }
        return text.toString().getBytes(charset);
    }
}
