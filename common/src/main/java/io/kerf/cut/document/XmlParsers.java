package io.kerf.cut.document;

import com.ctc.wstx.api.ReaderConfig;
import com.ctc.wstx.io.WstxInputData;
import com.ctc.wstx.stax.WstxInputFactory;
import io.kerf.frame.document.DocumentFraming;
import io.kerf.text.Chars;
import java.io.CharArrayReader;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;

/** Woodstox, set up to read nothing but the text that it is given. */
final class XmlParsers {
    static final int MOST_ATTRIBUTES = 10_000;

    /** For records, whose sizes and entities have been bounded already. */
    static final XmlParsers OF_RECORDS = new XmlParsers(Long.MAX_VALUE);

    private final WstxInputFactory factory = new WstxInputFactory();

    XmlParsers(long mostExpansions) {
        ReaderConfig config = factory.getConfig();
        // Columns ignore prefixes, so it does not matter where, or whether, they are declared.
        config.doSupportNamespaces(false);
        config.doSupportExternalEntities(false);
        config.setXMLResolver((publicId, systemId, base, name) -> {
            throw new XMLStreamException("External entities are refused");
        });
        // Text in pieces could part a surrogate pair, and lazy parsing would check only what a query reads.
        config.doCoalesceText(true);
        config.doParseLazily(false);
        config.doInternNames(false);
        config.setInputBufferLength(16 << 10);
        config.doAllowXml11EscapedCharsInXml10(true);
        config.setMaxElementDepth(DocumentFraming.MAX_DEPTH + 1);
        config.setMaxAttributeSize(Integer.MAX_VALUE);
        config.setMaxAttributesPerElement(MOST_ATTRIBUTES);
        config.setMaxEntityCount(mostExpansions);
    }

    XMLStreamReader2 open(Chars text) throws XMLStreamException {
        return (XMLStreamReader2) factory.createXMLStreamReader(new CharArrayReader(text.array, 0, text.length));
    }

    /** U+FFFD stands for bytes that did not decode, which only the parser sees as they are. */
    static boolean isName(String name) {
        return name.indexOf('\uFFFD') < 0 && WstxInputData.findIllegalNameChar(name, false, false) < 0;
    }

    /** The parser's own words, less a row and column that count from the batch's start. */
    static String reason(XMLStreamException e) {
        String first = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
        return first.endsWith(".") ? first : first + ".";
    }
}
