package io.kerf.table.document;

import static io.kerf.table.document.Documents.assertFatal;
import static io.kerf.table.document.Documents.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.plan.Slice;
import io.kerf.schema.Schema;
import io.kerf.table.Reads;
import io.kerf.table.Scan;
import io.kerf.table.Table;
import io.kerf.table.TrickleFileSystem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XmlTest {
    private static final String ROWS = "rowTag=r";

    @Test
    void childrenAttributesAndOwnTextFillTypedColumns() {
        String xml = """
                <rs xmlns:p="u"><p:r ID="1" name="hidden" xmlns="v">
                  <p:name>Ann</p:name>
                  <price unit="EUR">
                    2.50
                  </price>
                  <tag>a</tag><day>2026-01-02</day><tag/><tag> b </tag>
                  <parts><part n="1"><q>5</q><q>6</q></part><part n="2"/></parts>
                </p:r><r id="2" tag="c"/></rs>""";
        String schema = "id INT, name STRING, _name STRING, price STRUCT<_value:DECIMAL(4,2),unit:STRING>, day DATE,"
                + " tag ARRAY<STRING>, parts STRUCT<part:ARRAY<STRUCT<n:INT,q:ARRAY<INT>>>>, _value STRING";
        assertThat(read(schema, xml, ROWS))
                .isEqualTo(
                        "[[1, Ann, hidden, [2.50, EUR], 2026-01-02, [a, null,  b ], [[[1, [5, 6]], [2, null]]], null],"
                                + " [2, null, null, null, null, [c], null, null]]");
    }

    @Test
    void nameWithNoPrefixWinsAndAColumnMayNameThePrefix() {
        String xml = "<rs><r><m:title>b</m:title><title>a</title><m:link>d</m:link><link>c</link></r></rs>";
        assertThat(read("title STRING, link STRING, `m:link` STRING", xml, ROWS))
                .isEqualTo("[[a, c, d]]");
        assertThat(read("a INT", "<rs><r a='1'/><m:r a='2'/></rs>", "rowTag=m:r"))
                .isEqualTo("[[2]]");
    }

    @Test
    void elementWithChildrenReadAsStringIsItsXml() {
        String inner = "a <b c='&amp;'>😀</b>\n".repeat(900) + "<i/>";
        assertThat(read("t STRING, n INT", "<r><t x='1'>" + inner + "</t><n>1</n></r>", ROWS))
                .isEqualTo("[[" + inner + ", 1]]");
        assertThat(read(null, "<rs> <r a='1'>x</r> <r/></rs>", ROWS)).isEqualTo("[[<r a='1'>x</r>], [<r/>]]");
    }

    @Test
    void nilIsNullAndTrimTakesLineEnds() {
        String xml = "<r><s xsi:nil='true'/><t>\n a\n</t><u>\n a\n</u><e/></r>";
        assertThat(read(
                        "s STRUCT<a:INT>, t STRING, u STRING, e STRING",
                        xml,
                        ROWS,
                        "column.t.trim=both",
                        "nullValue=-"))
                .isEqualTo("[[null, a, \n a\n, ]]");
    }

    @Test
    void badValuesAndRepeatedChildrenFollowTheMode() {
        String xml = "<rs><r><n>x</n><t>a</t></r><r><n>2</n><t>b</t><t>c</t><t/></r><r><n>3</n></r></rs>";
        assertThatThrownBy(() -> read("t STRING", xml, ROWS))
                .hasMessageContainingAll("doc.txt at byte 27, column t", "ARRAY<STRING>");
        assertThat(read("n INT, t STRING, _offset BIGINT", xml, ROWS, "mode=PERMISSIVE"))
                .isEqualTo("[[null, a, 4], [2, null, 27], [3, null, 62]]");
        assertThat(read("n INT, t STRING, _file STRING", xml, ROWS, "mode=DROPMALFORMED"))
                .isEqualTo("[[3, null, doc.txt]]");
    }

    @Test
    void valuesThatAQueryLeavesOutAreNotChecked() {
        Table table = Documents.table("bad INT, s ARRAY<STRUCT<bad:INT,n:INT>>", ROWS);
        Scan scan = new Scan(table, Schema.parse("s ARRAY<STRUCT<n:INT>>"), List.of(), 9, ZoneOffset.UTC);
        byte[] xml = "<r bad='x'><s><bad/><bad/><n>1</n></s></r>".getBytes(UTF_8);
        assertThat(Reads.rows(scan, List.of(Slice.whole(TrickleFileSystem.put("a.xml", xml)))))
                .hasToString("[[[[1]]]]");
    }

    @ParameterizedTest
    @CsvSource({
        "ISO-8859-1, '', é",
        "windows-1251, '', Ж",
        "UTF-8, \uFEFF, 😀",
        "UTF-16LE, \uFEFF, é😀",
        "UTF-16BE, '', é😀",
        "UTF-32LE, \uFEFF, 😀",
        "Shift_JIS, '', 表ゾ",
        "EUC-JP, '', 表",
        "IBM037, '', é"
    })
    void declaredEncodingIsHonouredWithTrueOffsets(String name, String mark, String word) {
        Charset charset = Charset.forName(name);
        String head = mark + "<?xml version='1.0' encoding='" + name + "'?><rs>" + word.repeat(9);
        String record = "<r><t><![CDATA[" + word + "]>]]></t></r>";
        assertThat(read("t STRING, _offset BIGINT", (head + record + record + "</rs>").getBytes(charset), ROWS))
                .isEqualTo(
                        "[[%s]>, %d], [%s]>, %d]]",
                        word, head.getBytes(charset).length, word, (head + record).getBytes(charset).length);
    }

    @Test
    void byteThatDoesNotDecodeSpoilsOnlyItsField() {
        byte[] xml = "<r a='é'><t>é</t><n>1</n></r>".getBytes(ISO_8859_1);
        assertThat(read("a STRING, t STRING, n INT", xml, ROWS, "mode=PERMISSIVE"))
                .isEqualTo("[[null, null, 1]]");
        assertThatThrownBy(() -> read("t STRING", xml, ROWS)).hasMessageContainingAll("column t", "E9", "Set encoding");
        assertThat(read("t STRING", xml, ROWS, "encoding=latin1")).isEqualTo("[[é]]");
    }

    @Test
    void documentsInARowAndRecordsWithNoRootAreRead() {
        String one = "\uFEFF<?xml version='1.0'?><!DOCTYPE rs SYSTEM 'absent.dtd'><rs><r n='1'/></rs>\n";
        assertThat(read("n INT", one + one, ROWS)).isEqualTo("[[1], [1]]");
        assertThat(read("n INT", "<head/><r n='1'/>\n<r n='2'></r><foot></foot>", ROWS))
                .isEqualTo("[[1], [2]]");
        assertFatal("cut short", "n INT", one.replace("</rs>", "") + one, ROWS);
    }

    @Test
    void rowTagInAnotherCaseMatchesUnlessTheExactOneIsThere() {
        assertThat(read("n INT", "<rs><ROW n='1'/><ROW n='2'/></rs>", "rowTag=row"))
                .isEqualTo("[[1], [2]]");
        assertThat(read("n INT", "<Row><row n='1'/><row n='2'/></Row>", "rowTag=row"))
                .isEqualTo("[[1], [2]]");
    }

    @Test
    void rowTagThatMatchesNothingFailsIfOtherElementsRepeat() {
        for (int count : new int[] {2, 120_000}) {
            String xml = "<rs>" + "<book n='1'/>".repeat(count) + "</rs>";
            assertThatThrownBy(() -> read("n INT", xml, ROWS)).hasMessageContainingAll("doc.txt", "several of book");
        }
        assertThat(read("n INT", "<rs><a/><a/></rs>", ROWS, "mode=PERMISSIVE")).isEqualTo("[]");
        assertThat(read("n INT", "<rs><made>today</made><rows/></rs>", ROWS)).isEqualTo("[]");
        assertThat(read("n INT", " \n", ROWS)).isEqualTo("[]");
        assertFatal("not XML", "n INT", "a,b\n1,2\n", ROWS);
    }

    @Test
    void entitiesThatTheDocumentDeclaresAreExpanded() {
        String xml = "<!DOCTYPE rs SYSTEM 'absent.dtd' [<!ENTITY a 'A&#233;'><!ENTITY b '&a;&a;'>"
                + "<!ATTLIST r d CDATA 'usual'>]><rs><r v='&a;'><t>&b;&lt;&#x1F600;</t></r><r d='&b;'/></rs>";
        assertThat(read("v STRING, t STRING, d STRING", xml, ROWS))
                .isEqualTo("[[Aé, AéAé<😀, usual], [null, null, AéAé]]");
        assertFatal("external DTD is never read", null, "<!DOCTYPE r SYSTEM 'a.dtd'><r>&uuml;</r>", ROWS);
    }

    @Test
    void externalEntityIsRefusedAndNeverFetched(@TempDir Path folder) throws IOException {
        String text =
                Files.writeString(folder.resolve("text"), "private").toUri().toString();
        String dtd = Files.writeString(folder.resolve("dtd"), "<!ENTITY e 'private'>")
                .toUri()
                .toString();
        String use = "<rs><r><t>&e;</t></r></rs>";
        assertFatal("external entity e", "t STRING", "<!DOCTYPE rs [<!ENTITY e SYSTEM '" + text + "'>]>" + use, ROWS);
        assertFatal("are refused", "t STRING", "<!DOCTYPE rs [<!ENTITY % p SYSTEM '" + dtd + "'>%p;]>" + use, ROWS);
        assertFatal("never read", "t STRING", "<!DOCTYPE rs SYSTEM '" + dtd + "'>" + use, ROWS);
    }

    @Test
    void runawayEntitiesAreRefused() {
        StringBuilder tower = new StringBuilder("<!ENTITY e0 ''>");
        for (int i = 1; i < 12; i++) {
            tower.append("<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>");
        }
        String wide = "<!ENTITY e '" + "x".repeat(10_000) + "'>";
        assertFatal("runaway", "t STRING", "<!DOCTYPE r [" + tower + "]><r><t>&e11;</t></r>", ROWS);
        assertFatal("entity expansion", null, "<!DOCTYPE r [" + tower + "<!ATTLIST r a CDATA '&e11;'>]><r/>", ROWS);
        assertFatal("runaway", null, "<!DOCTYPE r [<!ENTITY a '&b;'><!ENTITY b '&a;'>]><r>&a;</r>", ROWS);
        assertFatal("runaway", "n INT", "<!DOCTYPE r [" + wide + "]><r>" + "&e;".repeat(10_000) + "</r>", ROWS);
        assertFatal(
                "runaway",
                "t ARRAY<STRUCT<a:STRING>>",
                "<!DOCTYPE r [" + wide + "<!ATTLIST t a CDATA '&e;'>]><r>" + "<t/>".repeat(10_000) + "</r>",
                ROWS);
    }

    @Test
    void nestingPastTheLimitFails() {
        assertThat(read("n INT", "<r>" + "<a>".repeat(999) + "</a>".repeat(999) + "</r>", ROWS))
                .isEqualTo("[[null]]");
        assertFatal("1000 levels", "n INT", "<r>" + "<a>".repeat(1000) + "</a>".repeat(1000) + "</r>", ROWS);
        assertFatal("1000 levels", "n INT", "<a>".repeat(1_000_000), ROWS);
        assertFatal("1000 levels", "n INT", "<r>".repeat(1_000_000), ROWS);
    }

    @Test
    void attributesPastTheLimitFail() {
        String most =
                IntStream.range(0, 10_000).mapToObj(i -> " a" + i + "='1'").collect(Collectors.joining());
        assertThat(read("a9999 INT", "<r" + most + "/>", ROWS)).isEqualTo("[[1]]");
        assertFatal("10000", "n INT", "<r" + most + " n='1'/>", ROWS);
    }

    @Test
    void eachFileHasItsOwnEntities() {
        List<Slice> slices = Stream.of("one", "two")
                .map(text -> "<!DOCTYPE r [<!ENTITY e '" + text + "'>]><r t='&e;'/>")
                .map(xml -> Slice.whole(TrickleFileSystem.put("a.xml", xml.getBytes(UTF_8))))
                .toList();
        assertThat(Reads.rows(Scan.all(Documents.table("t STRING", ROWS), ZoneOffset.UTC), slices))
                .hasToString("[[one], [two]]");
    }

    @Test
    void truncatedOrCorruptDocumentFailsInEveryMode() {
        assertFatal("ends before </rs>", "n INT", "<rs><r n='1'/><r n='2'/>\n", ROWS);
        assertFatal("ends before </g>", "n INT", "<g><r/><g><r/><r/><r/><r/><r/><r/></g>", ROWS);
        assertFatal("never closed", "n INT", "<rs><r n='1'/><r><n>2", ROWS);
        assertFatal("corrupt", "n INT", "<rs><r/><r><a></b></r><r/></rs>", ROWS);
        assertFatal("corrupt", "n INT", "<rs><r/><r><a>x & y</a></r></rs>", ROWS);
        assertFatal("ends no element", "n INT", "<rs><r/><n>1</n></r><r/></rs>", ROWS);
        assertFatal("maxRecordSize", "n INT", "<rs><r/><r>" + "x".repeat(99) + "</r></rs>", ROWS, "maxRecordSize=50");
    }

    @Test
    void impossibleOptionsAndTypesAreRefused() {
        assertThatThrownBy(() -> Documents.table(null, "rowTag=<r>")).hasMessageContaining("no brackets");
        assertThatThrownBy(() -> Documents.table("a ARRAY<ARRAY<INT>>", ROWS)).hasMessageContaining("array of arrays");
    }
}
