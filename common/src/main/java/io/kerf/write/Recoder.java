package io.kerf.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.KerfException;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Utf8;
import io.kerf.text.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns UTF-8 into a file's encoding. A character counts as held only if it decodes to itself: the JDK's encoders also
 * map look-alikes, such as the yen sign to a backslash in Shift_JIS.
 */
final class Recoder {
    /** The result of {@link #append} when all went well. */
    static final int DONE = -1;

    private static final int PAGE = 256;
    private static final int LENGTH_SHIFT = 56;
    private static final long LACKING = -1;

    private final Encoding encoding;

    /** By code point, learnt on first use: up to seven bytes under their count, or 0 if not yet known. */
    private final long[][] pages = new long[(Character.MAX_CODE_POINT + 1) / PAGE][];

    Recoder(Encoding encoding) {
        this.encoding = encoding;
    }

    /** Appends valid UTF-8. Returns {@link #DONE}, or the index of a character that the encoding lacks. */
    int append(byte[] text, int start, int end, Scratch out) {
        if (encoding.isUtf8() || (encoding.isAsciiCompatible() && Words.isAscii(text, start, end))) {
            out.append(text, start, end);
            return DONE;
        } else if (encoding.isStateful()) {
            return appendShifted(text, start, end, out);
        }
        byte[] target = out.reserve(4L * (end - start));
        int at = out.end;
        for (int i = start, length; i < end; i += length) {
            length = text[i] >= 0 ? 1 : Utf8.length(text, i, end);
            long bytes = bytesOf(codePoint(text, i, length));
            if (bytes == LACKING) {
                return i;
            }
            Words.put(target, at, bytes);
            at += (int) (bytes >>> LENGTH_SHIFT);
        }
        out.end = at;
        return DONE;
    }

    /** A table from printable ASCII to the encoding's bytes, or null unless it has one byte for each. */
    byte @Nullable [] printableAscii() {
        byte[] table = new byte[0x80];
        for (int c = ' '; c < table.length; c++) {
            long bytes = bytesOf(c);
            if (bytes >>> LENGTH_SHIFT != 1) {
                return null;
            }
            table[c] = (byte) bytes;
        }
        return table;
    }

    /** The fault of the character at an index that {@link #append} returned. */
    Unwritable lacking(byte[] text, int index, int end) {
        int codePoint = codePoint(text, index, Utf8.length(text, index, end));
        return new Unwritable("has %s (U+%04X), which %s lacks. Replace it, or set another encoding."
                .formatted(KerfException.quote(Character.toString(codePoint)), codePoint, encoding));
    }

    /** Each piece starts and ends unshifted, so it decodes alone and after any other. */
    private int appendShifted(byte[] text, int start, int end, Scratch out) {
        String whole = new String(text, start, end - start, UTF_8);
        byte[] bytes = whole.getBytes(encoding.charset());
        if (decodesTo(whole, bytes)) {
            out.append(bytes, 0, bytes.length);
            return DONE;
        }
        for (int i = start, length; i < end; i += length) {
            length = Utf8.length(text, i, end);
            if (bytesOf(codePoint(text, i, length)) == LACKING) {
                return i;
            }
        }
        return start;
    }

    private long bytesOf(int codePoint) {
        long[] page = pages[codePoint / PAGE];
        long bytes = page == null ? 0 : page[codePoint % PAGE];
        return bytes == 0 ? learn(codePoint) : bytes;
    }

    private long learn(int codePoint) {
        String character = Character.toString(codePoint);
        byte[] bytes = character.getBytes(encoding.charset());
        long word = Words.at(Arrays.copyOf(bytes, Long.BYTES), 0) & Words.firstBytes(Long.BYTES - 1);
        long entry =
                encoding.isUtf() || decodesTo(character, bytes) ? word | (long) bytes.length << LENGTH_SHIFT : LACKING;
        if (pages[codePoint / PAGE] == null) {
            pages[codePoint / PAGE] = new long[PAGE];
        }
        pages[codePoint / PAGE][codePoint % PAGE] = entry;
        return entry;
    }

    private boolean decodesTo(String text, byte[] bytes) {
        // U+FFFD is also what bytes that do not decode turn into.
        return encoding.show(bytes, 0, bytes.length).equals(text)
                && (text.indexOf('\uFFFD') < 0
                        || encoding.charset().newEncoder().canEncode(text));
    }

    private static int codePoint(byte[] text, int index, int length) {
        int codePoint = length == 1 ? text[index] & 0xFF : text[index] & (0x7F >> length);
        for (int i = 1; i < length; i++) {
            codePoint = codePoint << 6 | (text[index + i] & 0x3F);
        }
        return codePoint;
    }
}
