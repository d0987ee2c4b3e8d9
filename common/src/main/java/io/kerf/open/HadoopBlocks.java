package io.kerf.open;

import io.airlift.compress.Decompressor;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Hadoop's framing of LZ4 and Snappy: blocks of a plain length and then chunks, each with its compressed length. Hadoop's
 * own reader takes a truncated block for the end of the file.
 */
final class HadoopBlocks extends ChunkStream {
    /** A chunk is as large as the writer's buffer, which is 256 KiB unless set. */
    private static final int LARGEST_CHUNK = 64 << 20;

    private final DataInputStream in;
    private final Decompressor decompressor;
    private byte[] compressed = {};
    private byte[] plain = {};
    private int leftInBlock;

    HadoopBlocks(InputStream in, Decompressor decompressor) {
        this.in = new DataInputStream(in);
        this.decompressor = decompressor;
    }

    @Override
    @Nullable
    ByteBuffer nextChunk() throws IOException {
        while (leftInBlock == 0) {
            int first = in.read();
            if (first < 0) {
                return null;
            }
            leftInBlock = first << 24 | in.readUnsignedByte() << 16 | in.readUnsignedShort();
        }
        int size = in.readInt();
        if (leftInBlock < 0 || size <= 0 || size > LARGEST_CHUNK) {
            throw new IOException("a block has an impossible length");
        }
        compressed = size > compressed.length ? new byte[size] : compressed;
        in.readFully(compressed, 0, size);
        // Neither codec expands a byte to more than 255.
        int room = (int) Math.min(Math.min(leftInBlock, LARGEST_CHUNK), 255L * size);
        plain = room > plain.length ? new byte[room] : plain;
        int count = decompressor.decompress(compressed, 0, size, plain, 0, room);
        leftInBlock -= count;
        return ByteBuffer.wrap(plain, 0, count);
    }
}
