package io.kerf.decode;

import io.kerf.cut.Fields;
import io.kerf.text.Words;

/**
 * Takes the blanks off a column's fields. Each side has a loop with no branch for the usual amounts, as a branch on the
 * length of padding is wrong too often, and then a general one if some field has more.
 */
final class Padding {
    private Padding() {}

    static void strip(Fields fields, int from) {
        stripRight(fields, from, fields.count);
        stripLeft(fields, from, fields.count);
    }

    static void stripRight(Fields fields, int from, int to) {
        boolean wide = from < to && fields.ends[from] - fields.starts[from] > Long.BYTES;
        if (wide ? dropThreeWords(fields, from, to) : dropOneWord(fields, from, to)) {
            for (int row = from; row < to; row++) {
                fields.ends[row] = Words.dropBlanks(fields.bytes, fields.starts[row], fields.ends[row]);
            }
        }
    }

    static void stripLeft(Fields fields, int from, int to) {
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        for (int row = firstBlank(bytes, starts, from, to); row < to; row++) {
            starts[row] = Words.skipBlanks(bytes, starts[row], fields.ends[row]);
        }
    }

    private static int firstBlank(byte[] bytes, int[] starts, int from, int to) {
        int row = from;
        while (row < to && (bytes[starts[row]] & 0xDF) != 0) {
            row++;
        }
        return row;
    }

    /** Returns whether blanks may be left. */
    private static boolean dropOneWord(Fields fields, int from, int to) {
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        int seen = 0;
        for (int row = from; row < to; row++) {
            int blanks = Words.trailingBlanks(Words.at(bytes, ends[row] - 8));
            ends[row] = Math.max(starts[row], ends[row] - blanks);
            seen |= blanks;
        }
        return seen >= Long.BYTES;
    }

    private static boolean dropThreeWords(Fields fields, int from, int to) {
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        int seen = 0;
        for (int row = from; row < to; row++) {
            int end = ends[row];
            int last = Words.trailingBlanks(Words.at(bytes, end - 8));
            int second = Words.trailingBlanks(Words.at(bytes, end - 16));
            int third = Words.trailingBlanks(Words.at(bytes, Math.max(0, end - 24)));
            int blanks = last + ((second + (third & -(second >>> 3))) & -(last >>> 3));
            ends[row] = Math.max(starts[row], end - blanks);
            seen |= blanks + Long.BYTES;
        }
        return seen >= 4 * Long.BYTES;
    }
}
