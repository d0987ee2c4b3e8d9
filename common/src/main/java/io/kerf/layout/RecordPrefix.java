package io.kerf.layout;

import static io.kerf.options.Vocabulary.RECORD_PREFIX;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The bytes before each record that give its length.
 *
 * @param offset of the length in the prefix
 * @param size of the length, from 1 to 8 bytes
 * @param length of the whole prefix
 * @param inclusive whether the length counts the prefix
 */
public record RecordPrefix(Kind kind, boolean bigEndian, int offset, int size, int length, boolean inclusive) {
    private static final Pattern GENERAL =
            Pattern.compile("(be|le):([0-9]{1,3}):([1-8])(?::([0-9]{1,4}))?(:inclusive)?");

    public enum Kind {
        /** IBM's record descriptor word, whose last two bytes are zero. */
        RDW,
        /** The same, with records in blocks that each follow a block descriptor word. */
        BDW,
        GENERAL
    }

    /** Parses the value of the option {@code recordPrefix}. */
    public static RecordPrefix parse(String value) {
        String text = value.replace(" ", "").toLowerCase(Locale.ROOT);
        if (text.equals("rdw") || text.equals("bdw")) {
            return new RecordPrefix(text.equals("rdw") ? Kind.RDW : Kind.BDW, true, 0, 2, 4, true);
        }
        Matcher form = GENERAL.matcher(text);
        if (!form.matches()) {
            throw RECORD_PREFIX.refuse(
                    value,
                    "rdw, bdw, or be or le with the length's offset and size (1 to 8), as in le:2:2. The whole"
                            + " prefix's size and the word inclusive may follow, as in be:0:2:4:inclusive");
        }
        int offset = Integer.parseInt(form.group(2));
        int size = Integer.parseInt(form.group(3));
        int length = form.group(4) == null ? offset + size : Integer.parseInt(form.group(4));
        if (length < offset + size) {
            throw RECORD_PREFIX.refuse(value, "a prefix of at least " + (offset + size) + " bytes, to hold the length");
        }
        return new RecordPrefix(Kind.GENERAL, form.group(1).equals("be"), offset, size, length, form.group(5) != null);
    }

    /** The length of the record after the prefix at {@code at}; negative if the prefix gives none that can be. */
    public long recordLength(byte[] data, int at) {
        long value = 0;
        for (int i = 0; i < size; i++) {
            value = value << 8 | (data[at + offset + (bigEndian ? i : size - 1 - i)] & 0xFF);
        }
        return inclusive && value >= 0 ? value - length : value;
    }
}
