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
        char[] table = pairs;
        long seen = 0;
        int done = 0;
        do {
            long word = Words.at(bytes, start + done) & Words.firstBytes(length - done);
            long ascii = table[(int) word & 0xFFFF]
                    | (long) table[(int) word >>> 16] << 16
                    | (long) table[(int) (word >>> 32) & 0xFFFF] << 32
                    | (long) table[(int) (word >>> 48)] << 48;
            Words.put(target, at + done, ascii);
            seen |= ascii;
            done += Long.BYTES;
        } while (done < length);
        return (seen & Words.HIGH_BITS) == 0;
    }
}
