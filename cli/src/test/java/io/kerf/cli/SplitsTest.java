package io.kerf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.cli.print.Screen;
import io.kerf.cli.print.Text;
import io.kerf.cli.splits.Plan;
import io.kerf.cli.splits.PlanReport;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.plan.Host;
import io.kerf.plan.ListedFile;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Schema;
import io.kerf.table.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitsTest {
    private static final long MIB = 1 << 20;

    @TempDir
    Path folder;

    @Test
    void theSlicesTileTheFileAndHadoopsFigureIsExplained() throws IOException {
        // Three blocks of 32 MiB and 3 MiB more, which Hadoop's slack adds to the third.
        sparse("data", 99 * MIB);
        Run run = Run.piped("splits", source(), "--cores", 2).succeeded();
        assertThat(run.rows().stream().map(row -> row.get(2) + "+" + row.get(3)))
                .containsExactly("0+51904512", "51904512+51904512");
        assertThat(run.prose())
                .contains("Hadoop: 3 splits of 32 MiB to 35 MiB", "max(1 B, min(unset, 32 MiB)) = 32 MiB", "Nothing");
    }

    @Test
    void aFloodOfSmallFilesIsNamed() throws IOException {
        for (int i = 0; i < 300; i++) {
            sparse("part-" + i, 2000);
        }
        Run run = Run.onTerminal("splits", source(), "--cores", 2);
        assertThat(run.prose()).contains("Kerf: 2 splits", "Hadoop: 300 splits", "flood of small files", "more files");
        assertThat(run.out().lines()).allMatch(line -> Text.width(line) <= 80);
    }

    @Test
    void aLargeGzipFileIsNamedWithTheSkewAndIdleCoresThatItCauses() throws IOException {
        sparse("large.gz", 900 * MIB);
        sparse("small", 10 * MIB);
        assertThat(Run.piped("splits", source(), "--cores", 16).prose())
                .contains("Cannot split", "large.gz", ".bz2", "Skew", "Too few tasks");
    }

    @Test
    void bytesForMegabytesAreNamedInEachEnginesSetting() throws IOException {
        sparse("data", MIB);
        assertThat(Run.piped("splits", source(), "-o", "splitSize=128").prose())
                .contains("set splitSize=128m", "Too many tasks");
        assertThat(Run.piped("splits", source(), "-Dmapreduce.input.fileinputformat.split.maxsize=256")
                        .prose())
                .contains("split.maxsize=268435456", "Hadoop: 4,096 splits");
        assertThat(Run.piped("splits", source(), "-Dspark.sql.files.maxPartitionBytes=512")
                        .prose())
                .contains("maxPartitionBytes=512m", "Kerf: 2,048 splits");
    }

    @Test
    void splitsThatSpanHostsHavePoorLocality() throws IOException {
        List<ListedFile.Block> blocks = LongStream.range(0, 8)
                .mapToObj(
                        i -> new ListedFile.Block(i * 64 * MIB, (i + 1) * 64 * MIB, List.of(new Host("node" + i, ""))))
                .toList();
        ListedFile file = new ListedFile(new SourceFile("file:/data", 512 * MIB, 0), blocks);
        Table table = new Table(new Options(Format.DELIMITED, Map.of("splitSize", "256m")), Schema.parse("s STRING"));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Screen screen = new Screen(out, 1000, out, 0);

        Plan plan = Plan.of(table, List.of(file), new Configuration(), 2);
        PlanReport.table(screen, plan, false);
        PlanReport.explain(screen, plan);

        assertThat(out.toString(StandardCharsets.UTF_8)).contains("node0", "Poor locality: 25%", "splitSize=64m");
    }

    private List<Object> source() {
        return List.of("delimited", folder, "--schema", "s STRING");
    }

    private void sparse(String name, long length) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.setLength(length);
        }
    }
}
