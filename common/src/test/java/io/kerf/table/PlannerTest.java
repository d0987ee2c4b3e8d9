package io.kerf.table;

import static io.kerf.options.Format.DELIMITED;
import static io.kerf.options.Format.FIXEDWIDTH;
import static io.kerf.options.Format.MULTILINE;
import static io.kerf.options.Format.WHOLEFILE;
import static io.kerf.table.Reads.options;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.open.Compression;
import io.kerf.plan.ListedFile;
import io.kerf.plan.Sizing;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.plan.Split;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlannerTest {
    private static final Sizing ENGINE = new Sizing(1, 128 << 20, 2);

    @Test
    void eachTaskGetsSoManyRowsWhateverElseTheFileHolds() throws IOException {
        Random random = new Random(3);
        for (int round = 0; round < 200; round++) {
            int rows = 1 + (round % 50 == 0 ? 3000 : random.nextInt(12));
            int each = 1 + random.nextInt(rows > 100 ? 2000 : 5);
            StringBuilder text = new StringBuilder("title\na,b\n");
            for (int row = 0; row < rows; row++) {
                text.append(List.of("", "", "\n", "#note\n").get(random.nextInt(4)));
                text.append(row).append(random.nextBoolean() ? ",x\r\n" : ",\"x\ny\"\n");
            }
            text.append("footer").append("\n".repeat(random.nextInt(3)));
            Compression codec = List.of(Compression.NONE, Compression.NONE, Compression.GZIP, Compression.BZIP2)
                    .get(random.nextInt(4));
            SourceFile file = put(codec, text.toString().getBytes(random.nextBoolean() ? UTF_8 : UTF_16));
            Table table = Reads.table(
                    options(
                            DELIMITED,
                            "recordsPerSplit=" + each,
                            "skipRows=1",
                            "header=true",
                            "comment=#",
                            "skipFooter=1"),
                    "a INT, b STRING, _offset BIGINT",
                    List.of(file));

            List<Integer> expected = new ArrayList<>(Collections.nCopies(rows / each, each));
            if (rows % each > 0) {
                expected.add(rows % each);
            }
            assertThat(rowsPerTask(table, ENGINE, file)).as("round %d", round).isEqualTo(expected);
        }
    }

    @Test
    void documentsAndLogsAreCutByRecordsToo() throws IOException {
        Map<String, String> documents = Map.of(
                "rowTag=r", "<d xmlns:x='u'><g><x:r><a>é</a></x:r><r a='2'/><r/></g><!--<r>--><g><r/><r/></g></d>",
                "jsonPath=$", "{\"a\":\"é\"} {}\n{}{} {\"a\":\"}\"}",
                "jsonPath=$[*]", "[{\"a\":\"é\"}, {},\n{}, {}, {}]",
                "jsonPath=$.f[*]", "{\"e\":[{}], \"f\":[{\"a\":\"é\"}, {}, {}, {}, {}], \"g\":[{}, {}]}",
                "startPattern=^\\d", "1é\n x\n2\n3\n4\n y\n5\n");
        for (Map.Entry<String, String> document : documents.entrySet()) {
            String schema = document.getKey().startsWith("start") ? "value STRING" : "a STRING, _offset BIGINT";
            Table table = Reads.table(options(MULTILINE, document.getKey(), "recordsPerSplit=2"), schema, null);
            for (Charset charset : List.of(UTF_8, UTF_16)) {
                SourceFile file = put(Compression.NONE, document.getValue().getBytes(charset));
                assertThat(rowsPerTask(table, ENGINE, file))
                        .as("%s in %s", document.getKey(), charset)
                        .containsExactly(2, 2, 1);
            }
        }
    }

    @Test
    void aTaskOfRecordsNeverSpansFilesUnlessTheFilesAreTheRecords() throws IOException {
        SourceFile[] files = {text("a\nb\nc\n"), text(""), text("d\n")};
        assertThat(rowsPerTask(Reads.table(options(DELIMITED, "recordsPerSplit=2"), "a STRING", null), ENGINE, files))
                .containsExactly(2, 1, 0, 1);
        assertThat(rowsPerTask(
                        Reads.table(options(WHOLEFILE, "recordsPerSplit=2"), "path STRING", null), ENGINE, files))
                .containsExactly(2, 1);
    }

    @Test
    void aPlanOfCountlessTinyTasksIsRefused() throws IOException {
        Table table = Reads.table(options(DELIMITED, "recordsPerSplit=1"), "a STRING", null);
        SourceFile file = text("x\n".repeat(100_100));
        assertThatThrownBy(() -> plan(table, ENGINE, file)).hasMessageContainingAll("100,000", "recordsPerSplit");
    }

    @Test
    void thePlannerFindsTheCutsOfPrefixedRecordsThatManyTasksShare() throws IOException {
        for (String prefix : List.of("rdw", "bdw")) {
            SourceFile file = prefixed(prefix.equals("bdw"));
            Table table = Reads.table(options(FIXEDWIDTH, "recordPrefix=" + prefix, "widths=4"), "a INT", null);
            Sizing small = new Sizing(1, 1000, 2);

            assertThat(plan(table, small, file))
                    .hasSizeBetween(7, 10)
                    .allMatch(split -> split.slices().getFirst().exact());
            assertThat(rowsPerTask(table, small, file)).allMatch(rows -> rows > 0);
            assertThat(rowsPerTask(table, new Sizing(1, file.length() / 4 + 1, 2), file))
                    .as("where tasks skim, each core has one")
                    .hasSize(2)
                    .allMatch(rows -> rows > 0);
            assertThat(plan(table, small, file, file, file))
                    .as("with a file for each core, none is read twice")
                    .hasSize(3);
        }
    }

    /** A thousand records, in blocks of ten if blocked. */
    private static SourceFile prefixed(boolean blocked) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        IntStream.range(0, 1000).forEach(i -> {
            bytes.writeBytes(blocked && i % 10 == 0 ? new byte[] {0, 84, 0, 0} : new byte[0]);
            bytes.writeBytes(new byte[] {0, 8, 0, 0});
            bytes.writeBytes(String.valueOf(1000 + i).getBytes(UTF_8));
        });
        return put(Compression.NONE, bytes.toByteArray());
    }

    /** Also checks that the tasks together give the rows of one read. */
    private static List<Integer> rowsPerTask(Table table, Sizing sizing, SourceFile... files) {
        Scan scan = Scan.all(table, ZoneOffset.UTC);
        List<List<List<Object>>> tasks = plan(table, sizing, files).stream()
                .map(split -> Reads.rows(scan, split.slices()))
                .toList();
        assertThat(tasks.stream().flatMap(List::stream).toList())
                .isEqualTo(Reads.rows(scan, Stream.of(files).map(Slice::whole).toList()));
        return tasks.stream().map(List::size).toList();
    }

    private static List<Split> plan(Table table, Sizing sizing, SourceFile... files) {
        return Planner.splits(table, Stream.of(files).map(ListedFile::new).toList(), sizing, TrickleFileSystem.CONF);
    }

    private static SourceFile text(String text) throws IOException {
        return put(Compression.NONE, text.getBytes(UTF_8));
    }

    private static SourceFile put(Compression codec, byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = codec.compress(bytes)) {
            out.write(plain);
        }
        return TrickleFileSystem.put("a" + codec.extension(), bytes.toByteArray());
    }
}
