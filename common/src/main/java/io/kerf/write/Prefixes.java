package io.kerf.write;

import io.kerf.layout.RecordPrefix;
import io.kerf.layout.RecordPrefix.Kind;
import io.kerf.text.Scratch;
import java.util.Arrays;

/** Puts each record's length before it and, for {@code bdw}, each block's length before that. */
final class Prefixes {
    /** The most that z/OS takes in a block, or in a record with its descriptor. */
    private static final int LONGEST_BLOCK = 32_760;

    private static final int NO_BLOCK = -1;

    private final RecordPrefix prefix;
    private int blockStart = NO_BLOCK;

    Prefixes(RecordPrefix prefix) {
        this.prefix = prefix;
    }

    static int longestRecord(RecordPrefix prefix) {
        return switch (prefix.kind()) {
            case RDW -> LONGEST_BLOCK - prefix.length();
            case BDW -> LONGEST_BLOCK - 2 * prefix.length();
            case GENERAL ->
                (int) Math.min(
                        Integer.MAX_VALUE,
                        (1L << (8 * Math.min(4, prefix.size()))) - 1 - (prefix.inclusive() ? prefix.length() : 0));
        };
    }

    /** Leaves room for a prefix. */
    void open(Scratch out) {
        out.reserve(prefix.length());
        out.end += prefix.length();
    }

    /**
     * Fills in the prefix at {@code start}, of the record that ends the buffer.
     *
     * @return the index before which no byte will change again
     */
    int seal(Scratch out, int start) {
        putLength(out.bytes, start, out.end);
        if (prefix.kind() != Kind.BDW) {
            return out.end;
        } else if (blockStart == NO_BLOCK || out.end - blockStart > LONGEST_BLOCK) {
            open(out);
            System.arraycopy(out.bytes, start, out.bytes, start + prefix.length(), out.end - start - prefix.length());
            blockStart = start;
        }
        putLength(out.bytes, blockStart, out.end);
        return blockStart;
    }

    /** Hears that this many bytes have left the start of the buffer. */
    void flushed(int count) {
        blockStart = blockStart == NO_BLOCK ? NO_BLOCK : blockStart - count;
    }

    private void putLength(byte[] bytes, int start, int end) {
        Arrays.fill(bytes, start, start + prefix.length(), (byte) 0);
        long length = (long) end - start - (prefix.inclusive() ? 0 : prefix.length());
        for (int i = 0; i < prefix.size(); i++) {
            bytes[start + prefix.offset() + (prefix.bigEndian() ? prefix.size() - 1 - i : i)] =
                    (byte) (length >>> (8 * i));
        }
    }
}
