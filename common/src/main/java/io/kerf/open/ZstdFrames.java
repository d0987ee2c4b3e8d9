package io.kerf.open;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Walks a zstd file's frames (RFC 8878) on behalf of the decoder, which rejects skippable frames, overlooks a file cut
 * just after a frame, and would allocate whatever window a header asks for.
 */
final class ZstdFrames extends ChunkStream {
    private static final int MAGIC = 0xFD2FB528;
    private static final int SKIPPABLE_MAGIC = 0x184D2A50;
    private static final int LARGEST_BLOCK = 128 << 10;
    private static final int LARGEST_WINDOW = 8 << 20;
    private static final int RLE_BLOCK = 1;

    private final DataInputStream in;
    private final ByteBuffer chunk = ByteBuffer.allocate(LARGEST_BLOCK + 16).order(ByteOrder.LITTLE_ENDIAN);
    private boolean inFrame;
    private boolean checksum;

    ZstdFrames(InputStream in) {
        this.in = new DataInputStream(new BufferedInputStream(in));
    }

    @Override
    @Nullable
    ByteBuffer nextChunk() throws IOException {
        chunk.clear();
        if (inFrame) {
            copyBlock();
            return chunk.flip();
        }
        int first = in.read();
        if (first < 0) {
            return null;
        }
        chunk.put((byte) first);
        int magic = first | (int) copy(3) << 8;
        if ((magic & ~0xF) == SKIPPABLE_MAGIC) {
            in.skipNBytes(copy(4));
            return chunk.limit(0);
        }
        if (magic != MAGIC) {
            throw new IOException("a frame does not start as one should");
        }
        copyHeader();
        return chunk.flip();
    }

    private void copyHeader() throws IOException {
        int flags = (int) copy(1);
        boolean singleSegment = (flags & 0x20) != 0;
        long descriptor = singleSegment ? 0 : copy(1);
        copy((1 << (flags & 3)) >> 1);
        long contentSize = copy(flags >> 6 == 0 ? (singleSegment ? 1 : 0) : 1 << (flags >> 6));
        long window = singleSegment ? contentSize : (8 + (descriptor & 7)) << (7 + (descriptor >> 3));
        // A library that is handed a whole file writes one segment, of any size, which needs no sliding window.
        if (window < 0 || window > (singleSegment ? 16 * LARGEST_WINDOW : LARGEST_WINDOW)) {
            throw new Decoded.Unsupported("its zstd window of " + (window >>> 20) + " MiB is over the limit of 8 MiB."
                    + " Compress it again without --long or --ultra.");
        }
        checksum = (flags & 4) != 0;
        inFrame = true;
    }

    private void copyBlock() throws IOException {
        int header = (int) copy(3);
        if (header >> 3 > LARGEST_BLOCK) {
            throw new IOException("a block has an impossible length");
        }
        inFrame = (header & 1) == 0;
        int size = (((header >> 1) & 3) == RLE_BLOCK ? 1 : header >> 3) + (checksum && !inFrame ? 4 : 0);
        in.readFully(chunk.array(), chunk.position(), size);
        chunk.position(chunk.position() + size);
    }

    /** Copies a little-endian number to the chunk. */
    private long copy(int size) throws IOException {
        long value = 0;
        for (int i = 0; i < size; i++) {
            byte next = in.readByte();
            chunk.put(next);
            value |= (next & 0xFFL) << (8 * i);
        }
        return value;
    }
}
