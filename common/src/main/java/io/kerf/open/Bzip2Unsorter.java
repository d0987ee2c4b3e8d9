package io.kerf.open;

import java.util.Arrays;

/**
 * Undoes the Burrows-Wheeler transform. The text is a chain of links through a table that outgrows the cache, so that
 * following it takes one wait on memory for each byte. Here the chain is cut into stretches, several lanes follow
 * stretches at once so that their waits overlap, and the stretches are then put in order.
 */
final class Bzip2Unsorter {
    private static final int LANES = 8;
    /** A stretch starts at every row whose number is the origin's, modulo this. */
    private static final int SPACING = 2048;

    private static final int IDLE = -1;

    /** For each row, the next row above its byte. */
    private int[] links = {};
    /** What the lanes found, interleaved. */
    private byte[] trails = {};

    /** Replaces the last column of the sorted rotations with the text, which is the rotation at {@code origin}. */
    void unsort(byte[] column, int size, int origin) {
        link(column, size);
        int phase = origin % SPACING;
        int count = (size - phase + SPACING - 1) / SPACING;
        int[] from = new int[count];
        int[] to = new int[count];
        int[] successor = new int[count];
        follow(phase, from, to, successor);

        // A text that repeats itself has a shorter chain, which is then gone round several times.
        byte[] found = trails;
        int at = 0;
        for (int stretch = origin / SPACING; at < size; stretch = successor[stretch]) {
            int length = Math.min(size - at, (to[stretch] - from[stretch]) / LANES + 1);
            int start = from[stretch];
            for (int i = 0; i < length; i++) {
                column[at + i] = found[start + i * LANES];
            }
            at += length;
        }
    }

    private void link(byte[] column, int size) {
        if (links.length < size) {
            links = new int[size + size / 64];
            trails = new byte[size + size / 4 + LANES];
        }
        int[] next = new int[256];
        for (int i = 0; i < size; i++) {
            next[column[i] & 0xFF]++;
        }
        for (int value = 0, row = 0; value < 256; value++) {
            int count = next[value];
            next[value] = row;
            row += count;
        }
        int[] table = links;
        for (int i = 0; i < size; i++) {
            int value = column[i] & 0xFF;
            table[next[value]++] = i << 8 | value;
        }
    }

    /** Notes for each stretch where its first and last bytes are in the trails, and which stretch comes next. */
    private void follow(int phase, int[] from, int[] to, int[] successor) {
        int[] table = links;
        int[] rows = new int[LANES];
        int[] stretches = new int[LANES];
        int begun = 0;
        for (int lane = 0; lane < LANES; lane++) {
            rows[lane] = IDLE;
            if (begun < from.length) {
                from[begun] = lane;
                rows[lane] = begun * SPACING + phase;
                stretches[lane] = begun++;
            }
        }
        byte[] found = trails;
        for (int step = 0, unfinished = from.length; unfinished > 0; step += LANES) {
            if (step + LANES > found.length) {
                found = Arrays.copyOf(found, 2 * found.length);
                trails = found;
            }
            for (int lane = 0; lane < LANES; lane++) {
                if (rows[lane] == IDLE) {
                    continue;
                }
                int link = table[rows[lane]];
                found[step + lane] = (byte) link;
                int row = link >>> 8;
                if ((row & (SPACING - 1)) == phase) {
                    to[stretches[lane]] = step + lane;
                    successor[stretches[lane]] = row / SPACING;
                    unfinished--;
                    row = IDLE;
                    if (begun < from.length) {
                        from[begun] = step + LANES + lane;
                        row = begun * SPACING + phase;
                        stretches[lane] = begun++;
                    }
                }
                rows[lane] = row;
            }
        }
    }
}
