package io.kerf.table;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.options.Format;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sparse file has records only at its start and around an offset that 32 bits cannot hold. Each record is its offset. */
class LargeOffsetsTest {
    private static final int RECORDS = 4000;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DELIMITED  | sep=;           | "%013d"%n
            FIXEDWIDTH | widths=15       | %015d%n
            FIXEDWIDTH | widths=16 recordLength=16 | %016d
            MULTILINE  | jsonPath=$      | {"n":%d}%n
            MULTILINE  | rowTag=r        | <r n="%d"/>%n
            """)
    void slicesAcrossAndPastFourGibibytesKnowTheirOffsets(
            Format format, String settings, String form, @TempDir Path folder) throws IOException {
        Path path = folder.resolve("sparse");
        List<List<Object>> written = new ArrayList<>();
        long length;
        try (RandomAccessFile out = new RandomAccessFile(path.toFile(), "rw")) {
            for (long start : new long[] {0, (1L << 32) - 8 * RECORDS}) {
                out.seek(start);
                written.clear();
                for (int i = 0; i < RECORDS; i++) {
                    written.add(List.of(out.getFilePointer(), out.getFilePointer()));
                    out.write(form.replace("%n", "\n")
                            .formatted(out.getFilePointer())
                            .getBytes(US_ASCII));
                }
            }
            length = out.length();
        }
        SourceFile file = new SourceFile("file:" + path, length, 0);
        Table table = Reads.table(Reads.options(format, settings.split(" ")), "n BIGINT, _offset BIGINT", List.of());
        long before = (1L << 32) - 1001;
        long past = (1L << 32) + 1001;

        List<List<Object>> rows = Reads.rows(
                Scan.all(table, ZoneOffset.UTC), List.of(new Slice(file, before, past), new Slice(file, past, length)));

        assertThat((long) rows.get(0).get(0)).isBetween(before, before + 100);
        assertThat(rows).isEqualTo(written.subList(RECORDS - rows.size(), RECORDS));
    }
}
