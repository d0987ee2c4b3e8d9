package io.kerf.cut.document;

import static io.kerf.table.document.Documents.mutate;
import static io.kerf.table.document.Documents.pick;
import static io.kerf.table.document.Documents.some;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.KerfException;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.table.Reads;
import io.kerf.table.Scan;
import io.kerf.table.TrickleFileSystem;
import io.kerf.table.document.Documents;
import io.kerf.text.Scratch;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The quick reader against Woodstox, which reads every record of a document that declares a default attribute. */
class PlainXmlTest {
    private static final int FILES = Integer.getInteger("kerf.files", 4000);
    private static final String ENTITIES = "<!ENTITY e 'é \"x'><!ENTITY none ''><!ENTITY lines 'a\r\n&#13;b'>"
            + "<!ENTITY both '&e;&amp;'><!ENTITY close ']]'><!ENTITY gt 'no'><!ATTLIST a a CDATA #REQUIRED>";
    private static final String QUICK = "<!DOCTYPE rs [" + ENTITIES + "<!ATTLIST unused a CDATA #IMPLIED>]><rs>";
    private static final String PARSED = QUICK.replace("#IMPLIED", "'always'");

    private static final String[] NAMES = {"a", "A", "p:a", "b", "s", "été", "xml:id", "xsi:nil", "a-name.of_20_bytes_2"
    };
    private static final String[] TEXTS = {
        "x",
        "true",
        " 12 ",
        "é表😀",
        "\n",
        "\r\n",
        "\r",
        "\t",
        "] ",
        "/> ",
        "=;",
        "&amp;",
        "&lt;",
        "&gt;",
        "&apos;&quot;",
        "&#13;",
        "&#x1F600;",
        "&#233;",
        "&#1;",
        "longer than a word or two"
    };
    private static final String[] DAMAGE =
            ("<|>|/|=|'|\"| |\n|\r|\0|\1|\177|&|;|#|x|1|-|:|!|?|]]>|]]|--|é|×|\u0300|\uFFFE"
                            + "|<!--|-->|<![CDATA[|<?pi x?>|<?xml ?>|<!DOCTYPE a>|<a>|</a>|<r>|</r>| a='1'|&#0;|&#xD800;|&#xFFFE;"
                            + "|&#xFFFF;|&#x10FFFF;|&#x110000;|&#4294967361;|&#X41;|&#;|&#x;|&;|&e;|&none;|&lines;|&both;|&close;>"
                            + "|&unknown;")
                    .split("\\|", -1);

    private static final List<Scan> SCANS = List.of(
            scan(
                    "a ARRAY<STRING>, _a STRING, b STRING, `été` STRING, id STRING, `a-name.of_20_bytes_2` ARRAY<STRING>,"
                            + " s ARRAY<STRUCT<_value:STRING,a:STRING,nil:STRING,b:INT,s:STRUCT<a:ARRAY<STRING>>>>, _value STRING"),
            scan("a ARRAY<STRUCT<_value:STRING,a:STRING,b:STRING>>, s STRING, b STRUCT<a:STRING>"),
            scan("absent INT"));

    private final Random random = new Random(11);

    @Test
    void ordinaryRecordsNeedNoParser() {
        PlainXml plain = new PlainXml();
        for (int i = 0; i < FILES; i++) {
            String record = element("r", 0);
            assertThat(passes(plain, record)).as(record).isTrue();
        }
    }

    @Test
    void wholeAndDamagedDocumentsGiveTheParsersRowsOrError() {
        int refused = 0;
        for (int i = 0; i < FILES; i++) {
            // Records that come again are read by their remembered phrases.
            String record = element("r", 0);
            String damaged = i % 5 == 0 ? record : mutate(random, record, DAMAGE);
            byte[] body = (record + record + damaged + element("r", 0) + "</rs>").getBytes(UTF_8);
            if (i % 10 == 1) {
                body[random.nextInt(body.length)] = (byte) random.nextInt(256);
            }
            Scan scan = SCANS.get(i % SCANS.size());
            String outcome = outcome(scan, QUICK, body);
            assertThat(outcome).as(new String(body, UTF_8)).isEqualTo(outcome(scan, PARSED, body));
            refused += outcome.startsWith("Cannot read") ? 1 : 0;
        }
        assertThat(refused).isBetween(FILES / 4, FILES * 3 / 4);
    }

    @Test
    void batchesOfPlainAndOtherRecordsKeepTheirOrder() {
        String records = Stream.generate(() -> element("r", 0).replace("</r>", pick(random, "</r>", "<?pi?></r>")))
                .limit(2500)
                .collect(Collectors.joining());
        byte[] body = (records + "</rs>").getBytes(UTF_8);
        for (Scan scan : SCANS) {
            assertThat(outcome(scan, QUICK, body)).startsWith("[[").isEqualTo(outcome(scan, PARSED, body));
        }
    }

    @Test
    void endOfCdataInTextIsRefusedAtTheEdgeOfTheParsersBufferToo() {
        for (int length = 16_050; length < 16_400; length++) {
            byte[] body = ("<r>" + "x".repeat(length) + "]]></r></rs>").getBytes(UTF_8);
            assertThat(outcome(SCANS.getLast(), QUICK, body))
                    .as("after %d", length)
                    .contains("not well-formed");
        }
    }

    @Test
    void repeatedAttributeIsFoundAmongMoreNamesThanAreRemembered() {
        String many = IntStream.range(0, 9000).mapToObj(i -> " a" + i + "=''").collect(Collectors.joining());
        assertThat(passes(new PlainXml(), "<r" + many + " a0=''/>")).isFalse();
        assertThat(outcome(SCANS.getLast(), QUICK, ("<r" + many + "/></rs>").getBytes(UTF_8)))
                .isEqualTo("[[null]]");
    }

    private static boolean passes(PlainXml plain, String record) {
        Scratch text = new Scratch();
        text.append(record);
        plain.open(text, Doctype.NONE);
        plain.skip();
        return plain.succeeded();
    }

    private String element(String name, int depth) {
        String attributes = random.ints(0, NAMES.length)
                .distinct()
                .limit(random.nextInt(3))
                .mapToObj(index -> pick(random, " ", " ", "\r\n\t")
                        + NAMES[index]
                        + pick(random, "=", "=", " = ")
                        + pick(random, "\"%s\"", "'%s'", "\"'%s]]>\"", "'\"%s'").formatted(text()))
                .collect(Collectors.joining());
        String start = "<" + name + attributes + pick(random, "", "", " ");
        return random.nextInt(6) == 0
                ? start + "/>"
                : start + ">" + some(random, 5, "", () -> content(depth)) + "</" + name + pick(random, ">", ">", "\n>");
    }

    private String content(int depth) {
        return switch (random.nextInt(depth < 3 ? 7 : 3)) {
            case 0, 1 -> text();
            case 2 ->
                pick(random, "<![CDATA[%s]]>", "<![CDATA[<r>]]%s]]]>", "<!--%s-->", "<!---<r>%s-->")
                        .formatted(text());
            default -> pick(random, "", "\n  ") + element(pick(random, NAMES), depth + 1);
        };
    }

    private String text() {
        return some(random, 4, "", () -> pick(random, TEXTS));
    }

    private static Scan scan(String schema) {
        return Scan.all(Documents.table(schema, "rowTag=r", "mode=PERMISSIVE", "nullValue=x"), ZoneOffset.UTC);
    }

    private static String outcome(Scan scan, String head, byte[] body) {
        String bytes = new String(head.getBytes(UTF_8), ISO_8859_1) + new String(body, ISO_8859_1);
        SourceFile file = TrickleFileSystem.put("doc.xml", bytes.getBytes(ISO_8859_1));
        try {
            return Reads.rows(scan, List.of(Slice.whole(file)), 1 << 16).toString();
        } catch (KerfException e) {
            return e.getMessage().replace(file.path(), "");
        }
    }
}
