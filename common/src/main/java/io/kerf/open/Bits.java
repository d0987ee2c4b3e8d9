package io.kerf.open;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads a stream as bits, the highest of each byte first. */
final class Bits {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final int CAPACITY = 16 << 10;
    private static final int MOST_RESERVED = 256;

    private final InputStream in;
    private final byte[] buffer = new byte[CAPACITY + MOST_RESERVED + Long.BYTES];
    /** The offset in the file of the buffer's start. */
    private long origin;

    private int limit;
    private int bit;

    Bits(InputStream in, long origin) {
        this.in = in;
        this.origin = origin;
    }

    /** In bits from the file's start. */
    long position() {
        return origin * 8 + bit;
    }

    /** Whether so many more bits exist: at most 2,000. If they do not, peeking that far gives rubbish, but is safe. */
    boolean has(int bits) throws IOException {
        if (bit + bits > limit * 8) {
            if (bit > limit * 8) {
                throw new EOFException();
            }
            int used = bit >>> 3;
            System.arraycopy(buffer, used, buffer, 0, limit - used);
            origin += used;
            bit &= 7;
            limit -= used;
            limit += in.readNBytes(buffer, limit, CAPACITY - limit);
        }
        return bit + bits <= limit * 8;
    }

    /** The next bits, from the top of a long. */
    long peek() {
        return (long) LONGS.get(buffer, bit >>> 3) << (bit & 7);
    }

    void skip(int bits) {
        bit += bits;
    }

    long read(int bits) throws IOException {
        if (!has(bits)) {
            throw new EOFException();
        }
        long value = peek() >>> (64 - bits);
        bit += bits;
        return value;
    }

    void alignToByte() {
        bit = (bit + 7) & ~7;
    }
}
