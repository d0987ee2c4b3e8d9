package io.kerf.cut.document;

import io.kerf.KerfException;
import io.kerf.cut.Faults;
import io.kerf.cut.Rows;
import io.kerf.frame.Records;
import io.kerf.options.Options;
import io.kerf.schema.Schema;
import io.kerf.text.Chars;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import org.jspecify.annotations.Nullable;

/** Columns by the names of children and attributes. */
final class XmlCutter extends DocumentCutter {
    private final Options options;
    private final Scratch text = new Scratch();
    /** The records that are not plain, and their text under one root, so that one parser serves a batch. */
    private final int[] others = new int[Records.CAPACITY];

    private final Chars document = new Chars();
    private final PlainXml plain = new PlainXml();
    private Doctype doctype = Doctype.NONE;
    /** Made at the first batch, when the wanted nodes are known. */
    private @Nullable XmlElement top;

    XmlCutter(Options options, Schema data, Records records, Faults faults) {
        super(data, records, new Node.Context(faults, (node, slot) -> misfit(node)), isWholeRecords(data));
        this.options = options;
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
        top = top == null ? new XmlElement(root, options) : top;
        root.reset(records.count);
        document.length = 0;
        int count = 0;
        for (int record = 0; record < records.count; record++) {
            doctype.checkExpansion(records, record);
            text.clear();
            copy(record, text);
            if (doctype.altersAttributes || !readPlainly(top, record)) {
                document.append(count == 0 ? doctype.text + "<records>" : "");
                document.append(text.bytes, Words.PADDING, text.end);
                others[count++] = record;
            }
        }
        if (count > 0) {
            document.append("</records>");
            parseOthers(top, count);
        }
    }

    private boolean readPlainly(XmlElement element, int record) {
        plain.open(text, doctype);
        element.read(plain, record);
        return plain.succeeded();
    }

    private void parseOthers(XmlElement element, int count) {
        try (ParsedXml parsed = new ParsedXml(records, document)) {
            for (int i = 0; i < count; i++) {
                // The quick reader may have filled a part of the row before it gave up.
                root.clear(others[i]);
                parsed.open(others[i]);
                element.read(parsed, others[i]);
            }
        }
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
