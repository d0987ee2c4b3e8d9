package io.kerf.table;

import static io.kerf.options.Format.DELIMITED;
import static io.kerf.options.Format.FIXEDWIDTH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.text.Scratch;
import io.kerf.text.Utf8;
import io.kerf.text.Words;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Single values: the spellings that each type takes, and the quick decoders against the JDK's parsers. */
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TINYINT",
                "INT",
                "BIGINT",
                "DECIMAL(4,2)",
                "DECIMAL(18,0)",
                "DECIMAL(18,9)",
                "DECIMAL(18,18)",
                "DECIMAL(38,5)",
                "DOUBLE",
                "FLOAT"
            })
    void numbersEqualThoseOfTheJdk(String name) {
        Type type = Schema.parseType(name);
        Random random = new Random(name.hashCode());
        List<String> texts = Stream.generate(() -> " ".repeat(random.nextInt(3) * 5)
                        + (random.nextInt(3) == 0 ? "-" : "")
                        + digits(random, random.nextInt(random.nextBoolean() ? 4 : 36))
                        + (random.nextBoolean()
                                ? ""
                                : "." + digits(random, random.nextInt(random.nextBoolean() ? 4 : 20)))
                        + " ".repeat(random.nextInt(2)))
                .limit(30_000)
                .toList();
        assertColumn(name, texts, text -> {
            try {
                BigDecimal number = new BigDecimal(text.trim());
                return switch (type) {
                    case Type.Decimal decimal -> {
                        BigDecimal scaled = number.setScale(decimal.scale());
                        yield scaled.precision() > decimal.precision() ? null : scaled;
                    }
                    case Type.Simple.DOUBLE -> Double.valueOf(text);
                    case Type.Simple.FLOAT -> Float.valueOf(text);
                    case Type.Simple.TINYINT -> (long) Byte.parseByte(text.trim());
                    case Type.Simple.INT -> (long) Integer.parseInt(text.trim());
                    default -> Long.valueOf(text.trim());
                };
            } catch (ArithmeticException | NumberFormatException e) {
                return null;
            }
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 7, 8, 17})
    void aColumnOfEvenlyWrittenNumbersIsRightAtEveryLengthAndPadding(int scale) {
        Random random = new Random(scale);
        for (int length = 1; length <= 18; length++) {
            long bound = BigDecimal.ONE.movePointRight(length).longValueExact();
            List<BigDecimal> numbers = random.longs(40, 1 - bound, bound)
                    .mapToObj(unscaled -> BigDecimal.valueOf(unscaled, scale))
                    .toList();
            for (String format : List.of("%s", "%9s", "%17s", "%40s", "%-9s", "%-50s")) {
                assertColumn(
                        "DECIMAL(18," + scale + ")",
                        numbers.stream()
                                .map(number -> format.formatted(number.toPlainString()))
                                .toList(),
                        text -> new BigDecimal(text.trim()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"yyyyMMdd", " yyyyMMdd ", "yyyyMMdd' '"})
    void blanksAroundADateOrItsPatternNeverMatter(String pattern) {
        List<String> texts = List.of(" 20240229 ", "20240229 ", "", "20240229", " 20240229 ", "99991231");
        assertColumn(
                "DATE",
                texts,
                text -> text.isEmpty() ? null : LocalDate.parse(text.trim(), DateTimeFormatter.BASIC_ISO_DATE),
                "dateFormat=" + pattern);
    }

    @Test
    void aStrayByteAnywhereInALongDoubleIsMalformed() {
        String number = "-1234567.8901234567890123";
        List<String> texts = IntStream.range(2, number.length())
                .boxed()
                .flatMap(at -> Stream.of("d", "f", "x", "/", ":", "é")
                        .flatMap(stray -> Stream.of(
                                number.substring(0, at) + stray,
                                number.substring(0, at) + stray + number.substring(at + 1))))
                .toList();
        assertColumn("DOUBLE", texts, _ -> null);
    }

    @Test
    void datesEqualThoseOfTheJdk() {
        Random random = new Random(1);
        List<String> texts = Stream.generate(() ->
                        "%04d-%02d-%02d".formatted(1 + random.nextInt(2400), random.nextInt(14), random.nextInt(33)))
                .map(text -> random.nextInt(20) > 0 ? text : text.replace((char) ('0' + random.nextInt(10)), ':'))
                .limit(30_000)
                .toList();
        assertColumn("DATE", texts, text -> {
            try {
                return LocalDate.parse(text);
            } catch (DateTimeException e) {
                return null;
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"America/New_York", "Australia/Lord_Howe", "Pacific/Apia"})
    void timestampsFollowTheZonesClockChanges(String name) {
        ZoneId zone = ZoneId.of(name);
        List<String> texts = Stream.iterate(LocalDateTime.of(2010, 6, 1, 0, 0), time -> time.plusMinutes(35))
                .limit(30_000)
                .map(DateTimeFormatter.ISO_LOCAL_DATE_TIME::format)
                .toList();
        assertColumn(
                "TIMESTAMP",
                texts,
                text -> {
                    LocalDateTime local = LocalDateTime.parse(text);
                    return zone.getRules().getValidOffsets(local).isEmpty()
                            ? null
                            : local.atZone(zone).toInstant();
                },
                "timeZone=" + name);
    }

    @Test
    void wallClockShowsAnInstantAsTheSessionDoes() {
        SourceFile file = TrickleFileSystem.put("part.txt", "2024-07-01 12:00:00.123456789".getBytes(UTF_8));
        Schema schema = new Schema(List.of(new Column("v", new Type.Timestamp(true, true))));
        Table table = new Table(Reads.options(DELIMITED, "timeZone=UTC"), schema);
        assertThat(Reads.rows(Scan.all(table, ZoneId.of("Europe/Oslo")), List.of(Slice.whole(file))))
                .containsExactly(List.of(LocalDateTime.parse("2024-07-01T14:00:00.123456789")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UTF-8",
                "GBK",
                "GB18030",
                "Shift_JIS",
                "EUC-JP",
                "windows-1252",
                "UTF-16LE",
                "IBM037",
                "x-IBM930"
            })
    void bytesAreTextExactlyWhenTheJdkDecodesThem(String name) {
        Random random = new Random(name.hashCode());
        byte[] common = {
            'a', '0', (byte) 0xC3, (byte) 0xA9, (byte) 0xE4, (byte) 0xB8, (byte) 0xED, (byte) 0xF0, (byte) 0x90
        };
        byte[] bytes = new byte[4 * 20_000];
        for (int i = 4; i < bytes.length; i++) {
            bytes[i] = random.nextInt(4) == 0 ? (byte) random.nextInt() : common[random.nextInt(common.length)];
        }
        List<List<Object>> rows = Reads.read(
                FIXEDWIDTH,
                "v STRING",
                bytes,
                "widths=4",
                "recordLength=4",
                "trim=none",
                "nullValue=none!",
                "mode=PERMISSIVE",
                "encoding=" + name);
        for (int row = 0; row < 20_000; row++) {
            String expected;
            try {
                expected = Charset.forName(name)
                        .newDecoder()
                        .decode(ByteBuffer.wrap(bytes, 4 * row, 4))
                        .toString();
            } catch (CharacterCodingException e) {
                expected = null;
            }
            assertThat(rows.get(row)).as("row %d", row).containsExactly(expected);
        }
    }

    @Test
    void utf8IsCheckedAcrossWords() {
        Random random = new Random(2);
        String[] pieces = {"a", "bcd", "é", "上", "\u0E01", "\uD7A3", "😀"};
        for (int i = 0; i < 50_000; i++) {
            Scratch text = new Scratch();
            random.ints(1 + random.nextInt(12), 0, pieces.length - i % 2 * 3)
                    .mapToObj(piece -> pieces[piece].getBytes(UTF_8))
                    .forEach(bytes -> text.append(bytes, 0, bytes.length));
            text.bytes[random.nextInt(Words.PADDING, text.end + 3)] = (byte) random.nextInt();
            int end = text.end - random.nextInt(2);
            byte[] bytes = Arrays.copyOfRange(text.bytes, Words.PADDING, end);
            assertThat(Utf8.isValid(text.bytes, Words.PADDING, end))
                    .as("%s", Arrays.toString(bytes))
                    .isEqualTo(Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes));
        }
    }

    @Test
    void paddingOfAnyLengthIsTrimmed() {
        List<String> values = IntStream.range(0, 60)
                .mapToObj(length -> length < 2 ? "a".repeat(length) : "a" + " ".repeat(length - 2) + "z")
                .toList();
        String text = values.stream().map(value -> "%-60s|\n".formatted(value)).collect(Collectors.joining());
        assertThat(Reads.read(FIXEDWIDTH, "v STRING, e STRING", text, "widths=60,1", "nullValue=none"))
                .extracting(List::getFirst)
                .isEqualTo(values);
    }

    @ParameterizedTest
    @CsvSource({
        "2024-02-29, 2024-02-29, long plain text",
        "2023-02-29,, long plain text",
        "2024/02/28,, long accénted é"
    })
    void ebcdicColumnsOfOneLengthAreReadAsAnyOther(String date, LocalDate expected, String text) {
        byte[] bytes = ("1999-12-31ash            " + date + text).getBytes(Charset.forName("IBM273"));
        assertThat(Reads.read(
                        FIXEDWIDTH,
                        "d DATE, s STRING",
                        bytes,
                        "widths=10,15",
                        "recordLength=25",
                        "encoding=IBM273",
                        "mode=PERMISSIVE"))
                .containsExactly(List.of(LocalDate.of(1999, 12, 31), "ash"), Arrays.asList(expected, text));
    }

    @Test
    void badByteAmongAccentsSpoilsOnlyItsField() {
        byte[] bytes = "éa1\nxyé\n".getBytes(UTF_8);
        bytes[6] = (byte) 0xE9;
        assertThat(Reads.read(FIXEDWIDTH, "a STRING, b STRING", bytes, "widths=2,1", "mode=PERMISSIVE"))
                .containsExactly(List.of("éa", "1"), Arrays.asList(null, "é"));
    }

    @Test
    void everyCharsetThatCanWriteATableReadsIt() {
        int tried = 0;
        for (Charset charset : Charset.availableCharsets().values()) {
            if (!charset.canEncode()) {
                continue;
            }
            String word = Stream.of("日本", "한", "é", "ж", "α", "a")
                    .filter(charset.newEncoder()::canEncode)
                    .findFirst()
                    .orElse("a");
            String text = "n,s\r\n1,\"" + word + ",\"\n-2," + word + "\n";
            if (charset.newEncoder().canEncode(text) && new String(text.getBytes(charset), charset).equals(text)) {
                tried++;
                assertThat(Reads.read(
                                DELIMITED,
                                "n INT, s STRING",
                                text.getBytes(charset),
                                "header=true",
                                "encoding=" + charset))
                        .as(charset.name())
                        .containsExactly(List.of(1L, word + ","), List.of(-2L, word));
            }
        }
        assertThat(tried).isGreaterThan(100);
    }

    private static Object one(String type, String text, String settings) {
        List<String> all = new ArrayList<>(List.of("sep=|"));
        all.addAll(settings == null ? List.of() : Arrays.asList(settings.split(";", -1)));
        return Reads.read(DELIMITED, "v " + type, text + "\n", all.toArray(String[]::new))
                .getFirst()
                .getFirst();
    }

    private static void assertColumn(
            String type, List<String> texts, Function<String, Object> oracle, String... settings) {
        String[] all =
                Stream.concat(Stream.of("mode=PERMISSIVE"), Stream.of(settings)).toArray(String[]::new);
        List<List<Object>> rows =
                Reads.read(DELIMITED, "v " + type + ", e STRING", String.join(",\n", texts) + ",", all);
        for (int row = 0; row < texts.size(); row++) {
            assertThat(rows.get(row).getFirst()).as(texts.get(row)).isEqualTo(oracle.apply(texts.get(row)));
        }
    }

    private static String digits(Random random, int count) {
        StringBuilder digits = new StringBuilder();
        random.ints(count, -3, 10).forEach(digit -> digits.append(Math.max(0, digit)));
        return digits.toString();
    }
}
