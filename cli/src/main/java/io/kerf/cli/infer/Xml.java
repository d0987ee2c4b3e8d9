package io.kerf.cli.infer;

import io.kerf.options.Format;
import io.kerf.options.Vocabulary;
import java.io.StringReader;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Finds the records of XML text. */
final class Xml {
    private static final Pattern COMMENT_OR_ELEMENT = Pattern.compile("<!--.*?-->|(<[\\p{L}_])", Pattern.DOTALL);

    private Xml() {}

    static Optional<Proposal> propose(String text, Draft draft) {
        Shape document = new Shape("");
        Matcher first = COMMENT_OR_ELEMENT.matcher(text.stripLeading().startsWith("<") ? text : "");
        while (first.find()) {
            if (first.group(1) != null) {
                // A root of our own drops the DTD, and lets a file of bare records parse.
                read("<_>" + text.substring(first.start()) + "</_>", document);
                break;
            }
        }
        if (document.weight() < 3) {
            return Optional.empty();
        }
        Shape record = repeated(document)
                .max(Comparator.comparingLong(Shape::weight))
                .filter(shape -> !shape.fields.isEmpty() || 2 * shape.weight() > document.weight())
                .orElseGet(() -> innermostWrapped(document));
        draft.set(Vocabulary.ROW_TAG, record.name);
        draft.doubt("<" + record.name + "> is taken for the record, as it holds most of the data. For another"
                + " element, change rowTag and the schema.");
        if (record.fields.isEmpty()) {
            record.field("_value").values.addAll(record.values);
        }
        return Optional.of(draft.finish(Format.MULTILINE, record.columns(draft)));
    }

    private static Stream<Shape> repeated(Shape shape) {
        return shape.repeated
                ? Stream.of(shape)
                : shape.fields.values().stream().flatMap(Xml::repeated);
    }

    /** For a document of one record. */
    private static Shape innermostWrapped(Shape shape) {
        List<Shape> children = List.copyOf(shape.fields.values());
        boolean wrapper = children.size() == 1 && !children.getFirst().fields.isEmpty();
        return wrapper || shape.name.isEmpty() ? innermostWrapped(children.getFirst()) : shape;
    }

    private static void read(String text, Shape document) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(text));
            reader.nextTag();
            read(reader, document);
        } catch (XMLStreamException _) {
            // The sample may end anywhere, and what came before still counts.
        }
        settle(document);
    }

    private static void read(XMLStreamReader reader, Shape shape) throws XMLStreamException {
        shape.occurrences++;
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            String name = reader.getAttributeName(i).getPrefix() + ":" + reader.getAttributeLocalName(i);
            if (!name.matches(":?(xmlns|xsi)(:.*)?")) {
                Shape attribute = shape.field(local(name));
                attribute.occurrences++;
                attribute.values.add(reader.getAttributeValue(i));
            }
        }
        Set<Shape> seen = new HashSet<>();
        StringBuilder text = new StringBuilder();
        for (int event = reader.next(); event != XMLStreamConstants.END_ELEMENT; event = reader.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                Shape child = shape.field(local(reader.getLocalName()));
                child.repeated |= !seen.add(child);
                read(reader, child);
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(reader.getText());
            }
        }
        if (!text.toString().isBlank()) {
            shape.values.add(text.toString());
        }
    }

    /** Where elements have both text and attributes or children, the text becomes the field {@code _value}. */
    private static void settle(Shape shape) {
        shape.fields.values().forEach(Xml::settle);
        if (!shape.fields.isEmpty() && !shape.values.isEmpty() && !shape.name.isEmpty()) {
            shape.field("_value").values.addAll(shape.values);
            shape.values.clear();
        }
    }

    private static String local(String name) {
        return name.substring(name.lastIndexOf(':') + 1);
    }
}
