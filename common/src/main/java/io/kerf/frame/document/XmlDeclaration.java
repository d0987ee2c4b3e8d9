package io.kerf.frame.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.kerf.KerfException;
import io.kerf.frame.Window;
import io.kerf.text.Encoding;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The line with which an XML document starts, and may name its encoding. */
final class XmlDeclaration {
    private static final Pattern START = Pattern.compile("<\\?xml\\s");
    private static final Pattern NAMED = Pattern.compile("\\s*<\\?xml\\s[^>]*?encoding\\s*=\\s*[\"']([^\"'>]*)");
    private static final int LONGEST = 1024;
    private static final byte EBCDIC_LESS_THAN = 0x4C;

    private XmlDeclaration() {}

    /** The encoding of the document that starts at the position, which has one byte to an ASCII character. */
    static Encoding encoding(Window window) throws IOException {
        int start = window.require(1) ? window.position : window.limit;
        boolean ebcdic = start < window.limit && window.bytes[start] == EBCDIC_LESS_THAN;
        window.require(LONGEST);
        int length = Math.min(LONGEST, window.limit - window.position);
        String text =
                new String(window.bytes, window.position, length, ebcdic ? Charset.forName("IBM037") : ISO_8859_1);
        String name = encodingName(text);
        try {
            Encoding named = Encoding.of(Charset.forName(name));
            // Writers often declare the UTF-16 of their strings, and then store those as UTF-8.
            return named.unit() > 1 ? Encoding.UTF8 : named;
        } catch (IllegalArgumentException e) {
            throw window.failure(
                    window.position,
                    "it declares the encoding " + KerfException.quote(name)
                            + ", which Java does not know. Set encoding to the file's own.");
        }
    }

    static boolean isOne(String instruction) {
        return START.matcher(instruction).lookingAt();
    }

    static String encodingName(String text) {
        Matcher named = NAMED.matcher(text);
        return named.lookingAt() ? named.group(1) : "UTF-8";
    }
}
