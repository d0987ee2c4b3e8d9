package io.kerf.open;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of one or more bzip2 streams, from a cut. A block begins at the byte that holds the first bit of its mark.
 * The file's first block counts as beginning at 0, so that no other cut is at the start of the plain bytes.
 */
final class Bzip2Stream extends ChunkStream {
    private static final long BLOCK_MARK = 0x314159265359L;
    private static final long END_MARK = 0x177245385090L;
    private static final int MARK_BITS = 48;
    private static final int SIGNATURE = 'B' << 16 | 'Z' << 8 | 'h';
    /** The first block is sought this far: only a header and empty streams can precede it. */
    private static final int FRONT = 4096;

    private final Bzip2Block block;
    /** For each block that has been decoded, where it begins as stored and in this stream. */
    private final NavigableMap<Long, Long> starts = new TreeMap<>();

    private final long cut;
    private @Nullable StoredFile toSearch;
    private Bits bits;
    private long produced;
    private boolean inStream;
    private boolean sawHeader;
    private int streamCrc;

    Bzip2Stream(InputStream in) {
        bits = new Bits(in, 0);
        block = new Bzip2Block();
        cut = 0;
    }

    Bzip2Stream(StoredFile stored, long cut, Bzip2Block block) {
        this.block = block;
        this.cut = cut;
        bits = new Bits(stored.streamFrom(0), 0);
        toSearch = cut == 0 ? null : stored;
    }

    /** False only if no block begins between two cuts, the first of them past 0. It decodes nothing. */
    static boolean hasBlockIn(StoredFile stored, long start, long end) throws IOException {
        return findMark(at(stored, firstBit(stored, start)), end);
    }

    long distanceTo(long later) {
        Map.Entry<Long, Long> start = starts.ceilingEntry(later);
        return later <= cut ? 0 : start == null ? Long.MAX_VALUE : start.getValue();
    }

    @Override
    @Nullable
    ByteBuffer nextChunk() throws IOException {
        if (toSearch != null) {
            StoredFile stored = toSearch;
            toSearch = null;
            return firstBlock(stored);
        }
        while (inStream || beginStream()) {
            long start = bits.position() / 8;
            long mark = bits.read(MARK_BITS);
            if (mark == BLOCK_MARK) {
                return decode(cut == 0 && starts.isEmpty() && start < FRONT ? 0 : start);
            }
            if (mark != END_MARK) {
                throw new Bzip2Block.Corrupt("a block does not start as one should");
            }
            if ((int) bits.read(32) != streamCrc && sawHeader) {
                throw new Bzip2Block.Corrupt("the stream's checksum does not match");
            }
            bits.alignToByte();
            inStream = false;
        }
        return null;
    }

    /**
     * A mark can occur by chance inside a block, and then fails to decode. So does a real block that is damaged, but
     * the reader of an earlier cut reports that, as it must decode the block to learn where to stop.
     */
    private @Nullable ByteBuffer firstBlock(StoredFile stored) throws IOException {
        for (bits = at(stored, firstBit(stored, cut)); findMark(bits, Long.MAX_VALUE); ) {
            long mark = bits.position();
            bits.skip(MARK_BITS);
            try {
                inStream = true;
                return decode(mark / 8);
            } catch (Bzip2Block.Corrupt | EOFException e) {
                bits = at(stored, mark + 1);
            }
        }
        return null;
    }

    private ByteBuffer decode(long start) throws IOException {
        int crc = (int) bits.read(32);
        ByteBuffer plain = block.decode(bits, crc);
        streamCrc = Integer.rotateLeft(streamCrc, 1) ^ crc;
        starts.put(start, produced);
        produced += plain.remaining();
        return plain;
    }

    private boolean beginStream() throws IOException {
        if (bits.position() > 0) {
            while (bits.has(8) && bits.peek() >>> 56 == 0) {
                bits.skip(8);
            }
            if (!bits.has(8)) {
                return false;
            }
        }
        boolean first = bits.position() == 0;
        long header = bits.read(32);
        if (header >>> 8 != SIGNATURE || (byte) header < '1' || (byte) header > '9') {
            throw new Bzip2Block.Corrupt(first ? "it does not start as bzip2 does" : "other bytes follow it");
        }
        streamCrc = 0;
        sawHeader = true;
        inStream = true;
        return true;
    }

    private static long firstBit(StoredFile stored, long cut) throws IOException {
        if (cut < FRONT) {
            Bits front = at(stored, 0);
            if (findMark(front, FRONT)) {
                return Math.max(cut * 8, front.position() + 1);
            }
        }
        return Math.min(cut, stored.file().length()) * 8;
    }

    private static Bits at(StoredFile stored, long bit) throws IOException {
        Bits bits = new Bits(stored.streamFrom(bit / 8), bit / 8);
        if (bits.has(8)) {
            bits.skip((int) (bit % 8));
        }
        return bits;
    }

    /** Moves to the next mark, if it begins before a byte. */
    private static boolean findMark(Bits bits, long end) throws IOException {
        while (bits.position() / 8 < end && bits.has(MARK_BITS)) {
            if (bits.peek() >>> (64 - MARK_BITS) == BLOCK_MARK) {
                return true;
            }
            bits.skip(1);
        }
        return false;
    }
}
