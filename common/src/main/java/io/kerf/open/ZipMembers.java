package io.kerf.open;

import io.kerf.open.Archive.Member;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.jspecify.annotations.Nullable;

/** The files of a zip archive, by the directory at its end. That way a truncated one fails before it gives a row. */
final class ZipMembers implements Archive.Members {
    /** The library knows others, but needs further libraries for them. */
    private static final Set<Integer> METHODS = Set.of(
            ZipMethod.STORED.getCode(),
            ZipMethod.DEFLATED.getCode(),
            ZipMethod.ENHANCED_DEFLATED.getCode(),
            ZipMethod.BZIP2.getCode());

    private static final int END_SIGNATURE = 0x06054B50;
    private static final int END_RECORD = 22;
    private static final int MAX_SHORT = 0xFFFF;

    private final ZipFile zip;
    private final Iterator<ZipArchiveEntry> entries;

    ZipMembers(StoredFile stored) throws IOException {
        zip = ZipFile.builder()
                .setSeekableByteChannel(new Channel(stored))
                .setIgnoreLocalFileHeader(true)
                .get();
        List<ZipArchiveEntry> all = Collections.list(zip.getEntries());
        checkCount(stored, all.size());
        entries = all.iterator();
    }

    /** The library ends the directory at the first entry that it does not recognise. */
    private static void checkCount(StoredFile stored, int found) throws IOException {
        long from = Math.max(0, stored.file().length() - END_RECORD - MAX_SHORT);
        ByteBuffer tail =
                ByteBuffer.wrap(stored.streamFrom(from).readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
        int at = tail.limit() - END_RECORD;
        while (tail.getInt(at) != END_SIGNATURE) {
            at--;
        }
        int declared = tail.getShort(at + 10) & MAX_SHORT;
        // A larger count is either capped or wrapped, depending on the writer.
        if (declared != MAX_SHORT && declared != (found & MAX_SHORT)) {
            throw new IOException("its directory has " + found + " of " + declared + " entries");
        }
    }

    @Override
    public @Nullable Member next() {
        while (entries.hasNext()) {
            ZipArchiveEntry entry = entries.next();
            if (!entry.isDirectory() && !entry.isUnixSymlink()) {
                return new Member(entry.getName(), entry.getSize(), entry.getTime(), () -> open(entry));
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** The library checks neither the size nor the checksum. */
    private InputStream open(ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new Decoded.Unsupported("it is encrypted. Unpack the archive first.");
        }
        if (!METHODS.contains(entry.getMethod())) {
            throw new Decoded.Unsupported("it is packed by zip method " + entry.getMethod()
                    + ", not by deflate, deflate64 or bzip2. Unpack the archive first.");
        }
        InputStream in = zip.getInputStream(entry);
        return new BulkStream() {
            private final CRC32 crc = new CRC32();
            private long size;

            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                int count = in.read(into, offset, length);
                crc.update(into, offset, Math.max(0, count));
                size += Math.max(0, count);
                if ((count < 0 || size >= entry.getSize())
                        && (size != entry.getSize() || crc.getValue() != entry.getCrc())) {
                    throw new IOException("a checksum does not match");
                }
                return count;
            }

            @Override
            public void close() throws IOException {
                in.close();
            }
        };
    }

    /** Buffered, as the library reads headers a few bytes at a time, and seeks the directory's end backwards. */
    private static final class Channel implements SeekableByteChannel {
        private static final int PAGE = 64 << 10;

        private final StoredFile stored;
        private final byte[] page;
        private long pageStart = -1;
        private int pageLength;
        private long position;

        Channel(StoredFile stored) {
            this.stored = stored;
            page = new byte[(int) Math.min(PAGE, stored.file().length())];
        }

        @Override
        public int read(ByteBuffer into) throws IOException {
            if (position >= size()) {
                return -1;
            }
            long start = position - position % PAGE;
            if (start != pageStart) {
                pageLength = stored.streamFrom(start).readNBytes(page, 0, page.length);
                pageStart = start;
            }
            int offset = (int) (position - start);
            int count = Math.min(into.remaining(), pageLength - offset);
            into.put(page, offset, count);
            position += count;
            return count;
        }

        @Override
        public long position() {
            return position;
        }

        @Override
        public SeekableByteChannel position(long to) {
            position = to;
            return this;
        }

        @Override
        public long size() {
            return stored.file().length();
        }

        @Override
        public int write(ByteBuffer from) {
            throw new NonWritableChannelException();
        }

        @Override
        public SeekableByteChannel truncate(long size) {
            throw new NonWritableChannelException();
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }
}
