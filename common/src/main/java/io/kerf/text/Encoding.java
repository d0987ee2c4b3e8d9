package io.kerf.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.KerfException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What framing and cutting must know of a charset to work on its bytes, undecoded. Immutable, and one per charset. */
public final class Encoding {
    private static final Map<Charset, Encoding> KNOWN = new ConcurrentHashMap<>();
    private static final Pattern WIDE = Pattern.compile("(?i)(?:x-)?UTF-(16|32)(LE)?.*");
    private static final Pattern SHIFTING = Pattern.compile(".*(2022|5022|ISCII|AutoDetect).*");
    private static final byte EBCDIC_SPACE = 0x40;
    private static final byte[] EBCDIC_LINE_FEEDS = {0x15, 0x25};

    public static final Encoding UTF8 = of(UTF_8);

    private final Charset charset;
    private final int unit;
    private final boolean utf8;
    private final boolean ebcdic;
    private final boolean stateful;
    private final boolean asciiCompatible;
    private final byte[] space;
    private final @Nullable CharTable table;
    private final @Nullable EbcdicTable ebcdicTable;

    private Encoding(Charset charset) {
        this.charset = charset;
        String name = charset.name();
        utf8 = charset.equals(UTF_8);
        unit = name.startsWith("UTF-16") ? 2 : name.startsWith("UTF-32") ? 4 : 1;
        space = " ".getBytes(encoder());
        ebcdic = space[0] == EBCDIC_SPACE;
        stateful = unit == 1
                && (SHIFTING.matcher(name).matches()
                        || space.length > 1
                        || (ebcdic && charset.newEncoder().maxBytesPerChar() > 1));
        CharTable chars = utf8 || unit > 1 || stateful ? null : new CharTable(charset);
        table = chars;
        ebcdicTable = ebcdic && chars != null ? new EbcdicTable(chars.singles) : null;
        asciiCompatible = utf8 || (chars != null && IntStream.range(0, 0x80).allMatch(b -> chars.singles[b] == b));
    }

    /** UTF-16 and UTF-32 get a fixed byte order, the one that the JDK assumes without a mark. */
    public static Encoding of(Charset charset) {
        var wide = WIDE.matcher(charset.name());
        Charset exact = wide.matches()
                ? Charset.forName("UTF-" + wide.group(1) + (wide.group(2) == null ? "BE" : "LE"))
                : charset;
        return KNOWN.computeIfAbsent(exact, Encoding::new);
    }

    public Charset charset() {
        return charset;
    }

    /** Every character starts a multiple of this many bytes after the first. */
    public int unit() {
        return unit;
    }

    public boolean isUtf8() {
        return utf8;
    }

    public boolean isUtf() {
        return utf8 || unit > 1;
    }

    public boolean isEbcdic() {
        return ebcdic;
    }

    /** Whether a byte's meaning depends on shifts before it, so that no character can be told by its own bytes. */
    public boolean isStateful() {
        return stateful;
    }

    /** Whether bytes below 0x80, where no higher byte precedes them, are ASCII. */
    public boolean isAsciiCompatible() {
        return asciiCompatible;
    }

    /** Whether {@link #charLength} can be over 1. */
    public boolean isMultiByte() {
        return isUtf() || (table != null && table.pairs.length > 0);
    }

    /** Whether a whole character that starts with this byte can seem to occur inside, or across, other characters. */
    public boolean canHide(byte first) {
        return unit > 1 || (table != null && table.trails[first & 0xFF]);
    }

    /** The length of the code point at this index. Bytes that do not decode count one unit at a time. */
    public int charLength(byte[] bytes, int index, int end) {
        if (utf8) {
            return Utf8.length(bytes, index, end);
        } else if (table != null) {
            return table.length(bytes, index, end);
        } else if (unit == 2 && index + 4 <= end) {
            int high = space[0] == 0 ? index : index + 1;
            return (bytes[high] & 0xFC) == 0xD8 && (bytes[high + 2] & 0xFC) == 0xDC ? 4 : 2;
        }
        return Math.min(unit, end - index);
    }

    /** The index of the first character that is neither a space nor a NUL, or {@code end}. */
    public int skipBlanks(byte[] bytes, int start, int end) {
        if (asciiCompatible) {
            return Words.skipBlanks(bytes, start, end);
        }
        int i = start;
        while (i + unit <= end && isBlank(bytes, i)) {
            i += unit;
        }
        return i;
    }

    public boolean isBlank(byte[] bytes, int index) {
        return (Words.at(bytes, index) & Words.firstBytes(unit)) == 0
                || Arrays.equals(bytes, index, index + unit, space, 0, unit);
    }

    /** The bytes of an option's text. */
    public byte[] encode(String text, String option) {
        if (!encoder().newEncoder().canEncode(text)) {
            throw new KerfException("Option " + option + " is " + KerfException.quote(text) + ", which the encoding "
                    + charset + " cannot hold. Change " + option + " or encoding.");
        }
        return text.getBytes(encoder());
    }

    /** Every way in which a file can spell this text: EBCDIC has two line feeds. */
    public List<byte[]> spellings(String text, String option) {
        byte[] bytes = encode(text, option);
        if (!ebcdic || text.indexOf('\n') < 0) {
            return List.of(bytes);
        }
        return List.of(withLineFeed(bytes, EBCDIC_LINE_FEEDS[0]), withLineFeed(bytes, EBCDIC_LINE_FEEDS[1]));
    }

    /** Decodes for a message or a name, with U+FFFD for what does not decode. */
    public String show(byte[] bytes, int start, int end) {
        return new String(bytes, start, end - start, charset);
    }

    @Nullable
    CharTable table() {
        return table;
    }

    @Nullable
    EbcdicTable ebcdicTable() {
        return ebcdicTable;
    }

    /** The few charsets that only decode all start out in ASCII. */
    private Charset encoder() {
        return charset.canEncode() ? charset : US_ASCII;
    }

    private static byte[] withLineFeed(byte[] bytes, byte lineFeed) {
        byte[] copy = bytes.clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] == EBCDIC_LINE_FEEDS[0] || copy[i] == EBCDIC_LINE_FEEDS[1]) {
                copy[i] = lineFeed;
            }
        }
        return copy;
    }

    @Override
    public String toString() {
        return charset.name();
    }
}
