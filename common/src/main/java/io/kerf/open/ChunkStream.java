package io.kerf.open;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A stream whose bytes are made a chunk at a time. */
abstract class ChunkStream extends BulkStream {
    private @Nullable ByteBuffer chunk = ByteBuffer.allocate(0);

    /** The next bytes, which may be none, or null at the end. The previous chunk's array may be used again. */
    abstract @Nullable ByteBuffer nextChunk() throws IOException;

    @Override
    protected final int readSome(byte[] into, int offset, int length) throws IOException {
        while (chunk != null && !chunk.hasRemaining()) {
            chunk = nextChunk();
        }
        if (chunk == null) {
            return -1;
        }
        int count = Math.min(length, chunk.remaining());
        chunk.get(into, offset, count);
        return count;
    }
}
