package io.kerf.cut.document;

import static io.kerf.options.Vocabulary.TRIM;

import io.kerf.options.Choices.Trim;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
    private final Options options;
    private final @Nullable XmlElement element;
    private final @Nullable XmlElement ownText;
    private final Trim trim;
    private final Names<Child> children = new Names<>(this::child);
    private final Names<Attribute> attributes = new Names<>(this::attribute);
    /** One for each field, however many spellings its name has. */
    private final Map<Node, XmlElement> targets = new HashMap<>();

    private final Scratch nilValue = new Scratch();
    /** What the values of {@code xsi:nil} mean. They repeat as names do. */
    private final Names<Boolean> truths =
            new Names<>(value -> List.of("true", "1").contains(value.trim()));

    /** @param target null if the query has no use for the name */
    private record Child(@Nullable XmlElement target, byte rank) {}

    private record Attribute(List<Child> targets, boolean isNil) {}

    XmlElement(Node node, Options options) {
        this.node = node;
        this.options = options;
        element = node.element == null ? null : new XmlElement(node.element, options);
        Node own = node.field(OWN_TEXT);
        ownText = node.isScalar ? this : own != null && own.wanted ? new XmlElement(own, options) : null;
        boolean isText = node.type instanceof Type.Text || node.type == Simple.BINARY;
        trim = isText ? options.forColumn(node.path, Map.of()).find(TRIM).orElse(Trim.NONE) : Trim.BOTH;
    }

    /** Reads the element whose name was just passed, up to its end. */
    void read(XmlCursor xml, int slot) {
        boolean nil = readAttributes(xml, slot);
        Scratch text = ownText == null ? null : ownText.node.text;
        int start = text == null ? 0 : text.end;
        int content = node.isScalar ? xml.contentStart() : 0;
        boolean hasChildren = false;
        for (Child child; (child = xml.nextChild(children, text)) != null; ) {
            hasChildren = true;
            if (child.target == null || !child.target.readChild(xml, slot, child.rank)) {
                xml.skip();
            }
        }
        if (hasChildren && node.isScalar) {
            node.text.end = start;
            xml.appendContent(content, node.text);
        }
        if (ownText != null && !nil) {
            ownText.endText(slot, start, hasChildren);
        }
        if (!node.isScalar) {
            node.states[slot] = nil ? Node.MISSING : Node.PRESENT;
        }
    }

    /** Returns false, with nothing read, if the slot has no room for another element. */
    private boolean readChild(XmlCursor xml, int slot, byte rank) {
        if (!claim(slot, rank)) {
            return false;
        } else if (element == null) {
            read(xml, slot);
        } else {
            element.read(xml, node.add(slot, element.node));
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
    private boolean readAttributes(XmlCursor xml, int slot) {
        boolean nil = false;
        for (Attribute attribute; (attribute = xml.nextAttribute(attributes)) != null; ) {
            if (attribute.isNil) {
                nilValue.clear();
                xml.appendAttribute(nilValue);
                nil = truths.get(nilValue.bytes, Words.PADDING, nilValue.end);
            }
            for (int i = 0; i < attribute.targets.size(); i++) {
                Child child = attribute.targets.get(i);
                if (child.target != null && child.target.claim(slot, child.rank)) {
                    child.target.readAttribute(xml, slot);
                }
            }
        }
        return nil;
    }

    private void readAttribute(XmlCursor xml, int slot) {
        if (element != null) {
            element.readAttribute(xml, node.add(slot, element.node));
        } else {
            int start = node.text.end;
            xml.appendAttribute(node.text);
            endText(slot, start, false);
        }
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
        List<Child> bound = Stream.of("", "_")
                .flatMap(mark -> Stream.of(name, declaresNamespace ? name : localPart(name))
                        .distinct()
                        .flatMap(spelling -> Stream.ofNullable(node.field(mark + spelling)))
                        .filter(field -> (field.element == null ? field : field.element).isScalar)
                        .filter(field -> !field.name.equalsIgnoreCase(OWN_TEXT))
                        .map(field -> bind(field, name, mark, 0)))
                .toList();
        return new Attribute(bound, name.endsWith(":nil") && !declaresNamespace);
    }

    private Child bind(Node field, String name, String mark, int kind) {
        int prefix = field.name.equalsIgnoreCase(mark + name) ? SAME_PREFIX : 0;
        int letters = field.name.endsWith(localPart(name)) ? SAME_CASE : 0;
        XmlElement target = field.wanted ? targets.computeIfAbsent(field, key -> new XmlElement(key, options)) : null;
        return new Child(target, (byte) (MATCH + kind + prefix + letters));
    }

    private static String localPart(String name) {
        return name.substring(name.indexOf(':') + 1);
    }
}
