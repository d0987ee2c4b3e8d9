package io.kerf.open;

import io.kerf.KerfException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.function.LongUnaryOperator;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A decoder's output. Whatever the decoder throws becomes an error that names the file. */
final class Decoded extends PlainStream {
    private final String name;
    private final String format;
    private final IOSupplier<InputStream> opener;
    private final LongUnaryOperator distances;
    private @Nullable InputStream decoder;
    private long count;
    private boolean ended;

    /** @param distances as {@link #distanceTo}, but it may stay Long.MAX_VALUE at the end */
    Decoded(String name, String format, IOSupplier<InputStream> opener, LongUnaryOperator distances) {
        this.name = name;
        this.format = format;
        this.opener = opener;
        this.distances = distances;
    }

    /** Sound data that Kerf does not read. The message says why, and what to do. */
    static final class Unsupported extends IOException {
        private static final long serialVersionUID = 1L;

        Unsupported(String reason) {
            super(reason);
        }
    }

    /** A stream that cannot be cut. */
    static Decoded of(String name, String format, IOSupplier<InputStream> opener) {
        return new Decoded(name, format, opener, cut -> cut == 0 ? 0 : Long.MAX_VALUE);
    }

    static Decoded of(String name, Compression compression, InputStream compressed) {
        return of(name, compression.toString(), () -> compression.decompress(compressed));
    }

    /** Libraries report corruption with unchecked exceptions too. */
    static <T extends @Nullable Object> T guard(String name, String format, IOSupplier<T> work)
            throws InterruptedIOException {
        try {
            return work.get();
        } catch (KerfException | InterruptedIOException e) {
            throw e;
        } catch (Unsupported e) {
            throw KerfException.reading(name, String.valueOf(e.getMessage()), e);
        } catch (EOFException e) {
            throw KerfException.reading(
                    name, "its " + format + " data ends too soon, so the file is truncated. Copy it again.", e);
        } catch (IOException | RuntimeException e) {
            String detail = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
            throw KerfException.reading(
                    name,
                    "its " + format + " data is corrupt or truncated" + detail + ". Copy it again, or rename it if it"
                            + " is not " + format + ".",
                    e);
        }
    }

    @Override
    protected int readSome(byte[] into, int offset, int length) throws IOException {
        int read = 0;
        while (read == 0 && !ended) {
            read = guard(name, format, () -> {
                decoder = decoder == null ? opener.get() : decoder;
                return decoder.read(into, offset, length);
            });
            ended = read < 0;
        }
        count += Math.max(0, read);
        return ended ? -1 : read;
    }

    @Override
    public long distanceTo(long cut) {
        long distance = distances.applyAsLong(cut);
        return ended ? Math.min(distance, count) : distance;
    }

    /** Frees the decoder's native memory. */
    @Override
    public void close() throws IOException {
        InputStream open = decoder;
        decoder = null;
        ended = true;
        if (open != null) {
            open.close();
        }
    }
}
