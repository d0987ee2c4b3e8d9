package io.kerf.tests.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import io.kerf.cases.Case;
import io.kerf.cases.Cases;
import io.kerf.cases.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The cases that every engine must pass. A Tez job is slow to start, so the two Hives share out the split sizes. */
class CasesTest extends HiveTest {
    @ParameterizedTest
    @MethodSource("io.kerf.cases.Cases#bundled")
    void aCaseHoldsInAFetchTaskAndOnTez(Case check) throws SQLException {
        check.verify("fetch", () -> query(check, check.path(), null));
        List<Long> sizes = check.fewSplitSizes();
        use(Runner.TEZ);
        for (long size : Engine.INSTALLED ? List.of(1L, sizes.getLast()) : List.of(sizes.get(sizes.size() / 2))) {
            check.verify("Tez, splitSize=" + size, () -> query(check, check.path(), size));
        }
        if (!check.fails() && Engine.INSTALLED) {
            assertRows("SELECT count(*) FROM t", String.valueOf(check.rows().size()));
        }
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("io.kerf.cases.Cases#corpus")
    void aCheckOfTheCorpusHolds(Case check) throws IOException, SQLException {
        Files.copy(check.path(), dir.resolve(check.path().getFileName()));
        use(Engine.INSTALLED ? Runner.TEZ : Runner.FETCH);
        long size = Engine.INSTALLED
                ? check.fewSplitSizes().getFirst()
                : check.fewSplitSizes().getLast();
        check.verify("splitSize=" + size, () -> query(check, dir, size));
    }

    @ParameterizedTest
    @CsvSource({"ghcn-daily-us, USC00411885.dly", "census-2010-geo, ilgeo2010_excerpt.pl"})
    void aRealFileReadByPositionsGivesItsCountsAndSums(String name, String file) throws IOException, SQLException {
        assumeTrue(Cases.corpusFolder().isPresent(), "No corpus is named by -Dkerf.corpus");
        Path set = Cases.corpusFolder().orElseThrow().resolve("fixed-width").resolve(name);
        JsonObject expected =
                Cases.json(set.resolve("expected.json")).getAsJsonObject().getAsJsonObject(file);
        JsonObject sums = expected.getAsJsonObject("sums");
        List<String[]> fields = Files.readAllLines(set.resolve("layout.csv")).stream()
                .skip(1)
                .map(line -> line.replace("\"", "").split(",", 4))
                .filter(field -> sums.has(field[0]))
                .toList();
        Files.copy(set.resolve(file), Files.createDirectory(dir.resolve("t")).resolve(file));
        create(
                fields.stream().map(f -> "`" + f[0] + "` " + f[3]).collect(Collectors.joining(", ", "t (", ")")),
                "fixedwidth",
                fields.stream()
                        .map(f -> f[1] + "-" + (Integer.parseInt(f[1]) + Integer.parseInt(f[2]) - 1))
                        .collect(Collectors.joining(",", "positions=", "")),
                "splitSize=10000");

        List<List<Object>> actual = sql(fields.stream()
                .map(field -> "sum(`" + field[0] + "`)")
                .collect(Collectors.joining(", ", "SELECT ", ", count(*) FROM t")));

        sums.add("rows", expected.get("rows"));
        assertThat(actual)
                .matches(rows -> Rows.same(
                        List.of(sums.asMap().values().stream()
                                .map(sum -> sum.getAsBigDecimal())
                                .toList()),
                        rows));
    }

    private static List<List<Object>> query(Case check, Path location, Long splitSize) throws SQLException {
        Map<String, String> options = new HashMap<>(check.options());
        if (splitSize != null) {
            options.put("splitSize", splitSize.toString());
        }
        // Hive's grammar wants a name that starts with an underscore in backticks.
        String columns =
                check.schema() == null ? "" : " (" + check.schema().replaceAll("(?<![\\w`])(_\\w+)", "`$1`") + ")";
        sql("DROP TABLE IF EXISTS t");
        sql(ddl("t" + columns, check.format(), location, options));
        return sql(check.sql());
    }
}
