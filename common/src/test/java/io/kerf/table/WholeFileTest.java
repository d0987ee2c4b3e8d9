package io.kerf.table;

import static io.kerf.options.Format.WHOLEFILE;
import static io.kerf.table.Reads.options;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.filter.Filter;
import io.kerf.filter.Filter.Operator;
import io.kerf.open.Compression;
import io.kerf.plan.SimulatedFileSystem;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class WholeFileTest {
    private final SimulatedFileSystem fs = SimulatedFileSystem.create();

    @Test
    void eachFileIsOneRowHoweverItIsCut() {
        Random random = new Random(1);
        List<byte[]> contents =
                Stream.of(0, 1, 300_000, 31, 32, 33).map(byte[]::new).toList();
        contents.forEach(random::nextBytes);
        List<SourceFile> files = contents.stream()
                .map(bytes -> fs.put("/" + bytes.length, bytes))
                .toList();
        List<List<Object>> rows = Reads.rows(
                Scan.all(table(null), ZoneOffset.UTC),
                files.stream().flatMap(file -> Reads.tiles(file, 20).stream()).toList());

        assertThat(rows).hasSameSizeAs(files);
        for (int i = 0; i < rows.size(); i++) {
            assertThat(rows.get(i))
                    .containsExactly(files.get(i).path(), files.get(i).length(), Instant.EPOCH, contents.get(i));
        }
    }

    @Test
    void compressedFilesAndEntriesGiveTheirPlainBytesAndLengths() throws IOException {
        String text = "é".repeat(100_000);
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            out.putNextEntry(new ZipEntry("in.txt"));
            out.write('x');
        }
        SourceFile[] files = {gzip("/a.gz", text.getBytes(UTF_8)), fs.put("/b.zip", zip.toByteArray())};

        assertThat(read(table("content STRING, _file STRING, _error STRING"), files))
                .containsExactly(
                        Arrays.asList(text, files[0].path(), null),
                        Arrays.asList("x", files[1].path() + "!/in.txt", null));
        assertThat(read(table("LENGTH BIGINT"), files)).containsExactly(List.of(200_000L), List.of(1L));
    }

    @Test
    void aFileIsNotOpenedIfItsListingAnswersOrRejects() {
        List<Slice> slices = List.of(Slice.whole(fs.put("/huge", 5L << 30)), Slice.whole(fs.put("/a", new byte[3])));
        Table table = table(null);
        assertThat(Reads.rows(new Scan(table, Schema.parse("length BIGINT"), List.of(), 1, ZoneOffset.UTC), slices))
                .containsExactly(List.of(5L << 30));
        assertThat(fs.opens).hasValue(0);

        List<Filter> small = List.of(new Filter.Compare("length", Operator.LESS, 10L));
        assertThat(Reads.rows(new Scan(table, table.schema(), small, 9, ZoneOffset.UTC), slices))
                .hasSize(1);
        assertThat(fs.opens).hasValue(1);
    }

    @Test
    void aWallClockShowsTheTimeInTheSessionsZone() {
        Scan scan = Scan.all(table("modificationtime TIMESTAMP_NTZ"), ZoneId.of("Asia/Tokyo"));
        assertThat(Reads.rows(scan, List.of(Slice.whole(fs.put("/a", 1)))))
                .containsExactly(List.of(LocalDateTime.parse("1970-01-01T09:00")));
    }

    @Test
    void whatDoesNotFitIsRefused() throws IOException {
        Table table = table("content STRING", "maxRecordSize=100");
        assertThat(read(table, fs.put("/fits", new byte[100]))).hasSize(1);
        for (SourceFile file : List.of(fs.put("/long", new byte[101]), gzip("/long.gz", new byte[1 << 20]))) {
            assertThatThrownBy(() -> read(table, file)).hasMessageContainingAll(file.path(), "maxRecordSize");
        }
        assertThatThrownBy(() -> read(table, fs.put("/binary", new byte[] {-1})))
                .hasMessageContainingAll("/binary", "BINARY");
        assertThatThrownBy(() -> table("name STRING")).hasMessageContainingAll("name", "path");
        assertThatThrownBy(() -> table("length INT")).hasMessageContaining("BIGINT");
    }

    private SourceFile gzip(String path, byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = Compression.GZIP.compress(bytes)) {
            out.write(plain);
        }
        return fs.put(path, bytes.toByteArray());
    }

    private static Table table(String schema, String... settings) {
        return Reads.table(options(WHOLEFILE, settings), schema, List.of());
    }

    private static List<List<Object>> read(Table table, SourceFile... files) {
        return Reads.rows(
                Scan.all(table, ZoneOffset.UTC),
                Stream.of(files).map(Slice::whole).toList());
    }
}
