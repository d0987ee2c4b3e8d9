package io.kerf.table;

import io.kerf.cases.Case;
import io.kerf.cases.Cases;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.plan.Listing;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The shared cases with no engine, which makes every split size affordable. */
class CasesTest {
    static Stream<Case> cases() {
        return Cases.bundled().stream()
                .filter(c -> Set.of("splits", "real-files", "multi-line", "record-types")
                        .contains(c.group()));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void caseHoldsAtEverySplitSize(Case c) {
        for (long size : c.splitSizes()) {
            c.verify("splitSize=" + size, () -> {
                Options options = new Options(Format.named(c.format()), c.options());
                List<SourceFile> files = Listing.of(
                                List.of(c.path().toString()), options, ZoneOffset.UTC, TrickleFileSystem.CONF)
                        .sourceFiles();
                List<Slice> slices = files.stream()
                        .flatMap(file -> Reads.tiles(file, size).stream())
                        .toList();
                return Reads.rows(Scan.all(Reads.table(options, c.schema(), files), ZoneOffset.UTC), slices);
            });
        }
    }
}
