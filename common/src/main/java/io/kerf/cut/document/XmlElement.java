package io.kerf.cut.document;

import static io.kerf.options.Vocabulary.TRIM;
import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.SPACE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.kerf.options.Choices.Trim;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Chars;
import io.kerf.text.Scratch;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Fills one node from elements, or from attributes. Each scalar has a buffer of its own, so its text stays whole. */
final class XmlElement {
    static final String OWN_TEXT = "_value";

    // The parts of a rank: a child beats an attribute, then a name with no prefix wins, then one in the same case.
    private static final int MATCH = 1;
    private static final int SAME_CASE = 1;
    private static final int SAME_PREFIX = 2;
    private static final int CHILD = 4;

    private final Node node;
    private final Batch batch;
    private final @Nullable XmlElement element;
    private final @Nullable XmlElement ownText;
    private final Trim trim;
    private final Names<Child> children = new Names<>(this::child);
    private final Names<Attribute> attributes = new Names<>(this::attribute);

    /** What all nodes share. */
    static final class Batch {
        final Options options;
        /** What the parser reads. */
        final Chars document = new Chars();
        /** The characters that attributes have given, to which a DOCTYPE's defaults can add without bound. */
        long attributeChars;

        long mostAttributeChars;

        private final Chars value = new Chars();

        Batch(Options options) {
            this.options = options;
        }
    }

    /** @param target null if the query has no use for the name */
    private record Child(@Nullable XmlElement target, byte rank) {}

    private record Attribute(List<Child> targets, boolean isNil) {}

    XmlElement(Node node, Batch batch) {
        this.node = node;
        this.batch = batch;
        element = node.element == null ? null : new XmlElement(node.element, batch);
        Node own = node.field(OWN_TEXT);
        ownText = node.isScalar ? this : own != null && own.wanted ? new XmlElement(own, batch) : null;
        boolean isText = node.type instanceof Type.Text || node.type == Simple.BINARY;
        trim = isText ? batch.options.forColumn(node.path, Map.of()).find(TRIM).orElse(Trim.NONE) : Trim.BOTH;
    }

    /** Reads the element whose start the parser is at, up to its end. */
    void read(XMLStreamReader2 parser, int slot) throws XMLStreamException {
        boolean nil = parser.getAttributeCount() > 0 && readAttributes(parser, slot);
        int start = ownText == null ? 0 : ownText.node.text.end;
        long content = node.isScalar ? parser.getLocationInfo().getEndingCharOffset() : 0;
        boolean hasChildren = false;
        for (int event; (event = parser.next()) != END_ELEMENT; ) {
            if (event == START_ELEMENT) {
                hasChildren = true;
                Child child = children.get(parser.getLocalName());
                if (child.target == null || !child.target.readChild(parser, slot, child.rank)) {
                    parser.skipElement();
                }
            } else if (ownText != null && (event == CHARACTERS || event == CDATA || event == SPACE)) {
                int from = parser.getTextStart();
                Chars.encode(parser.getTextCharacters(), from, from + parser.getTextLength(), ownText.node.text);
            }
        }
        if (hasChildren && node.isScalar) {
            node.text.end = start;
            int end = (int) parser.getLocationInfo().getStartingCharOffset();
            Chars.encode(batch.document.array, (int) content, end, node.text);
        }
        if (ownText != null && !nil) {
            ownText.endText(slot, start, hasChildren);
        }
        if (!node.isScalar) {
            node.states[slot] = nil ? Node.MISSING : Node.PRESENT;
        }
    }

    /** Returns false, with nothing read, if the slot has no room for another element. */
    private boolean readChild(XMLStreamReader2 parser, int slot, byte rank) throws XMLStreamException {
        if (!claim(slot, rank)) {
            return false;
        } else if (element == null) {
            read(parser, slot);
        } else {
            element.read(parser, node.add(slot, element.node));
        }
        return true;
    }

    private boolean claim(int slot, byte rank) {
        byte held = node.ranks[slot];
        boolean joins = element != null && held > 0 && (held > CHILD) == (rank > CHILD);
        if (joins || rank < held) {
            return joins;
        } else if (held > 0) {
            node.clear(slot);
        }
        node.ranks[slot] = rank;
        if (rank == held) {
            node.states[slot] = Node.MISFIT;
        } else if (element != null) {
            node.open(slot);
        }
        return rank > held;
    }

    /** Returns whether the element is marked as nil. */
    private boolean readAttributes(XMLStreamReader2 parser, int slot) throws XMLStreamException {
        boolean nil = false;
        for (int index = 0; index < parser.getAttributeCount(); index++) {
            Attribute attribute = attributes.get(parser.getAttributeLocalName(index));
            if (attribute.isNil) {
                nil = List.of("true", "1")
                        .contains(parser.getAttributeValue(index).trim());
            }
            for (int i = 0; i < attribute.targets.size(); i++) {
                Child child = attribute.targets.get(i);
                if (child.target != null && child.target.claim(slot, child.rank)) {
                    child.target.setAttribute(slot, parser.getAttributeValue(index));
                }
            }
        }
        return nil;
    }

    private void setAttribute(int slot, String value) throws XMLStreamException {
        if (element != null) {
            element.setAttribute(node.add(slot, element.node), value);
            return;
        } else if ((batch.attributeChars += value.length()) > batch.mostAttributeChars) {
            throw new XMLStreamException("Too long");
        }
        int start = node.text.end;
        batch.value.length = 0;
        batch.value.append(value);
        Chars.encode(batch.value.array, 0, value.length(), node.text);
        endText(slot, start, false);
    }

    /** Takes the text from here on as a scalar's value. Line ends and tabs are blanks too, as they lay a document out. */
    private void endText(int slot, int start, boolean hasChildren) {
        Scratch text = node.text;
        int first = start;
        int last = text.end;
        if (trim != Trim.NONE || hasChildren) {
            while (first < last && (text.bytes[first] & 0xFF) <= ' ') {
                first++;
            }
            while (first < last && (text.bytes[last - 1] & 0xFF) <= ' ') {
                last--;
            }
        }
        boolean keepsLeft = first < last && (trim == Trim.NONE || trim == Trim.RIGHT);
        boolean keepsRight = first < last && (trim == Trim.NONE || trim == Trim.LEFT);
        node.set(slot, Node.PRESENT, keepsLeft ? start : first, keepsRight ? text.end : last);
    }

    /** A field that spells out the prefix is preferred, whether or not the query reads it. */
    private Child child(String name) {
        Node exact = node.field(name);
        Node field = exact != null ? exact : node.field(localPart(name));
        return field == null || field.name.equalsIgnoreCase(OWN_TEXT)
                ? new Child(null, (byte) 0)
                : bind(field, name, "", CHILD);
    }

    /** A field named with an underscore first, as Spark's own reader has it, reaches an attribute that a child hides. */
    private Attribute attribute(String name) {
        boolean declaresNamespace = name.equals("xmlns") || name.startsWith("xmlns:");
        List<Child> targets = Stream.of("", "_")
                .flatMap(mark -> Stream.of(name, declaresNamespace ? name : localPart(name))
                        .distinct()
                        .flatMap(spelling -> Stream.ofNullable(node.field(mark + spelling)))
                        .filter(field -> (field.element == null ? field : field.element).isScalar)
                        .filter(field -> !field.name.equalsIgnoreCase(OWN_TEXT))
                        .map(field -> bind(field, name, mark, 0)))
                .toList();
        return new Attribute(targets, name.endsWith(":nil") && !declaresNamespace);
    }

    private Child bind(Node field, String name, String mark, int kind) {
        int prefix = field.name.equalsIgnoreCase(mark + name) ? SAME_PREFIX : 0;
        int letters = field.name.endsWith(localPart(name)) ? SAME_CASE : 0;
        return new Child(field.wanted ? new XmlElement(field, batch) : null, (byte) (MATCH + kind + prefix + letters));
    }

    private static String localPart(String name) {
        return name.substring(name.indexOf(':') + 1);
    }
}
