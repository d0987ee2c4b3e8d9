package io.kerf.cut.document;

import io.kerf.text.Chars;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.util.HexFormat;

/** What the backslashes in JSON's strings stand for. */
final class JsonEscapes {
    private static final String LETTERS = "\"\\/bfnrt";
    private static final String MEANINGS = "\"\\/\b\f\n\r\t";

    private final Chars units = new Chars();

    /** The UTF-16 unit that the escape at this backslash gives, or -1 if JSON has no such escape. */
    static int unit(byte[] bytes, int backslash) {
        if (bytes[backslash + 1] != 'u') {
            int letter = LETTERS.indexOf(bytes[backslash + 1]);
            return letter < 0 ? -1 : MEANINGS.charAt(letter);
        }
        int unit = 0;
        for (int i = backslash + 2; i < backslash + 6; i++) {
            if (!HexFormat.isHexDigit(bytes[i])) {
                return -1;
            }
            unit = unit << 4 | HexFormat.fromHexDigit(bytes[i]);
        }
        return unit;
    }

    /** The index after a valid escape. */
    static int pass(byte[] bytes, int backslash) {
        return backslash + (bytes[backslash + 1] == 'u' ? 6 : 2);
    }

    /** Appends the text between a string's quotes, whose escapes are valid. */
    void unescape(byte[] bytes, int start, int end, Scratch out) {
        int i = start;
        while (i < end) {
            int backslash = Words.indexOf((byte) '\\', bytes, i, end);
            out.append(bytes, i, backslash);
            // Escapes in a row are encoded together, as two may be the halves of one character.
            units.length = 0;
            for (i = backslash; bytes[i] == '\\'; i = pass(bytes, i)) {
                units.append((char) unit(bytes, i));
            }
            Chars.encode(units.array, 0, units.length, out);
        }
    }
}
