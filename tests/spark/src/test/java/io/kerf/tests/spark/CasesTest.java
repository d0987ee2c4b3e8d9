package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.kerf.cases.Case;
import io.kerf.cases.Cases;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CasesTest {
    @TestFactory
    Stream<DynamicTest> everyCaseHoldsAtSeveralSplitSizesAndByEveryRoute() {
        SparkSession read = Route.READ.session();
        SparkSession catalog = Route.CATALOG.session();
        SparkSession stream = Route.STREAM.session();
        return Cases.bundled().stream()
                .map(each -> dynamicTest(each.toString(), () -> {
                    List<Long> sizes = each.fewSplitSizes();
                    verify(read, each, Map.of("splitSize", sizes.getFirst().toString()));
                    verify(catalog, each, Map.of("splitSize", sizes.getLast().toString()));
                    stream.conf().set("spark.sql.files.maxPartitionBytes", sizes.get(sizes.size() / 2));
                    verify(stream, each, Map.of());
                    if (!each.fails()) {
                        assertThat(load(read, each, Map.of()).count())
                                .isEqualTo(each.rows().size());
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> everyCheckOfTheCorpusHolds() {
        assumeTrue(Cases.corpusFolder().isPresent(), "kerf.corpus is not set");
        SparkSession spark = Route.READ.session();
        return Cases.corpus().stream()
                .map(each -> dynamicTest(each.toString(), () -> {
                    List<Long> sizes = each.fewSplitSizes();
                    verify(
                            spark,
                            each,
                            Map.of("splitSize", sizes.get(sizes.size() / 2).toString()));
                }));
    }

    @ParameterizedTest
    @CsvSource({"ghcn-daily-us, USC00411885.dly", "census-2010-geo, ilgeo2010_excerpt.pl"})
    void aRealFileReadByPositionsGivesItsKnownCountsAndSums(String set, String file) throws IOException {
        assumeTrue(Cases.corpusFolder().isPresent(), "kerf.corpus is not set");
        Path folder = Cases.corpusFolder().get().resolve("fixed-width").resolve(set);
        JsonObject expected =
                Cases.json(folder.resolve("expected.json")).getAsJsonObject().getAsJsonObject(file);
        Map<String, JsonElement> sums = expected.getAsJsonObject("sums").asMap();

        List<String> layout = Files.readAllLines(folder.resolve("layout.csv"));
        List<String> header = List.of(layout.getFirst().split(","));
        List<String> columns = new ArrayList<>();
        List<String> positions = new ArrayList<>();
        for (String line : layout.subList(1, layout.size())) {
            String[] cells = line.split(",", -1);
            String name = cells[header.indexOf("name")];
            int start = Integer.parseInt(cells[header.indexOf("start")]);
            columns.add("`" + name + "` " + (sums.containsKey(name) ? "DECIMAL(21,7)" : "STRING"));
            positions.add(start + "-" + (start + Integer.parseInt(cells[header.indexOf("length")]) - 1));
        }
        List<Row> rows = Sparks.local()
                .read()
                .format("fixedwidth")
                .schema(String.join(",", columns))
                .option("positions", String.join(",", positions))
                .option("splitSize", "10k")
                .load(folder.resolve(file).toString())
                .collectAsList();

        assertThat(rows).hasSize(expected.get("rows").getAsInt());
        sums.forEach((name, sum) -> assertThat(
                        rows.stream().map(row -> row.<BigDecimal>getAs(name)).reduce(BigDecimal.ZERO, BigDecimal::add))
                .as(name)
                .isEqualByComparingTo(sum.getAsBigDecimal()));
        expected.getAsJsonObject("blank_counts")
                .asMap()
                .forEach((name, blanks) -> assertThat(rows)
                        .as(name)
                        .filteredOn(row -> row.isNullAt(row.fieldIndex(name)))
                        .hasSize(blanks.getAsInt()));
    }

    private static void verify(SparkSession spark, Case each, Map<String, String> more) {
        each.verify(more.toString(), () -> {
            load(spark, each, more).createOrReplaceTempView("t");
            return rows(spark.sql(each.sql()));
        });
    }

    private static Dataset<Row> load(SparkSession spark, Case each, Map<String, String> more) {
        SparkSession.setActiveSession(spark);
        DataFrameReader reader =
                spark.read().format(each.format()).options(each.options()).options(more);
        return (each.schema() == null ? reader : reader.schema(each.schema()))
                .load(each.path().toString());
    }
}
