package io.kerf.text;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;

/** The characters of one and two bytes in a stateless charset, learnt by asking the JDK's decoder about each. */
final class CharTable {
    /** In {@link #singles} and {@link #pairs}: these bytes are not one char. */
    static final char NONE = '\uFFFF';

    private static final int LONGEST = 6;

    final char[] singles = new char[256];
    /** By first byte times 256 plus second byte. Empty for a charset of single bytes. */
    final char[] pairs;
    /** The bytes that can stand inside a character, after its first. */
    final boolean[] trails = new boolean[256];

    /** The same characters as up to three bytes of UTF-8, under their count in the top byte; 0 for NONE. */
    final int[] singlesInUtf8;

    final int[] pairsInUtf8;

    private final boolean[] leads = new boolean[256];
    private final Charset charset;

    CharTable(Charset charset) {
        this.charset = charset;
        Probe probe = new Probe(charset);
        boolean multiByte = false;
        for (int b = 0; b < 256; b++) {
            int length = probe.firstLength(new byte[] {(byte) b}, 0, 1);
            singles[b] = length == 1 ? probe.onlyChar() : NONE;
            leads[b] = length == Probe.INCOMPLETE;
            multiByte |= leads[b];
        }
        pairs = new char[multiByte ? 1 << 16 : 0];
        Arrays.fill(pairs, NONE);
        Arrays.fill(trails, 0x80, 0x100, multiByte);
        for (int pair = 0; pair < pairs.length; pair++) {
            if (leads[pair >> 8] && probe.firstLength(new byte[] {(byte) (pair >> 8), (byte) pair}, 0, 2) == 2) {
                pairs[pair] = probe.onlyChar();
                trails[pair & 0xFF] = true;
            }
        }
        singlesInUtf8 = inUtf8(singles);
        pairsInUtf8 = inUtf8(pairs);
        if (charset.name().equals("GB18030")) {
            // The only charset whose longer characters hold ASCII: their second and fourth bytes are digits.
            Arrays.fill(trails, '0', '9' + 1, true);
        }
    }

    private static int[] inUtf8(char[] chars) {
        int[] spellings = new int[chars.length];
        byte[] bytes = new byte[Long.BYTES];
        for (int i = 0; i < chars.length; i++) {
            int length = Utf8.put(chars[i], bytes, 0);
            spellings[i] = chars[i] == NONE ? 0 : length << 24 | (int) Words.at(bytes, 0);
        }
        return spellings;
    }

    /** The length of the character at this index; 1 for a byte that starts none. */
    int length(byte[] bytes, int index, int end) {
        int first = bytes[index] & 0xFF;
        if (!leads[first] || index + 1 >= end || !trails[bytes[index + 1] & 0xFF]) {
            return 1;
        } else if (pairs[first << 8 | (bytes[index + 1] & 0xFF)] != NONE) {
            return 2;
        }
        Probe probe = new Probe(charset);
        for (int length = 2; length <= Math.min(LONGEST, end - index); length++) {
            int found = probe.firstLength(bytes, index, length);
            if (found != Probe.INCOMPLETE) {
                return Math.max(found, 1);
            }
        }
        return 1;
    }

    private static final class Probe {
        static final int INCOMPLETE = -1;

        private final CharsetDecoder decoder;
        private final CharBuffer chars = CharBuffer.allocate(LONGEST);

        Probe(Charset charset) {
            decoder = charset.newDecoder();
        }

        /** How many bytes decode, or INCOMPLETE if the decoder wants more before it says. */
        int firstLength(byte[] bytes, int index, int length) {
            ByteBuffer in = ByteBuffer.wrap(bytes, index, length);
            CoderResult result = decoder.reset().decode(in, chars.clear(), false);
            return in.position() == index && result.isUnderflow() ? INCOMPLETE : in.position() - index;
        }

        char onlyChar() {
            return chars.position() == 1 ? chars.get(0) : NONE;
        }
    }
}
