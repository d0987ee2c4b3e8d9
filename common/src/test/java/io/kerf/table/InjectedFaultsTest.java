package io.kerf.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.open.Compression;
import io.kerf.options.Format;
import io.kerf.plan.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Storage that lets a reader down: no format may take the rows so far for the whole file. */
class InjectedFaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            delimited  | .csv     | n INT          | skipFooter=1    | 1~"2"~3~end
            delimited  | .gz      | n INT          | header=true     | n~1~2~3~
            delimited  | .bz2     | n INT          | comment=#       | 1~2~#~3~
            delimited  | .zst     | n INT          | lineSep=!@!     | 1!@!2!@!3
            delimited  | .lz4     | n INT          | quote=          | 1~2~3
            delimited  | .snappy  | n INT          | quote=          | 1~2~3
            delimited  | .deflate | n INT          | quote=          | 1~2~3
            delimited  | .txt     | n INT          | encoding=ISO-2022-JP | 1~2~3
            fixedwidth | .txt     | n INT          | widths=2;recordLength=2 | 010203
            multiline  | .json    | n INT          | jsonPath=$      | {"n":1}{"n":2}{"n":3}
            multiline  | .xml     | n INT          | rowTag=r        | <r n="1"></r><r n="2"></r><r n="3"></r>
            multiline  | .log     | value STRING   | startPattern=^a | a~b~a~a~b
            wholefile  | .bin     | content BINARY | maxRecordSize=9 | abc
            """)
    void streamThatFailsOrEndsEarlyAtAnyByteIsAnErrorAndIsClosed(
            String format, String extension, String schema, String settings, String text) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream out = Compression.of("part" + extension).compress(stored)) {
            out.write(text.replace('~', '\n').getBytes(UTF_8));
        }
        byte[] bytes = stored.toByteArray();
        Table table = Reads.table(Reads.options(Format.named(format), settings.split(";", -1)), schema, List.of());
        Scan scan = Scan.all(table, ZoneOffset.UTC);
        int open = TrickleFileSystem.OPEN_STREAMS.get();
        assertThat(Reads.rows(scan, Reads.tiles(TrickleFileSystem.put("part" + extension, bytes), 4)))
                .hasSize(format.equals("wholefile") ? 1 : 3);

        for (int length = 0; length < bytes.length; length++) {
            for (String name : List.of("short", "failing")) {
                String path = TrickleFileSystem.put(name + extension, Arrays.copyOf(bytes, length))
                        .path();
                SourceFile planned = new SourceFile(path, bytes.length, 0);
                for (int size : new int[] {4, bytes.length}) {
                    assertThatThrownBy(() -> Reads.rows(scan, Reads.tiles(planned, size), 3), "%s at %d", name, length)
                            .isInstanceOf(KerfException.class)
                            .hasMessageContaining(path);
                }
            }
        }
        assertThat(TrickleFileSystem.OPEN_STREAMS).hasValue(open);
    }
}
