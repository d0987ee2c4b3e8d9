package io.kerf.open;

import io.kerf.open.Bzip2Block.Corrupt;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Undoes a bzip2 block's Huffman, zero-run and move-to-front coding, which leaves its sorted text's last column. */
final class Bzip2Symbols {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int LARGEST_BLOCK = 900_000;
    private static final int GROUP = 50;
    private static final int LONGEST_CODE = 20;
    private static final int QUICK_BITS = 10;

    private final byte[] front = new byte[256];
    private byte[] column = new byte[4096];

    byte[] column() {
        return column;
    }

    /** Returns the number of bytes in the column. */
    int decode(Bits bits) throws IOException {
        int used = readAlphabet(bits);
        Code[] codes = new Code[(int) bits.read(3)];
        if (used == 0 || codes.length < 2 || codes.length > 6) {
            throw new Corrupt("a block has impossible tables");
        }
        byte[] selectors = readSelectors(bits, codes.length);
        for (int i = 0; i < codes.length; i++) {
            codes[i] = new Code(bits, used + 2);
        }
        return readColumn(bits, codes, selectors, used + 1);
    }

    private int readAlphabet(Bits bits) throws IOException {
        int used = 0;
        long ranges = bits.read(16);
        for (int range = 0; range < 16; range++) {
            long members = (ranges & (0x8000 >> range)) == 0 ? 0 : bits.read(16);
            for (int member = 0; member < 16; member++) {
                if ((members & (0x8000 >> member)) != 0) {
                    front[used++] = (byte) (range * 16 + member);
                }
            }
        }
        return used;
    }

    private static byte[] readSelectors(Bits bits, int codes) throws IOException {
        byte[] selectors = new byte[(int) bits.read(15)];
        byte[] recent = {0, 1, 2, 3, 4, 5};
        for (int i = 0; i < selectors.length; i++) {
            int rank = 0;
            while (bits.read(1) == 1) {
                if (++rank == codes) {
                    throw new Corrupt("a block has impossible tables");
                }
            }
            selectors[i] = recent[rank];
            System.arraycopy(recent, 0, recent, 1, rank);
            recent[0] = selectors[i];
        }
        return selectors;
    }

    /** The hot loop. The eight most recent bytes, which nearly every symbol picks from, are moved within one long. */
    private int readColumn(Bits bits, Code[] codes, byte[] selectors, int endSymbol) throws IOException {
        byte[] out = column;
        long recent = (long) LONGS.get(front, 0);
        int size = 0;
        int runShift = 0;
        for (byte selector : selectors) {
            // Past the file's end the codes are rubbish, and the next call or the block's last one fails.
            boolean unused = bits.has(GROUP * LONGEST_CODE);
            Code code = codes[selector];
            for (int i = 0; i < GROUP; i++) {
                int entry = code.lookUp(bits.peek());
                bits.skip(entry & 31);
                int symbol = entry >>> 5;
                int count = 1;
                if (symbol < 2) {
                    count = (symbol + 1) << runShift++;
                } else if (symbol <= 8 && symbol != endSymbol) {
                    int shift = (symbol - 1) * 8;
                    long before = (1L << shift) - 1;
                    recent = (recent & (~before << 8)) | (recent & before) << 8 | ((recent >>> shift) & 0xFF);
                    runShift = 0;
                } else if (symbol != endSymbol) {
                    byte value = front[symbol - 1];
                    front[7] = (byte) (recent >>> 56);
                    System.arraycopy(front, 7, front, 8, symbol - 8);
                    recent = recent << 8 | (value & 0xFF);
                    runShift = 0;
                } else {
                    unused = bits.has(0);
                    return size;
                }
                if (size + count + Long.BYTES > out.length) {
                    out = grow(size + count);
                }
                LONGS.set(out, size, (recent & 0xFF) * 0x0101010101010101L);
                if (count > Long.BYTES) {
                    Arrays.fill(out, size, size + count, (byte) recent);
                }
                size += count;
            }
        }
        throw new Corrupt("a block does not end");
    }

    private byte[] grow(int size) throws Corrupt {
        if (size > LARGEST_BLOCK) {
            throw new Corrupt("a block is too long");
        }
        column = Arrays.copyOf(column, Math.min(LARGEST_BLOCK, 4 * size) + Long.BYTES);
        return column;
    }

    /** A canonical Huffman code. An entry is a symbol, above five bits of its length. */
    private static final class Code {
        private final short[] quick = new short[1 << QUICK_BITS];
        /** For each length, the first code of it and one past the last, both widened to the longest length. */
        private final int[] first = new int[LONGEST_CODE + 2];

        private final int[] firstIndex = new int[LONGEST_CODE + 1];
        private final short[] sorted;

        Code(Bits bits, int symbols) throws IOException {
            int[] lengths = new int[symbols];
            int length = (int) bits.read(5);
            for (int symbol = 0; symbol < symbols; symbol++) {
                while (length >= 1 && length <= LONGEST_CODE && bits.read(1) == 1) {
                    length += bits.read(1) == 0 ? 1 : -1;
                }
                if (length < 1 || length > LONGEST_CODE) {
                    throw new Corrupt("a block has impossible tables");
                }
                lengths[symbol] = length;
            }
            sorted = new short[symbols];
            int next = 0;
            int index = 0;
            for (length = 1; length <= LONGEST_CODE; length++) {
                first[length] = next;
                firstIndex[length] = index;
                for (int symbol = 0; symbol < symbols; symbol++) {
                    if (lengths[symbol] == length) {
                        sorted[index++] = (short) (symbol << 5 | length);
                        next = assign(sorted[index - 1], length, next);
                    }
                }
            }
            first[LONGEST_CODE + 1] = next;
        }

        private int assign(short entry, int length, int code) throws Corrupt {
            int next = code + (1 << (LONGEST_CODE - length));
            if (next > 1 << LONGEST_CODE) {
                throw new Corrupt("a block has impossible tables");
            }
            if (length <= QUICK_BITS) {
                Arrays.fill(quick, code >> (LONGEST_CODE - QUICK_BITS), next >> (LONGEST_CODE - QUICK_BITS), entry);
            }
            return next;
        }

        int lookUp(long window) throws Corrupt {
            int entry = quick[(int) (window >>> (64 - QUICK_BITS))];
            return entry != 0 ? entry : lookUpLong((int) (window >>> (64 - LONGEST_CODE)));
        }

        private int lookUpLong(int code) throws Corrupt {
            for (int length = QUICK_BITS + 1; length <= LONGEST_CODE; length++) {
                if (code < first[length + 1]) {
                    return sorted[firstIndex[length] + ((code - first[length]) >> (LONGEST_CODE - length))];
                }
            }
            throw new Corrupt("a block holds an unknown code");
        }
    }
}
