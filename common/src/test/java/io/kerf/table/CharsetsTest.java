package io.kerf.table;

import static io.kerf.options.Format.DELIMITED;
import static io.kerf.options.Format.FIXEDWIDTH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.text.Scratch;
import io.kerf.text.Utf8;
import io.kerf.text.Words;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bytes as text, against the JDK's charsets. */
class CharsetsTest {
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
}
