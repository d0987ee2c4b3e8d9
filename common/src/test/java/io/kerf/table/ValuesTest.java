package io.kerf.table;

import static io.kerf.options.Format.DELIMITED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single values: the spellings that each type takes, and what is said of those that it refuses. */
class ValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            INT           | `  -12 `                  |                                        | -12
            INT           | 12-                       |                                        | -12
            INT           | `-  12`                   |                                        | -12
            INT           | 0000000000000000000000007 |                                        | 7
            TINYINT       | -128                      |                                        | -128
            BIGINT        | -9223372036854775808      |                                        | -9223372036854775808
            INT           | 1,23,456                  | groupingSeparator=,                    | 123456
            INT           | 1 234                     | groupingSeparator=\\u0020              | 1234
            INT           | 012}                      | sign=overpunch                         | -120
            INT           | J                         | sign=overpunch                         | -1
            INT           | ` NA `                    | nullValue=NA                           | null
            DECIMAL(5,2)  | 00007                     | impliedDecimals=true                   | 0.07
            DECIMAL(5,2)  | 7.5                       | impliedDecimals=true                   | 7.50
            DECIMAL(5,2)  | .5                        |                                        | 0.50
            DECIMAL(5,2)  | 1.2500                    |                                        | 1.25
            DECIMAL(5,2)  | 1.5E+2                    |                                        | 150.00
            DECIMAL(38,2) | 1.234.567,5-              | groupingSeparator=.;decimalSeparator=, | -1234567.50
            DOUBLE        | 1,5e3                     | decimalSeparator=,                     | 1500.0
            DOUBLE        | -Infinity                 |                                        | -Infinity
            FLOAT         | nan                       |                                        | NaN
            BOOLEAN       | ` Yes `                   |                                        | true
            BOOLEAN       | FALSE                     |                                        | false
            DATE          | 1500-03-01                |                                        | 1500-03-01
            DATE          | 0000-00-00                |                                        | null
            DATE          | 000000                    | dateFormat=ddMMyy                      | null
            DATE          | 311268                    | dateFormat=ddMMyy                      | 2068-12-31
            DATE          | 1/2/30                    | dateFormat=d/M/yy;baseYear=1930        | 1930-02-01
            DATE          | 05-JAN-2027               | dateFormat=dd-MMM-yyyy                 | 2027-01-05
            DATE          | 2024060                   | dateFormat=yyyyDDD                     | 2024-02-29
            DATE          | 202402                    | dateFormat=yyyyMM                      | 2024-02-01
            DATE          | 2024年02月29日             | dateFormat=yyyy年MM月dd日               | 2024-02-29
            TIMESTAMP     | 2024-02-29                |                                        | 2024-02-29T00:00:00Z
            TIMESTAMP     | 2024-02-29 13:05          |                                        | 2024-02-29T13:05:00Z
            TIMESTAMP     | 2024-02-29T13:05:01.5+01:00 |                                      | 2024-02-29T12:05:01.500Z
            TIMESTAMP     | 2024-02-29 13:05:01 -0130 |                                        | 2024-02-29T14:35:01Z
            TIMESTAMP     | 1969-12-31 23:59:59.999999 |                                       | 1969-12-31T23:59:59.999999Z
            TIMESTAMP     | 2024-10-27 02:30:00       | timeZone=Europe/Oslo                   | 2024-10-27T00:30:00Z
            TIMESTAMP     | 0000-00-00 00:00:00       |                                        | null
            TIMESTAMP     | 20240229130501123         | timestampFormat=yyyyMMddHHmmssSSS      | 2024-02-29T13:05:01.123Z
            TIMESTAMP     | 2/29/2024 1:05 pm         | timestampFormat=M/d/yyyy h:mm[:ss] a   | 2024-02-29T13:05:00Z
            TIMESTAMP_NTZ | 2024-02-29T13:05:01+01:00 |                                        | 2024-02-29T12:05:01
            TIME          | 4:14:00                   |                                        | 04:14
            INTERVAL_YEAR_MONTH | -2-6                |                                        | P-2Y-6M
            INTERVAL_DAY_TIME | 1 02:03:04.5          |                                        | PT26H3M4.5S
            STRING        | ` a `                     | trim=left                              | `a `
            STRING        | `" a "`                   | trim=both                              | ` a `
            STRING        | "NA"                      | nullValue=NA                           | NA
            STRING        | \\N                       | nullValue=\\N;escape=\\                | null
            STRING        | \\\\N                     | nullValue=\\N;escape=\\                | \\N
            VARCHAR(2)    | `né  `                    |                                        | né
            """)
    void valueIsRead(String type, String text, String settings, String expected) {
        assertThat(String.valueOf(one(type, text, settings))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            INT           | 2147483648             |                                     | wider type
            TINYINT       | -129                   |                                     | wider type
            BIGINT        | 9223372036854775808    |                                     | wider type
            INT           | 1.000                  |                                     | groupingSeparator="."
            INT           | 1,234                  |                                     | groupingSeparator=","
            INT           | 1 2                    |                                     | is not an INT
            INT           | -                      |                                     | nullValue="-"
            INT           | +-1                    |                                     | is not an INT
            INT           | NULL                   |                                     | nullValue="NULL"
            INT           | 012K                   |                                     | sign=overpunch
            DECIMAL(9,2)  | 12,50                  |                                     | If the comma is the decimal point, set decimalSeparator=",".
            DECIMAL(9,2)  | 1.5                    | groupingSeparator=.;decimalSeparator=, | decimalSeparator="."
            DECIMAL(9,2)  | 0.125                  | groupingSeparator=.;decimalSeparator=, | decimalSeparator="."
            DECIMAL(9,2)  | 1.255                  |                                     | never rounds
            DECIMAL(5,2)  | 12345                  |                                     | impliedDecimals=true
            DECIMAL(38,0) | 1e999999999999         |                                     | wider type
            DOUBLE        | 1e999                  |                                     | wider type
            DOUBLE        | 1d                     |                                     | is not a DOUBLE
            FLOAT         | 1e-60                  |                                     | wider type
            BOOLEAN       | maybe                  |                                     | true
            DATE          | 2023-02-29             |                                     | no such day
            DATE          | 29/02/2024             |                                     | dateFormat
            DATE          | 2024-02-29 10:00:00    |                                     | dateFormat
            TIMESTAMP     | 2024-03-31 02:30:00    | timeZone=Europe/Oslo                | never show this time
            TIMESTAMP     | 2024-02-29 10:00:00.0000001 |                                | microsecond
            TIMESTAMP     | 2024-02-29 01:05       | timestampFormat=yyyy-MM-dd hh:mm    | HH the hour
            VARCHAR(2)    | abc                    |                                     | too long
            """)
    void malformedValueIsExplained(String type, String text, String settings, String words) {
        assertThatThrownBy(() -> one(type, text, settings))
                .isInstanceOf(KerfException.class)
                .hasMessageContainingAll("part.txt at byte 0, column v: ", text, words);
    }

    @Test
    void wallClockShowsAnInstantAsTheSessionDoes() {
        SourceFile file = TrickleFileSystem.put("part.txt", "2024-07-01 12:00:00.123456789".getBytes(UTF_8));
        Schema schema = new Schema(List.of(new Column("v", new Type.Timestamp(true, true))));
        Table table = new Table(Reads.options(DELIMITED, "timeZone=UTC"), schema);
        assertThat(Reads.rows(Scan.all(table, ZoneId.of("Europe/Oslo")), List.of(Slice.whole(file))))
                .containsExactly(List.of(LocalDateTime.parse("2024-07-01T14:00:00.123456789")));
    }

    private static Object one(String type, String text, String settings) {
        List<String> all = new ArrayList<>(List.of("sep=|"));
        all.addAll(settings == null ? List.of() : Arrays.asList(settings.split(";", -1)));
        return Reads.read(DELIMITED, "v " + type, text + "\n", all.toArray(String[]::new))
                .getFirst()
                .getFirst();
    }
}
