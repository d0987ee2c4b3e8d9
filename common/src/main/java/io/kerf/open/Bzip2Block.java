package io.kerf.open;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.apache.hadoop.io.compress.bzip2.BZip2Constants;

/**
 * Decodes and checks one bzip2 block at a time, in buffers that it keeps. Libraries do not tell where blocks begin, or
 * cannot start at one and still report truncation.
 */
final class Bzip2Block {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int RUN = 4;

    private final Bzip2Symbols symbols = new Bzip2Symbols();
    private final Bzip2Unsorter unsorter = new Bzip2Unsorter();
    private final byte[] mirrored = new byte[4096];
    private byte[] plain = {};

    static final class Corrupt extends IOException {
        private static final long serialVersionUID = 1L;

        Corrupt(String reason) {
            super(reason);
        }
    }

    /** Reads a block from just after its checksum. The result is valid until the next call. */
    ByteBuffer decode(Bits bits, int crc) throws IOException {
        boolean randomised = bits.read(1) == 1;
        int origin = (int) bits.read(24);
        int size = symbols.decode(bits);
        if (origin >= size) {
            throw new Corrupt("a block starts outside itself");
        }
        byte[] text = symbols.column();
        unsorter.unsort(text, size, origin);
        if (randomised) {
            derandomise(text, size);
        }
        int length = expandRuns(text, size);
        if (crc(length) != crc) {
            throw new Corrupt("a checksum does not match");
        }
        return ByteBuffer.wrap(plain, 0, length);
    }

    /** bzip2 itself has long stopped scrambling repetitive blocks, but Hadoop's writer still does. */
    private static void derandomise(byte[] text, int size) {
        int[] gaps = BZip2Constants.rNums;
        for (int at = gaps[0] - 2, turn = 1; at < size; at += gaps[turn++ % gaps.length]) {
            text[at] ^= 1;
        }
    }

    /** Four equal bytes are followed by the number of further copies. */
    private int expandRuns(byte[] text, int size) {
        int length = 0;
        for (int at = 0; at < size; ) {
            int end = Math.min(size, findRun(text, at, size) + RUN);
            int copies = end < size ? text[end] & 0xFF : 0;
            int needed = length + (size - at) + copies + Long.BYTES;
            if (needed > plain.length) {
                plain = Arrays.copyOf(plain, needed + needed / 2);
            }
            System.arraycopy(text, at, plain, length, end - at);
            length += end - at;
            Arrays.fill(plain, length, length + copies, text[end - 1]);
            length += copies;
            at = end + 1;
        }
        return length;
    }

    /** The first run at or after a place, or a place whose run would end past the size. The array has 8 spare bytes. */
    private static int findRun(byte[] text, int from, int size) {
        for (int at = from; at < size; at += 5) {
            long word = (long) LONGS.get(text, at);
            long changes = word ^ (word >>> 8);
            // Each of the low five bytes is now zero if a run starts there.
            long mixed = changes | changes >>> 8 | changes >>> 16;
            long zeros = (mixed - 0x0101010101L) & ~mixed & 0x8080808080L;
            if (zeros != 0) {
                return at + (Long.numberOfTrailingZeros(zeros) >>> 3);
            }
        }
        return size;
    }

    /** bzip2's CRC is the mirror image of zlib's, for which the processor has an instruction. */
    private int crc(int length) {
        CRC32 crc = new CRC32();
        for (int at = 0; at < length; at += mirrored.length) {
            int count = Math.min(mirrored.length, length - at);
            for (int i = 0; i < count; i += Long.BYTES) {
                LONGS.set(mirrored, i, Long.reverseBytes(Long.reverse((long) LONGS.get(plain, at + i))));
            }
            crc.update(mirrored, 0, count);
        }
        return Integer.reverse((int) crc.getValue());
    }
}
