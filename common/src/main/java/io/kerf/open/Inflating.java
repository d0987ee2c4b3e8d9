package io.kerf.open;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * One or more gzip members (RFC 1952), zlib streams (RFC 1950) or bare deflate streams. The JDK's readers end silently
 * at a later member that they cannot read.
 */
final class Inflating extends BulkStream {
    private static final int LARGEST_BUFFER = 64 << 10;
    private static final int HEADER_CRC = 2;
    private static final int EXTRA = 4;
    private static final int NAME = 8;
    private static final int COMMENT = 16;

    private final InputStream in;
    private final boolean gzip;
    private final Inflater inflater = new Inflater(true);
    private final Checksum checksum;
    private byte[] buffer = new byte[4 << 10];
    private int position;
    private int limit;
    private boolean started;
    private boolean inMember;
    private boolean bare;

    Inflating(InputStream in, boolean gzip) {
        this.in = in;
        this.gzip = gzip;
        checksum = gzip ? new CRC32() : new Adler32();
    }

    @Override
    protected int readSome(byte[] into, int offset, int length) throws IOException {
        while (inMember || beginMember()) {
            int count;
            try {
                count = inflater.inflate(into, offset, length);
            } catch (DataFormatException e) {
                throw new IOException(e.getMessage(), e);
            }
            checksum.update(into, offset, count);
            position = limit - inflater.getRemaining();
            if (inflater.finished()) {
                endMember();
            } else if (count == 0) {
                require();
                inflater.setInput(buffer, position, limit - position);
            }
            if (count > 0) {
                return count;
            }
        }
        return -1;
    }

    private boolean beginMember() throws IOException {
        if (started && !bare) {
            // Tapes and block devices pad a file with zeros, and gzip itself passes over them.
            while (fill() && buffer[position] == 0) {
                position++;
            }
        }
        if (started && !fill()) {
            return false;
        }
        if (gzip) {
            readGzipHeader();
        } else {
            require();
            int header = (buffer[position] & 0xFF) << 8 | (position + 1 < limit ? buffer[position + 1] & 0xFF : 0);
            boolean zlib = (header & 0x8F00) == 0x0800 && (header % 31 == 0 || position + 1 == limit);
            if (started && (bare || !zlib)) {
                throw new IOException("other bytes follow it");
            }
            bare = !zlib;
            number(bare ? 0 : 2);
        }
        started = true;
        inMember = true;
        checksum.reset();
        inflater.reset();
        inflater.setInput(buffer, position, limit - position);
        return true;
    }

    private void readGzipHeader() throws IOException {
        if (number(1) != 0x1F || number(2) != 0x088B) {
            throw new IOException(started ? "other bytes follow it" : "it does not start as gzip does");
        }
        int flags = number(1);
        skipBytes(6);
        skipBytes((flags & EXTRA) == 0 ? 0 : number(2));
        for (int texts = Integer.bitCount(flags & (NAME | COMMENT)); texts > 0; ) {
            texts -= number(1) == 0 ? 1 : 0;
        }
        skipBytes(flags & HEADER_CRC);
    }

    private void endMember() throws IOException {
        inMember = false;
        int sum = (int) checksum.getValue();
        boolean sound = gzip
                ? number(4) == sum && number(4) == (int) inflater.getBytesWritten()
                : bare || Integer.reverseBytes(number(4)) == sum;
        if (!sound) {
            throw new IOException("a checksum does not match");
        }
    }

    private void skipBytes(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            number(1);
        }
    }

    /** Little-endian. */
    private int number(int size) throws IOException {
        int value = 0;
        for (int i = 0; i < size; i++) {
            require();
            value |= (buffer[position++] & 0xFF) << (8 * i);
        }
        return value;
    }

    private void require() throws IOException {
        if (!fill()) {
            throw new EOFException();
        }
    }

    private boolean fill() throws IOException {
        if (position == limit) {
            // Only a file that fills the small buffer pays for the large one.
            buffer = limit == buffer.length && limit < LARGEST_BUFFER ? new byte[LARGEST_BUFFER] : buffer;
            position = 0;
            limit = in.readNBytes(buffer, 0, buffer.length);
        }
        return position < limit;
    }

    @Override
    public void close() {
        inflater.end();
    }
}
