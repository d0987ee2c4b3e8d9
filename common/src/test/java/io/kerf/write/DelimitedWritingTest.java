package io.kerf.write;

import static io.kerf.options.Format.DELIMITED;
import static io.kerf.write.Writes.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.options.Format;
import io.kerf.schema.Schema;
import io.kerf.table.Reads;
import io.kerf.table.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DelimitedWritingTest {
    private static final String TWO = "a STRING, b STRING";

    private static String text(String schema, List<Object> row, String... settings) {
        Sink sink = Writes.sink(DELIMITED, schema, settings);
        byte[] bytes = Writes.write(sink, List.of(row));
        assertThat(Writes.read(sink, bytes)).containsExactly(row);
        return new String(bytes, UTF_8);
    }

    @Test
    void onlyWhatNeedsQuotesGetsThem() {
        assertThat(text(TWO, row("x y", "a,b"), "header=true")).isEqualTo("a,b\nx y,\"a,b\"\n");
        assertThat(text(TWO, row("", null))).isEqualTo("\"\",\n");
        assertThat(text(TWO, row("NA", null), "nullValue=NA")).isEqualTo("\"NA\",NA\n");
        assertThat(text(TWO, row("#1", "#2"), "comment=#")).isEqualTo("\"#1\",#2\n");
        assertThat(text(TWO, row(" x", "y"), "trim=both")).isEqualTo("\" x\",y\n");
        assertThat(text(TWO, row("sep=", null))).isEqualTo("\"sep=\",\n");
    }

    @Test
    void aSeparatorThatWouldFormAcrossAFieldsEdgeIsQuoted() {
        assertThat(text(TWO, row("a|", "|b|"), "sep=||")).isEqualTo("\"a|\"|||b|\n");
        assertThat(text(TWO, row("x\ny", "z!@"), "lineSep=!@!")).isEqualTo("x\ny,\"z!@\"!@!");
        assertThat(text(TWO, row("x", "\ny"), "sep=|", "lineSep=|\\n")).isEqualTo("x|\"\ny\"|\n");
    }

    @Test
    void withoutQuotesAnEscapeShields() {
        assertThat(text(TWO, row("a,\\", null), "quote=", "escape=\\", "nullValue=\\N"))
                .isEqualTo("a\\,\\\\,\\N\n");
        assertThat(text(TWO, row("k", "v\tw"), "quote=", "sep=\\t", "extraFields=rest"))
                .isEqualTo("k\tv\tw\n");
    }

    @Test
    void withNeitherTheWriteFailsWithColumnAndValue() {
        assertThatThrownBy(() -> text(TWO, row("x", "y,z"), "quote="))
                .hasMessageStartingWith("Cannot write out at row 1, column b: \"y,z\" holds or forms a separator");
    }

    @Test
    void numbersAndDatesFollowTheValueOptions() {
        List<Object> row = row(new BigDecimal("-1234567.50"), 1e7, LocalDate.of(2026, 3, 1));
        String schema = "n DECIMAL(9,2), x DOUBLE, d DATE";
        assertThat(text(schema, row)).isEqualTo("-1234567.50,10000000.0,2026-03-01\n");
        assertThat(text(
                        schema,
                        row,
                        "sep=;",
                        "decimalSeparator=,",
                        "column.n.groupingSeparator=.",
                        "dateFormat=d MMM yy"))
                .isEqualTo("-1.234.567,50;10000000,0;1 Mar 26\n");
    }

    @Test
    void everyDayOfFourCenturiesIsSpeltAsJavaSpellsIt() {
        List<LocalDate> days =
                LocalDate.of(1800, 1, 1).datesUntil(LocalDate.of(2201, 1, 1)).toList();
        byte[] bytes = Writes.write(
                Writes.sink(DELIMITED, "d DATE"), days.stream().map(Writes::row).toList());
        assertThat(new String(bytes, UTF_8).lines().toList())
                .isEqualTo(days.stream().map(LocalDate::toString).toList());
    }

    @Test
    void aTimeThatTheClocksShowTwiceGetsItsOffsetOrFails() {
        List<Object> row = row(Instant.parse("2026-10-25T00:30:00Z"), Instant.parse("2026-10-25T01:30:00Z"));
        String schema = "a TIMESTAMP, b TIMESTAMP";
        assertThat(text(schema, row, "timeZone=Europe/Oslo"))
                .isEqualTo("2026-10-25 02:30:00,2026-10-25 02:30:00+01:00\n");
        assertThatThrownBy(() -> text(schema, row, "timeZone=Europe/Oslo", "timestampFormat=yyyyMMddHHmm"))
                .hasMessageContainingAll("column b: 2026-10-25T01:30:00Z", "twice");
    }

    @Test
    void aYearThatTwoDigitsCannotMeanFails() {
        assertThatThrownBy(() -> text("d DATE", row(LocalDate.of(1950, 1, 2)), "dateFormat=ddMMyy"))
                .hasMessageContainingAll("column d: 1950-01-02", "1969 to 2068", "baseYear");
    }

    @Test
    void aLastNullInOneColumnIsKeptOrFails() {
        assertThat(text("n INT", row((Object) null))).isEqualTo("\"\"\n");
        assertThat(text("s STRING", row((Object) null), "nullValue=NA")).isEqualTo("NA\n");
        assertThatThrownBy(() -> text("s STRING", row((Object) null)))
                .hasMessageContainingAll("column s: NULL", "nullValue");
    }

    @Test
    void aLeadingZeroWidthSpaceGetsAMarkBeforeIt() {
        assertThat(text("s STRING", row("\uFEFFx"))).isEqualTo("\uFEFF\uFEFFx\n");
    }

    @Test
    void aCharacterThatTheEncodingLacksOrSwapsFails() {
        assertThatThrownBy(() -> text(TWO, row("x", "5 €"), "encoding=ISO-8859-1"))
                .hasMessageContainingAll("column b: \"5 €\"", "U+20AC", "ISO-8859-1");
        assertThatThrownBy(() -> text(TWO, row("¥5", "x"), "encoding=Shift_JIS"))
                .hasMessageContainingAll("column a", "U+00A5");
    }

    @Test
    void utf16StartsWithAMark() {
        assertThat(Writes.write(Writes.sink(DELIMITED, "s STRING", "encoding=UTF-16"), List.of(row("a"))))
                .isEqualTo(HexFormat.of().parseHex("feff0061000a"));
    }

    @Test
    void lineageColumnsTakeNoField() {
        Sink sink = Writes.sink(DELIMITED, "_file STRING, a STRING, _offset BIGINT, b INT", "header=true");
        assertThat(new String(Writes.write(sink, List.of(row("f", "x", 9L, 1L))), UTF_8))
                .isEqualTo("a,b\nx,1\n");
    }

    @Test
    void aRowOfATypeThatIsNotKeptFails() {
        String[] settings = {"recordTypeField=a", "recordType=D"};
        assertThat(text(TWO, row("D", "x"), settings)).isEqualTo("D,x\n");
        assertThatThrownBy(() -> text(TWO, row("H", "x"), settings))
                .hasMessageContainingAll("column a: \"H\"", "recordType");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "none",
                "gzip",
                "bzip2",
                "zstd",
                "lz4",
                "snappy",
                "deflate",
                "org.apache.hadoop.io.compress.DefaultCodec"
            })
    void eachCodecReadsBackByItsExtension(String codec) {
        Sink sink = Writes.sink(DELIMITED, "n INT, s STRING", "compression=" + codec);
        List<List<Object>> rows = new ArrayList<>();
        for (long n = 0; n < 10_000; n++) {
            rows.add(row(n, "row " + n));
        }
        assertThat(sink.extension().equals(".csv")).isEqualTo(codec.equals("none"));
        assertThat(Writes.read(sink, Writes.write(sink, rows))).isEqualTo(rows);
        assertThat(Writes.read(sink, Writes.write(sink, List.of()))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "skipRows=1",
                "skipFooter=1",
                "skipBytes=1",
                "skipFooterBytes=1",
                "dateFormat=MM-dd",
                "encoding=ISO-2022-CN"
            })
    void anOptionThatCannotBeWrittenIsRefusedBeforeAnyRow(String setting) {
        assertThatThrownBy(() -> Writes.sink(DELIMITED, "d DATE", setting))
                .hasMessageContaining(setting.substring(0, setting.indexOf('=')));
    }

    @Test
    void otherFormatsAreRefused() {
        assertThatThrownBy(() -> new Sink(
                        new Table(Reads.options(Format.WHOLEFILE), Schema.parse("content BINARY")), ZoneOffset.UTC))
                .hasMessageContaining("cannot write wholefile");
    }
}
