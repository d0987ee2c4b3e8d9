package io.kerf.open;

import io.airlift.compress.lz4.Lz4Decompressor;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.commons.codec.digest.XXHash32;
import org.jspecify.annotations.Nullable;

/**
 * The frames that the lz4 tool writes. Of the libraries' readers, one refuses linked blocks, which are the default of
 * many writers, and the other reads them at a few megabytes a second.
 */
final class Lz4Frames extends ChunkStream {
    private static final int MAGIC = 0x184D2204;
    private static final int LEGACY_MAGIC = 0x184C2102;
    private static final int SKIPPABLE_MAGIC = 0x184D2A50;
    private static final int HISTORY = 64 << 10;
    private static final int INDEPENDENT = 0x20;
    private static final int BLOCK_CHECKSUM = 0x10;
    private static final int CONTENT_SIZE = 0x08;
    private static final int CONTENT_CHECKSUM = 0x04;
    private static final int DICTIONARY = 0x01;
    /** Room before a block for the history, and for the bytes that give its length. */
    private static final int LEAD = HISTORY + HISTORY / 255 + 2;

    private final DataInputStream in;
    private final Lz4Decompressor decompressor = new Lz4Decompressor();
    private final XXHash32 contentHash = new XXHash32();
    private byte[] compressed = {};
    private byte[] plain = {};
    private int plainEnd;
    private int flags;
    /** 0 between frames. */
    private int blockSize;

    Lz4Frames(InputStream in) {
        this.in = new DataInputStream(in);
    }

    static boolean startsWith(byte[] magic) {
        int number = magic.length < 4
                ? 0
                : Integer.reverseBytes(ByteBuffer.wrap(magic).getInt());
        return number == MAGIC || number == LEGACY_MAGIC || (number & ~0xF) == SKIPPABLE_MAGIC;
    }

    @Override
    @Nullable
    ByteBuffer nextChunk() throws IOException {
        while (blockSize == 0) {
            int first = in.read();
            if (first < 0) {
                return null;
            }
            readHeader(first | in.readUnsignedByte() << 8 | Short.reverseBytes(in.readShort()) << 16);
        }
        int header = readInt();
        if (header == 0) {
            check((flags & CONTENT_CHECKSUM) == 0 || readInt() == (int) contentHash.getValue());
            blockSize = 0;
            return ByteBuffer.allocate(0);
        }
        int size = header & Integer.MAX_VALUE;
        if (size > blockSize) {
            throw new IOException("a block has an impossible length");
        }
        compressed = LEAD + size > compressed.length ? new byte[LEAD + size + size / 8] : compressed;
        in.readFully(compressed, LEAD, size);
        check((flags & BLOCK_CHECKSUM) == 0 || readInt() == hash(compressed, LEAD, size));

        int history = (flags & INDEPENDENT) != 0 ? 0 : Math.min(HISTORY, plainEnd);
        int room = history + (int) Math.min(blockSize, 255L * size);
        plain = room > plain.length ? Arrays.copyOf(plain, room) : plain;
        if (header < 0) {
            System.arraycopy(plain, plainEnd - history, plain, 0, history);
            System.arraycopy(compressed, LEAD, plain, history, size);
            plainEnd = history + size;
        } else {
            int start = history == 0 ? LEAD : prependHistory(history);
            plainEnd = decompressor.decompress(compressed, start, LEAD + size - start, plain, 0, room);
        }
        if ((flags & CONTENT_CHECKSUM) != 0) {
            contentHash.update(plain, history, plainEnd - history);
        }
        return ByteBuffer.wrap(plain, history, plainEnd - history);
    }

    /** Makes a linked block stand alone, by adding the history to its first literals. Returns its new start. */
    private int prependHistory(int history) {
        int at = LEAD;
        int token = compressed[at++] & 0xFF;
        int literals = token >>> 4;
        for (int more = literals == 15 ? 255 : 0; more == 255; literals += more) {
            more = compressed[at++] & 0xFF;
        }
        at -= history;
        System.arraycopy(plain, plainEnd - history, compressed, at, history);
        literals += history;
        if (literals >= 15) {
            compressed[--at] = (byte) ((literals - 15) % 255);
            int full = (literals - 15) / 255;
            Arrays.fill(compressed, at - full, at, (byte) 255);
            at -= full;
        }
        compressed[--at] = (byte) (Math.min(15, literals) << 4 | (token & 15));
        return at;
    }

    private void readHeader(int magic) throws IOException {
        if ((magic & ~0xF) == SKIPPABLE_MAGIC) {
            in.skipNBytes(Integer.toUnsignedLong(readInt()));
            return;
        } else if (magic == LEGACY_MAGIC) {
            throw new Decoded.Unsupported("it is in lz4's legacy format. Compress it again without -l.");
        } else if (magic != MAGIC) {
            throw new IOException("a frame does not start as one should");
        }
        flags = in.readUnsignedByte();
        byte[] descriptor = new byte[2 + (flags & CONTENT_SIZE) + 4 * (flags & DICTIONARY)];
        descriptor[0] = (byte) flags;
        in.readFully(descriptor, 1, descriptor.length - 1);
        check(in.readByte() == (byte) (hash(descriptor, 0, descriptor.length) >>> 8));
        blockSize = 1 << (8 + 2 * ((descriptor[1] >> 4) & 7));
        plainEnd = 0;
        contentHash.reset();
    }

    private int readInt() throws IOException {
        return Integer.reverseBytes(in.readInt());
    }

    private static int hash(byte[] bytes, int offset, int length) {
        XXHash32 hash = new XXHash32();
        hash.update(bytes, offset, length);
        return (int) hash.getValue();
    }

    private static void check(boolean matches) throws IOException {
        if (!matches) {
            throw new IOException("a checksum does not match");
        }
    }
}
