package io.kerf.table;

import static io.kerf.options.Format.FIXEDWIDTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonStreamParser;
import io.kerf.cases.Cases;
import io.kerf.options.Vocabulary;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every column of the public mainframe files, against the output that their own projects publish. */
class MainframeCorpusTest {
    private static final String SEGMENTS = "recordTypeField=segment_id redefines=C:static_details,P:contacts";

    /** The fields that hold binary bytes, where Cobrix changes some characters and Kerf keeps them all. */
    private final Set<String> differences = new TreeSet<>();

    private Path corpus;
    private Table table;

    @BeforeEach
    void findCorpus() {
        assumeTrue(Cases.corpusFolder().isPresent(), "no corpus");
        corpus = Cases.corpusFolder().orElseThrow().resolve("mainframe");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01-occurs         | example.bin                      | test1.txt           | recordLength=2202 | account_type_x company_id_str
            05-rdw-le         | COMP.DETAILS.SEP30.DATA.dat      | test5.txt           | recordPrefix=le:2:2 | address contact_person phone_number taxpayer_str
            05-rdw-le         | COMP.DETAILS.SEP30.DATA.dat      | test5c.txt          | recordPrefix=le:2:2 SEGMENTS | taxpayer_str
            06-types          | INTEGR.TYPES.NOV28.DATA.dat      | test6.txt           | floatFormat=ieee |
            09-codepages      | TRAN.APR14.NPT.DATA.dat          | test9_cp037_ext.txt | trim=none | company_name_np
            09-codepages      | TRAN.APR14.NPT.DATA.dat          | test9_cp273.txt     | trim=none encoding=IBM273 | company_name_np
            09-codepages      | TRAN.APR14.NPT.DATA.dat          | test9_cp500.txt     | trim=none encoding=IBM500 | company_name_np
            09-codepages      | TRAN.APR14.NPT.DATA.dat          | test9_cp1140.txt    | trim=none encoding=IBM01140 | company_name_np
            14-rdw-inclusive  | COMP.DETAILS.JUL02.DATA.dat      | test14.txt          | recordPrefix=le:2:2:inclusive SEGMENTS | taxpayer_str
            16-fixed-segments | ENTITY.DB.AUG12.DATA.FIX.LEN.dat | test16.txt          | recordTypeField=segment_id redefines=C:company,P:person,B:po_box |
            21-nested-odo     | data.dat                         | test21.txt          | encoding=US-ASCII |
            """)
    void valuesEqualThoseOfCobrix(String set, String data, String output, String settings, String known)
            throws IOException {
        Path folder = corpus.resolve("cobrix-" + set);
        Path copybook;
        try (Stream<Path> files = Files.list(folder)) {
            copybook = files.filter(file -> file.toString().endsWith(".cob"))
                    .findFirst()
                    .orElseThrow();
        }
        List<List<Object>> rows = read(
                folder.resolve(data),
                copybook,
                settings.replace("SEGMENTS", SEGMENTS).split(" "));
        List<JsonElement> expected = new ArrayList<>();
        new JsonStreamParser(Files.readString(folder.resolve(output))).forEachRemaining(expected::add);
        assertThat(expected).isNotEmpty();
        for (int i = 0; i < expected.size(); i++) {
            JsonObject row = expected.get(i).getAsJsonObject();
            compare("", new Type.Struct(table.schema()), rows.get(i), row.has("RECORD") ? row.get("RECORD") : row);
        }
        assertThat(String.join(" ", differences)).isEqualTo(known == null ? "" : known);
    }

    @Test
    void variableRecordsEqualTheOutputOfTheirOwnConverter() throws IOException {
        Path folder = corpus.resolve("aws-mdu-vb");
        List<String> expected = Files.readAllLines(folder.resolve("COBVBFM2.ASCII.txt")).stream()
                .map(line -> line.replaceAll("\\|+$", "").replaceAll("(?<=\\|)0+", ""))
                .toList();
        assertThat(read(folder.resolve("COBVBFM2.EBCDIC.txt"), folder.resolve("COBVBFM2.cpy"), "recordPrefix=rdw"))
                .map(row -> row.toString().replaceAll("[\\[\\]]", "").replace(", ", "|"))
                .containsExactlyElementsOf(expected);
    }

    @Test
    void ebcdicFilesEqualTheirAsciiTwinsButWhereThePublishedCopiesDiffer() throws IOException {
        Path folder = corpus.resolve("carddemo");
        for (Map.Entry<String, JsonElement> entry :
                Cases.json(folder.resolve("expected.json")).getAsJsonObject().entrySet()) {
            JsonObject facts = entry.getValue().getAsJsonObject();
            Path copybook = folder.resolve(facts.get("copybook").getAsString());
            List<List<Object>> rows = read(folder.resolve(entry.getKey()), copybook);
            List<List<Object>> twins =
                    read(folder.resolve(facts.get("twin").getAsString()), copybook, "encoding=US-ASCII", "lineSep=\\n");
            assertThat(rows).hasSize(facts.get("records").getAsInt()).hasSameSizeAs(twins);
            assertThat(IntStream.range(0, rows.size()).filter(i -> !rows.get(i).equals(twins.get(i))))
                    .as(entry.getKey())
                    .containsExactlyElementsOf(facts.getAsJsonArray("differences_from_twin").asList().stream()
                            .map(difference ->
                                    difference.getAsJsonObject().get("record").getAsInt() - 1)
                            .toList());
        }
    }

    private List<List<Object>> read(Path data, Path copybook, String... settings) throws IOException {
        SourceFile file = TrickleFileSystem.put("part", Files.readAllBytes(data));
        table = Reads.table(
                Reads.options(FIXEDWIDTH, Mainframe.settings(Files.readString(copybook), settings)),
                null,
                List.of(file));
        return Reads.rows(Scan.all(table, ZoneOffset.UTC), List.of(Slice.whole(file)));
    }

    private void compare(String path, Type type, Object actual, JsonElement expected) {
        if (actual == null || expected == null) {
            // Blank text is NULL in Kerf.
            assertThat(actual).as(path).isNull();
            assertThat(expected == null ? "" : expected.getAsString()).as(path).isEmpty();
        } else if (type instanceof Type.Struct(var fields)) {
            JsonObject object = expected.getAsJsonObject();
            assertThat(object.keySet())
                    .allMatch(key -> fields.indexOf(key) >= 0 || !key.equals(key.toUpperCase(Locale.ROOT)));
            for (int i = 0; i < fields.size(); i++) {
                String name = fields.column(i).name();
                compare(
                        name,
                        fields.column(i).type(),
                        ((List<?>) actual).get(i),
                        object.get(name.toUpperCase(Locale.ROOT)));
            }
        } else if (type instanceof Type.Array(var element)) {
            assertThat((List<?>) actual).hasSameSizeAs(expected.getAsJsonArray());
            for (int i = 0; i < expected.getAsJsonArray().size(); i++) {
                compare(
                        path,
                        element,
                        ((List<?>) actual).get(i),
                        expected.getAsJsonArray().get(i));
            }
        } else if (!(actual instanceof String text)) {
            assertThat(new BigDecimal(actual.toString())).as(path).isEqualByComparingTo(expected.getAsBigDecimal());
        } else if (!text.equals(expected.getAsString())) {
            differences.add(path);
            if (table.options().has(Vocabulary.TRIM)) {
                // Its tables for whole code pages differ only in control characters.
                assertThat(expected.getAsString())
                        .matches("(?s)" + Pattern.quote(text).replaceAll("\\p{Cc}", "\\\\E.\\\\Q"));
            } else {
                // Its default table has a space for all that is not printable ASCII.
                assertThat(text.replaceAll("[^ -~]", " ").strip()).isEqualTo(expected.getAsString());
            }
        }
    }
}
