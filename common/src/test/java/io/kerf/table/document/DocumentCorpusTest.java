package io.kerf.table.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.kerf.cases.Case;
import io.kerf.cases.Cases;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.plan.SourceFile;
import io.kerf.table.Reads;
import io.kerf.table.Scan;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Public files, read with no engine. The engines' tests run the checks' queries on them. */
class DocumentCorpusTest {
    @BeforeEach
    void needCorpus() {
        assumeTrue(Cases.corpusFolder().isPresent(), "kerf.corpus is not set");
    }

    @Test
    void checkedFilesGiveTheSameRowsAtEverySplitSize() {
        List<Case> checks = Cases.corpus().stream()
                .filter(check -> check.format().equals("multiline"))
                .toList();
        assertThat(checks).isNotEmpty();
        for (Case check : checks) {
            List<List<Object>> whole = read(check.path(), check.schema(), check.options(), Long.MAX_VALUE);
            assertThat(whole).as(check.name()).isNotEmpty();
            if (check.sql().startsWith("SELECT count(*)")) {
                assertThat(whole)
                        .hasSize(Integer.parseInt(
                                check.rows().getFirst().getFirst().toString()));
            }
            for (long size : check.splitSizes()) {
                assertThat(read(check.path(), check.schema(), check.options(), size))
                        .as(check.name())
                        .isEqualTo(whole);
            }
        }
    }

    @Test
    void xmlFilesHaveAsManyRecordsAsTheirOwnProjectCounts() {
        Path folder = Cases.corpusFolder().orElseThrow().resolve("multi-line/spark-xml");
        Cases.json(folder.resolve("expected.json")).getAsJsonObject().asMap().forEach((name, facts) -> {
            Map<String, String> options =
                    Map.of("rowTag", facts.getAsJsonObject().get("row_tag").getAsString());
            Path file = folder.resolve(name);
            assertThat(read(file, null, options, 1 + file.toFile().length() / 9))
                    .as(name)
                    .hasSize(facts.getAsJsonObject().get("records").getAsInt());
        });
    }

    private static List<List<Object>> read(Path path, String schema, Map<String, String> options, long splitSize) {
        SourceFile file = new SourceFile(path.toUri().toString(), path.toFile().length(), 0);
        Scan scan =
                Scan.all(Reads.table(new Options(Format.MULTILINE, options), schema, List.of(file)), ZoneOffset.UTC);
        return Reads.rows(scan, Reads.tiles(file, splitSize));
    }
}
