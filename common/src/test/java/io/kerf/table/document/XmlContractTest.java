package io.kerf.table.document;

import static io.kerf.table.document.Documents.pick;
import static io.kerf.table.document.Documents.some;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.table.Contract;
import io.kerf.table.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Random documents against the JDK's DOM parser. */
class XmlContractTest {
    private static final int FILES = Integer.getInteger("kerf.files", 120);
    private static final String SCHEMA = "id INT, a STRING, t ARRAY<STRING>, r ARRAY<STRUCT<id:INT>>";

    private final Random random = new Random(5);
    private final DocumentBuilder dom =
            DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder();
    private final Contract contract = new Contract();
    private boolean pretty;
    private int ids;
    private int longest;

    XmlContractTest() throws ParserConfigurationException {
        dom.setErrorHandler(new DefaultHandler());
    }

    @Test
    void everyElementComesOnceAtEveryCut() throws IOException {
        for (int i = 0; i < FILES; i++) {
            byte[] bytes = document("rs").getBytes(UTF_8);
            contract.check(table(i), "doc.xml", bytes, oracle(bytes));
        }
        contract.assertExercised();
    }

    @Test
    void documentThatIsCutShortFailsAtEveryCut() throws IOException {
        for (int i = 0; i < FILES; i++) {
            // A root that also nests in itself makes an early end look like the true one.
            String text = document(pick(random, "rs", "g"));
            int end = i % 3 == 0
                    ? 1 + random.nextInt(text.length())
                    : text.indexOf('>', random.nextInt(text.length())) + 1;
            byte[] bytes = Arrays.copyOf(text.getBytes(UTF_8), Math.max(end, 1));
            contract.check(table(i), "doc.xml", bytes, oracle(bytes));
        }
    }

    @Test
    void damagedDocumentGivesOneOutcomeAtEveryCut() {
        for (int i = 0; i < FILES; i++) {
            String text = document("rs");
            Documents.checkDamaged(contract, table(i), text, "<>/'-r", random);
        }
    }

    /** The tightest limit that the document allows gives a sync the least to go on. */
    private Table table(int index) {
        return Documents.table(SCHEMA, "rowTag=r", "maxRecordSize=" + (index % 4 == 0 ? "16m" : longest));
    }

    private String document(String root) {
        pretty = random.nextBoolean();
        longest = 64;
        return pick(random, "", "<?xml version='1.0'?>", "<!DOCTYPE rs [<!-- ]> <r> --><!ENTITY e ']>'>]>") + "<" + root
                + " xmlns:p='u'>" + record(0) + some(random, 12, "", () -> between(0)) + "</" + root + ">"
                + pick(random, "", "\n", "<!-- <r> -->");
    }

    private String between(int depth) {
        return switch (random.nextInt(depth < 2 ? 8 : 7)) {
            case 0 -> hidden();
            case 1 -> pick(random, "<rr id='0'/>", "<xr>--></xr>", "?>", "<s a='/>'>r></s>");
            case 7 -> "<g>" + some(random, 4, "", () -> between(depth + 1)) + "</g>";
            default -> indent() + record(0);
        };
    }

    private String record(int depth) {
        String name = pick(random, "r", "r", "p:r");
        String start = "<" + name + pick(random, " ", "\n") + "id='" + ++ids + "'"
                + pick(random, "", "", " a=\"/>\"", " a='&lt;r>\"'", " a='-->?>]]>'", " a='&lt;/r>é'");
        String text = random.nextInt(4) == 0
                ? start + pick(random, "/>", " />")
                : start + ">" + some(random, 4, "", () -> indent() + child(depth)) + "</" + name
                        + pick(random, ">", " >");
        longest = Math.max(longest, text.getBytes(UTF_8).length);
        return text;
    }

    private String child(int depth) {
        return switch (random.nextInt(depth < 2 ? 4 : 3)) {
            case 0 -> hidden();
            case 3 -> record(depth + 1);
            default -> "<t>x" + some(random, 3, "", () -> pick(random, hidden(), "&amp;", "😀", "-->", "'")) + "</t>";
        };
    }

    private String hidden() {
        String inside =
                some(random, 4, "", () -> pick(random, "<r>", "</r>", "<r id='0'/>", "</rs>", "<?", "\"", "<![CDATA["));
        return pick(
                random,
                "<!--" + inside + pick(random, "", "]]>", "?>") + "-->",
                "<![CDATA[" + inside + pick(random, "", "<!--", "-->", "]") + "]]>",
                "<?pi " + inside.replace("<?", "<!--") + pick(random, "", "-->") + "?>");
    }

    private String indent() {
        return pretty ? "\n  " : "";
    }

    private Optional<List<List<Object>>> oracle(byte[] bytes) throws IOException {
        try {
            List<List<Object>> rows = new ArrayList<>();
            collect(dom.parse(new ByteArrayInputStream(bytes)).getDocumentElement(), rows);
            return Optional.of(rows);
        } catch (SAXException e) {
            return Optional.empty();
        }
    }

    private static void collect(Element element, List<List<Object>> rows) {
        if (!element.getTagName().matches("(p:)?r")) {
            children(element, ".*").forEach(child -> collect(child, rows));
            return;
        }
        List<String> texts =
                children(element, "t").stream().map(Element::getTextContent).toList();
        List<List<Long>> inner = children(element, "(p:)?r").stream()
                .map(child -> List.of(Long.valueOf(child.getAttribute("id"))))
                .toList();
        rows.add(Arrays.asList(
                Long.valueOf(element.getAttribute("id")),
                element.hasAttribute("a") ? element.getAttribute("a") : null,
                texts.isEmpty() ? null : texts,
                inner.isEmpty() ? null : inner));
    }

    private static List<Element> children(Element parent, String names) {
        NodeList nodes = parent.getChildNodes();
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(node -> node instanceof Element && node.getNodeName().matches(names))
                .map(Element.class::cast)
                .toList();
    }
}
