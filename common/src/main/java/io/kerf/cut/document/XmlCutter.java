package io.kerf.cut.document;

import io.kerf.KerfException;
import io.kerf.cut.Faults;
import io.kerf.cut.Rows;
import io.kerf.frame.Records;
import io.kerf.frame.document.DocumentFraming;
import io.kerf.options.Options;
import io.kerf.schema.Schema;
import io.kerf.text.Chars;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Columns by the names of children and attributes. A batch is put under one root, for one parser. */
final class XmlCutter extends DocumentCutter {
    private final XmlElement.Batch batch;
    private final Scratch transcoded = new Scratch();
    private Doctype doctype = Doctype.NONE;
    /** Made at the first batch, when the wanted nodes are known. */
    private @Nullable XmlElement top;

    XmlCutter(Options options, Schema data, Records records, Faults faults) {
        super(data, records, new Node.Context(faults, (node, slot) -> misfit(node)), isWholeRecords(data));
        batch = new XmlElement.Batch(options);
        root.all().forEach(XmlCutter::checkType);
    }

    @Override
    public void begin(String file, Encoding encoding) {
        doctype = Doctype.NONE;
    }

    @Override
    public void header(Records one) {
        doctype = Doctype.read(one);
    }

    @Override
    public void inspect(Rows rows) {
        top = top == null ? new XmlElement(root, batch) : top;
        root.reset(records.count);
        writeDocument();
        int record = 0;
        try {
            XMLStreamReader2 parser = XmlParsers.OF_RECORDS.open(batch.document);
            while (!parser.isStartElement()) {
                parser.next();
            }
            for (; record < records.count; record++) {
                batch.attributeChars = 0;
                batch.mostAttributeChars = Doctype.longest(records, record);
                parser.next();
                top.read(parser, record);
            }
            parser.close();
        } catch (XMLStreamException e) {
            throw failure(record, XmlParsers.reason(e));
        }
    }

    private void writeDocument() {
        Chars document = batch.document;
        document.length = 0;
        document.append(doctype.text + "<records>");
        for (int record = 0; record < records.count; record++) {
            doctype.checkExpansion(records, record);
            if (records.encoding.isUtf8()) {
                document.append(records.window.bytes, records.starts[record], records.ends[record]);
            } else {
                transcoded.clear();
                copy(record, transcoded);
                document.append(transcoded.bytes, Words.PADDING, transcoded.end);
            }
        }
        document.append("</records>");
    }

    private KerfException failure(int record, String reason) {
        if (batch.attributeChars > batch.mostAttributeChars) {
            return Doctype.runaway(records, record);
        }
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

    private static void checkType(Node node) {
        if (node.element != null && node.element.element != null) {
            throw new KerfException("Column " + node.path + " is an array of arrays, which XML does not have. Name the"
                    + " inner element, as in ARRAY<STRUCT<item:ARRAY<INT>>>.");
        } else if (node.name.equalsIgnoreCase(XmlElement.OWN_TEXT) && !node.isScalar) {
            throw new KerfException(
                    "Column " + node.path + " is an element's own text, so it cannot be " + node.type + ".");
        }
    }

    private static String misfit(Node node) {
        return "it occurs more than once, but " + node.type + " holds one value. Declare it as ARRAY<" + node.type
                + ">.";
    }
}
