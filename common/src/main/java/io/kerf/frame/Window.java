package io.kerf.frame;

import io.kerf.KerfException;
import io.kerf.text.Utf8Stream;
import io.kerf.text.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The stretch of a stream that is in memory, padded as {@link Words} needs. An index means the same byte until the
 * next {@link #refill}, {@link #skip} or {@link #open}. A distance counts bytes from the stream's start.
 */
public final class Window {
    /** Small enough to stay in a core's cache from framing to decoding. */
    public static final int DEFAULT_CHUNK = 256 << 10;

    private static final int FIRST_CAPACITY = 16 << 10;

    public byte[] bytes;
    /** The first byte that has not been framed. */
    public int position;
    /** The end of the bytes that may be framed. */
    public int limit;
    /** Whether {@link #limit} is the end of the file. */
    public boolean ended;

    private final int chunk;
    private final int heldBack;
    private InputStream stream = InputStream.nullInputStream();
    private String name = "";
    private LongSupplier origin = () -> 0;
    private int filled;
    private long base;
    private int epoch;
    /** Set if the bytes are transcoded. */
    private @Nullable SourceOffsets source;

    /**
     * A window on no stream.
     *
     * @param chunk the bytes to read at a time
     * @param heldBack the bytes at the end of every stream that are not shown
     */
    public Window(int chunk, int heldBack) {
        this.chunk = chunk;
        this.heldBack = heldBack;
        bytes = new byte[Math.min(chunk, FIRST_CAPACITY) + 2 * Words.PADDING];
    }

    /** Starts on a stream. Its origin is its offset in the plain file, which may be dear to find and may end it. */
    public void open(String name, InputStream stream, LongSupplier origin) {
        this.name = name;
        this.stream = stream;
        this.origin = origin;
        position = limit = filled = Words.PADDING;
        base = -Words.PADDING;
        ended = false;
        source = null;
        epoch++;
    }

    /** Holds a copy of one line that comes from no stream, and whose place is not known. */
    public void hold(byte[] line, int length) {
        open("a line", stream, () -> 0);
        if (bytes.length < length + 2 * Words.PADDING) {
            bytes = new byte[2 * (length + Words.PADDING)];
        }
        System.arraycopy(line, 0, bytes, position, length);
        limit = filled = position + length;
        ended = true;
    }

    /** Shows the bytes from the position on as UTF-8. Distances then count that text, not the file. */
    public void transcode(Charset charset) {
        InputStream unread = new ByteArrayInputStream(Arrays.copyOfRange(bytes, position, filled));
        SourceOffsets offsets = new SourceOffsets(charset, offset(position));
        open(name, new Utf8Stream(new SequenceInputStream(unread, stream), charset), () -> 0);
        source = offsets;
    }

    boolean isTranscoded() {
        return source != null;
    }

    /** Forgets the bytes before the position, and reads more. */
    public void refill() throws IOException {
        refill(Integer.MAX_VALUE);
    }

    /** The same, where {@code enough} bytes after the position would settle the matter. */
    public void refill(int enough) throws IOException {
        int kept = source == null ? position : source.release(this);
        int dropped = kept - Words.PADDING;
        if (dropped > 0) {
            System.arraycopy(bytes, kept, bytes, Words.PADDING, filled - kept);
            position -= dropped;
            limit -= dropped;
            filled -= dropped;
            base += dropped;
            epoch++;
        }
        extend(enough);
    }

    /** Reads more, and keeps every index valid. What follows the position doubles, so that retries stay linear. */
    public void extend() throws IOException {
        extend(Integer.MAX_VALUE);
    }

    private void extend(int enough) throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("Reading " + name + " was cancelled.");
        }
        int unframed = limit - position;
        long wanted =
                (long) limit + heldBack + Math.max(chunk, Math.min(Math.min(unframed, enough - unframed), 1 << 28));
        while (!ended && filled < wanted) {
            if (filled == bytes.length - Words.PADDING) {
                long ample = Math.max(wanted + chunk / 8, bytes.length + (long) bytes.length / 4);
                bytes = Arrays.copyOf(bytes, Math.toIntExact(ample + Words.PADDING));
            }
            int count = stream.read(bytes, filled, (int) Math.min(wanted, bytes.length - Words.PADDING) - filled);
            ended = count < 0;
            filled += Math.max(count, 0);
        }
        limit = Math.max(limit, filled - heldBack);
    }

    /** Makes room for this many bytes and a read after them in one step, where doubling would leave as much garbage. */
    public void reserve(int count) {
        long capacity = (long) count + 2L * chunk + 2 * Words.PADDING;
        if (capacity > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.toIntExact(capacity));
        }
    }

    /** Reads until this many bytes follow the position, and returns whether the file has them. */
    public boolean require(int count) throws IOException {
        while (limit - position < count && !ended) {
            refill();
        }
        return limit - position >= count;
    }

    /** Moves the position on, at most to the end of the file. */
    public void skip(long count) throws IOException {
        long left = count;
        while (left > limit - position && !ended) {
            left -= limit - position;
            position = limit;
            refill();
        }
        position += (int) Math.min(left, limit - position);
    }

    public long distance(int index) {
        return base + index;
    }

    /** The index of the byte at a distance, or Integer.MAX_VALUE if that is far ahead. */
    public int index(long distance) {
        return distance - Integer.MAX_VALUE >= base ? Integer.MAX_VALUE : (int) Math.max(-1, distance - base);
    }

    /** The offset in the plain file. */
    public long offset(int index) {
        return source != null ? source.at(this, index) : origin.getAsLong() + distance(index);
    }

    public String name() {
        return name;
    }

    /** Changes whenever indexes change their meaning. */
    public int epoch() {
        return epoch;
    }

    /** A fault that fails the query in every mode. */
    public KerfException failure(int index, String reason) {
        return KerfException.reading(name + " at byte " + offset(index), reason);
    }

    /** The failure for a record that starts at this index and passes the limit. */
    public KerfException tooLong(int index, int maxRecordSize, String otherCause) {
        return failure(
                index,
                "the record is longer than " + maxRecordSize + " bytes. If it really is, raise maxRecordSize."
                        + otherCause);
    }
}
