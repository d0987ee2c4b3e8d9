package io.kerf.text;

/** Turns EBCDIC into ASCII two bytes at a time. Most of its text is letters and digits, which need nothing more. */
final class EbcdicTable {
    /** By two bytes, with the first lowest. A character that is not ASCII has its high bit set. */
    private final char[] pairs = new char[1 << 16];

    EbcdicTable(char[] singles) {
        for (int pair = 0; pair < pairs.length; pair++) {
            pairs[pair] = (char) (Math.min(0x80, singles[pair >> 8]) << 8 | Math.min(0x80, singles[pair & 0xFF]));
        }
    }

    /** Puts the text at an index of the target, and returns whether all of it is ASCII. Both arrays are padded. */
    boolean translate(byte[] bytes, int start, int length, byte[] target, int at) {
        long seen = 0;
        for (int done = 0; done < length; done += Long.BYTES) {
            long ascii = translate(pairs, Words.at(bytes, start + done) & Words.firstBytes(length - done));
            Words.put(target, at + done, ascii);
            seen |= ascii;
        }
        return (seen & Words.HIGH_BITS) == 0;
    }

    /** The same for texts of one length, which are put {@code stride} apart. A pass takes one word of each. */
    boolean translate(byte[] bytes, int[] starts, int count, int length, byte[] target, int at, int stride) {
        char[] table = pairs;
        long seen = 0;
        for (int done = 0; done < length; done += Long.BYTES) {
            long mask = Words.firstBytes(length - done);
            for (int row = 0, to = at + done; row < count; row++, to += stride) {
                long ascii = translate(table, Words.at(bytes, starts[row] + done) & mask);
                Words.put(target, to, ascii);
                seen |= ascii;
            }
        }
        return (seen & Words.HIGH_BITS) == 0;
    }

    private static long translate(char[] table, long word) {
        // A mask made of the length spares the bounds checks.
        int last = table.length - 1;
        return table[(int) word & last]
                | (long) table[(int) (word >>> 16) & last] << 16
                | (long) table[(int) (word >>> 32) & last] << 32
                | (long) table[(int) (word >>> 48) & last] << 48;
    }
}
