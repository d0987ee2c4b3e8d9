package io.kerf.cut.document;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.SPACE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import io.kerf.KerfException;
import io.kerf.frame.Records;
import io.kerf.frame.document.DocumentFraming;
import io.kerf.text.Chars;
import io.kerf.text.Scratch;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Any records, by way of Woodstox, which alone decides that one is not well formed, and says why. */
final class ParsedXml implements XmlCursor, AutoCloseable {
    private final Records records;
    private final Chars document;
    private final XMLStreamReader2 parser;
    private final Chars chars = new Chars();
    private int record;
    private int attribute;
    /** What attributes may still give this record, as a DOCTYPE's defaults can add to them without bound. */
    private long spareChars;

    /** @param document the DOCTYPE, and then some of the records under one root */
    ParsedXml(Records records, Chars document) {
        this.records = records;
        this.document = document;
        try {
            parser = XmlParsers.OF_RECORDS.open(document);
        } catch (XMLStreamException e) {
            throw failure(e);
        }
        nextTag(null);
    }

    /** Moves into the document's next record, which has this index in the batch. */
    void open(int index) {
        record = index;
        spareChars = Doctype.longest(records, record);
        nextTag(null);
    }

    @Override
    public <T> @Nullable T nextAttribute(Names<T> names) {
        return ++attribute < parser.getAttributeCount() ? names.get(parser.getAttributeLocalName(attribute)) : null;
    }

    @Override
    public void appendAttribute(Scratch out) {
        String value = parser.getAttributeValue(attribute);
        if ((spareChars -= value.length()) < 0) {
            throw Doctype.runaway(records, record);
        }
        // By way of Chars, a byte that did not decode comes back as it was.
        chars.length = 0;
        chars.append(value);
        Chars.encode(chars.array, 0, chars.length, out);
    }

    @Override
    public <T> @Nullable T nextChild(Names<T> names, @Nullable Scratch text) {
        return nextTag(text) ? names.get(parser.getLocalName()) : null;
    }

    @Override
    public void skip() {
        for (int open = 1; open > 0; ) {
            open += nextTag(null) ? 1 : -1;
        }
    }

    @Override
    public int contentStart() {
        try {
            return (int) parser.getLocationInfo().getEndingCharOffset();
        } catch (XMLStreamException e) {
            throw failure(e);
        }
    }

    @Override
    public void appendContent(int start, Scratch out) {
        Chars.encode(document.array, start, (int) parser.getLocationInfo().getStartingCharOffset(), out);
    }

    /** Lets the next parser have this one's buffers and names. */
    @Override
    public void close() {
        try {
            parser.close();
        } catch (XMLStreamException e) {
            throw failure(e);
        }
    }

    /** Returns whether it is a start tag. */
    private boolean nextTag(@Nullable Scratch text) {
        attribute = -1;
        try {
            int event;
            while ((event = parser.next()) != START_ELEMENT && event != END_ELEMENT) {
                if (text != null && (event == CHARACTERS || event == CDATA || event == SPACE)) {
                    int from = parser.getTextStart();
                    Chars.encode(parser.getTextCharacters(), from, from + parser.getTextLength(), text);
                }
            }
            return event == START_ELEMENT;
        } catch (XMLStreamException e) {
            throw failure(e);
        }
    }

    private KerfException failure(XMLStreamException e) {
        String reason = XmlParsers.reason(e);
        String remedy = reason.startsWith("Undeclared general entity")
                ? " An external DTD is never read, so the document must declare its entities itself."
                : "";
        return records.window.failure(
                records.starts[record],
                reason.startsWith("Maximum Element Depth")
                        ? DocumentFraming.TOO_DEEP
                        : "the record that starts here is not well-formed XML, so the document is corrupt. " + reason
                                + remedy);
    }
}
