package io.kerf.table;

import static io.kerf.options.Format.DELIMITED;
import static io.kerf.options.Format.FIXEDWIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole columns, so that the quick loops run, mostly against the JDK's parsers. */
class QuickDecodersTest {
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
    void paddingOfAnyLengthIsTrimmed() {
        List<String> values = IntStream.range(0, 60)
                .mapToObj(length -> length < 2 ? "a".repeat(length) : "a" + " ".repeat(length - 2) + "z")
                .toList();
        String text = values.stream().map(value -> "%-60s|\n".formatted(value)).collect(Collectors.joining());
        assertThat(Reads.read(FIXEDWIDTH, "v STRING, e STRING", text, "widths=60,1", "nullValue=none"))
                .extracting(List::getFirst)
                .isEqualTo(values);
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
