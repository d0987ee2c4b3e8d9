package io.kerf.table.document;

import static io.kerf.table.document.Documents.assertFatal;
import static io.kerf.table.document.Documents.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.table.Reads;
import io.kerf.table.Scan;
import io.kerf.table.TrickleFileSystem;
import java.nio.charset.Charset;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JsonTest {
    private static final String VALUES = "jsonPath=$";
    private static final String ELEMENTS = "jsonPath=$[*]";

    @Test
    void keysFillTypedColumnsArraysAndStructs() {
        String json = json("[{'ID':'7','ok':true,'x':1e2,'day':'2026-01-02','m':[[1,null],[],null],"
                + "'s':{'a':[{'b':1.25},{}],'z':[0]}},{'x':NaN,'s':null},null]");
        String schema =
                "id INT, ok BOOLEAN, x DOUBLE, day DATE, m ARRAY<ARRAY<INT>>, s STRUCT<a:ARRAY<STRUCT<b:DECIMAL(3,2)>>>";
        assertThat(read(schema, json, ELEMENTS))
                .isEqualTo("[[7, true, 100.0, 2026-01-02, [[1, null], [], null], [[[1.25], [null]]]],"
                        + " [null, null, NaN, null, null, null], [null, null, null, null, null, null]]");
    }

    @Test
    void anyValueReadAsStringIsItsTextAndAnEmptyStringIsNotNull() {
        String json = json(
                "{'s':''}{'s':null}{'s':{ 'a':['}'] }}{'s':[1, {}]}{'s':-1.50}{'s':false}{'s':'\\ud83d\\ude00\\t\\''}");
        assertThat(read("s STRING", json, VALUES))
                .isEqualTo(json("[[], [null], [{ 'a':['}'] }], [[1, {}]], [-1.50], [false], [😀\t']]"));
        assertThat(read("s STRING, n INT", json("{'s':' NA','n':''}"), VALUES, "nullValue=NA", "trim=both"))
                .isEqualTo("[[null, null]]");
    }

    @Test
    void lastKeyWinsUnlessAnotherHasTheExactCase() {
        assertThat(read(
                        "e INT, s STRUCT<a:INT,b:INT>",
                        json("{'e':1,'E':2,'s':{'a':1},'s':{'b':2}}{'E':3,'e':4}"),
                        VALUES))
                .isEqualTo("[[1, [null, 2]], [4, null]]");
    }

    @Test
    void columnIsFoundAmongMoreKeysThanAreRemembered() {
        String ids = IntStream.range(0, 9000).mapToObj(i -> "'id" + i + "':0,").collect(Collectors.joining());
        assertThat(read("n INT, m INT", json("{'n':1," + ids + "'m':2}").repeat(2), VALUES))
                .isEqualTo("[[1, 2], [1, 2]]");
    }

    @Test
    void recordThatIsNoObjectFillsATablesOnlyColumn() {
        assertThat(read("n INT", "[1, 2,null]", ELEMENTS)).isEqualTo("[[1], [2], [null]]");
        assertThat(read("n ARRAY<INT>", "[[1,2],[]]", ELEMENTS)).isEqualTo("[[[1, 2]], [[]]]");
        assertThatThrownBy(() -> read("n INT", json("[{'n':1}]"), VALUES)).hasMessageContaining("add [*] to jsonPath");
    }

    @Test
    void valueOfTheWrongTypeOrShapeFollowsTheMode() {
        String json = json("[{'n':'x','a':[1]},{'n':2,'a':3},{'n':3,'a':[4,'y']},{'n':4},5]");
        String schema = "n INT, a ARRAY<INT>";
        assertThatThrownBy(() -> read("a ARRAY<INT>", json.replace(",5]", "]"), ELEMENTS))
                .hasMessageContainingAll("doc.txt at byte 19, column a", "\"3\" is not an array");
        assertThatThrownBy(() -> read("a ARRAY<INT>", json("{'a':'x\\ty'}"), VALUES))
                .hasMessageContaining("x\\ty");
        assertThat(read(schema + ", _offset BIGINT", json, ELEMENTS, "mode=PERMISSIVE"))
                .isEqualTo("[[null, [1], 1], [2, null, 19], [3, [4, null], 33], [4, null, 53], [null, null, 61]]");
        assertThat(read(schema, json, ELEMENTS, "mode=DROPMALFORMED")).isEqualTo("[[4, null]]");
    }

    @Test
    void pathsReachKeysOfAnySpellingAndPassValuesOfAnySize() {
        String json =
                json("{'big':[" + "{'n':0},".repeat(50) + "0],'a b':{'R\\u006fws':[{'n':1}],'x':{'n':2}},'c':null}");
        assertThat(read("n INT", json, "jsonPath=$['a b'].rows[*]", "maxRecordSize=20"))
                .isEqualTo("[[1]]");
        assertThat(read("n INT", json, "jsonPath=$['a b'].x")).isEqualTo("[[2]]");
        assertThat(read("n INT", json, "jsonPath=$.c[*]")).isEqualTo("[]");
        assertThat(read("n INT", json("{'k1':{'n':1},'k2':{'n':2}}"), "jsonPath=$.*"))
                .isEqualTo("[[1], [2]]");
        assertThatThrownBy(() -> Documents.table(null, "jsonPath=$..a[0]")).hasMessageContaining("$.features[*]");
    }

    @Test
    void exactSliceResumesInsideANestedPath() {
        String json = json("{'a':[{'b':[1,2]},{'c':[0],'b':[3]}]}");
        SourceFile file = TrickleFileSystem.put("a.json", json.getBytes(UTF_8));
        Scan scan = Scan.all(Documents.table("n INT", "jsonPath=$.a[*].b[*]"), ZoneOffset.UTC);
        assertThat(Reads.rows(scan, List.of(new Slice(file, json.indexOf(",2"), Long.MAX_VALUE, true))))
                .hasToString("[[2], [3]]");
    }

    @Test
    void pathThatMatchesNothingFails() {
        String json = json("{'count':1,'items':[{'n':1}]}");
        assertThatThrownBy(() -> read("n INT", json, "jsonPath=$.rows[*]"))
                .hasMessageContainingAll("doc.txt", "nothing in it matches", "\"items\"");
        assertThat(read("n INT", json, "jsonPath=$.rows[*]", "mode=PERMISSIVE")).isEqualTo("[]");
        assertThat(read("n INT", json("{'count':0,'rows':[]}"), "jsonPath=$.rows[*]"))
                .isEqualTo("[]");
        assertFatal("Set jsonPath=$ ", "n INT", json, ELEMENTS);
        assertFatal("needs an array", "n INT", json, "jsonPath=$.count[*]");
    }

    @Test
    void otherEncodingsReadTheSame() {
        String json = json("[{'s':'表'},{'s':'ソ'}]");
        assertThat(read("s STRING", json.getBytes(UTF_16), ELEMENTS))
                .isEqualTo(read("s STRING", json.getBytes(UTF_16LE), ELEMENTS))
                .isEqualTo(read("s STRING", "\uFEFF" + json, ELEMENTS))
                .isEqualTo(read("s STRING", json.getBytes(Charset.forName("SJIS")), ELEMENTS, "encoding=SJIS"))
                .isEqualTo("[[表], [ソ]]");
    }

    @Test
    void byteThatDoesNotDecodeSpoilsOnlyItsField() {
        byte[] json = json("{'a':'é','b':'\\né','c':'\\n'}").getBytes(ISO_8859_1);
        assertThat(read("a STRING, b STRING, c STRING", json, VALUES, "mode=PERMISSIVE"))
                .isEqualTo("[[null, null, \n]]");
        assertThat(read("a STRING, b STRING", json, VALUES, "encoding=latin1")).isEqualTo("[[é, \né]]");
    }

    @Test
    void nestingPastTheLimitFails() {
        assertThat(read("n INT", json("{'a':" + "[".repeat(999) + "]".repeat(999) + "}"), VALUES))
                .isEqualTo("[[null]]");
        assertFatal("1000 levels", null, "[".repeat(1_000_000) + "]".repeat(1_000_000), ELEMENTS);
        assertFatal("1000 levels", null, json("{'a':").repeat(100_000), "jsonPath=$.b[*]");
    }

    @Test
    void truncatedOrCorruptDocumentFailsInEveryMode() {
        for (String json : List.of("[", "[{'n':1}", "[{'n':1},", "[[1],[2]", "[{'n':1},{'n':'a")) {
            assertFatal("truncated", null, json(json), ELEMENTS);
        }
        assertFatal("truncated", "n INT", json("{'n':1}\n{'n':2"), VALUES);
        assertFatal("truncated", "n INT", json("{'rows':[{'n':1}]"), "jsonPath=$.rows[*]");
        for (String json : List.of(
                "[{}{}]",
                "[{},]",
                "[{'n':tru}]",
                "[{'n' 1}]",
                "[true-1,2]",
                "[{'a':[}]]",
                "[{'a':'\\q'}]",
                "[{}]]",
                "[{},,{}]",
                "[{}],{},{}]")) {
            assertFatal("Cannot read", "n INT", json(json), ELEMENTS);
        }
        assertFatal("jsonPath=$[*]", null, "[" + "1,".repeat(50) + "1]", VALUES, "maxRecordSize=50");
    }

    private static String json(String withApostrophes) {
        return withApostrophes.replace('\'', '"');
    }
}
