package io.kerf.frame;

import io.kerf.text.Encoding;
import io.kerf.text.Words;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The mark with which a file names its own encoding. It wins over the option, so that a folder may mix the two. */
public final class ByteOrderMark {
    /** UTF-32LE comes first, as its mark starts with that of UTF-16LE. */
    private static final List<ByteOrderMark> MARKS = Stream.of("UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE")
            .map(ByteOrderMark::new)
            .toList();

    private final Charset charset;
    private final Token token;

    private ByteOrderMark(String name) {
        charset = Charset.forName(name);
        token = Token.of("\uFEFF".getBytes(charset));
    }

    /** Passes a mark and returns its encoding, or returns {@code otherwise}. */
    public static Encoding read(Window window, Encoding otherwise) throws IOException {
        window.require(4);
        for (ByteOrderMark mark : MARKS) {
            if (mark.token.isAt(window.bytes, window.position, window.limit)) {
                window.position += mark.token.length;
                return Encoding.of(mark.charset);
            }
        }
        return otherwise;
    }

    /** The encoding that a mark at this index names. */
    public static Optional<Charset> at(byte[] bytes, int index, int limit) {
        return MARKS.stream()
                .filter(mark -> mark.token.isAt(bytes, index, limit))
                .findFirst()
                .map(mark -> mark.charset);
    }

    /** Refuses UTF-16 that has lost its mark. As NULs are blanks, much of it would pass for UTF-8 and be wrong. */
    public static void refuseUnmarkedUtf16(Window window) throws IOException {
        if (!window.require(Long.BYTES)) {
            return;
        }
        long word = Words.at(window.bytes, window.position);
        long zeros = ~(((word & Words.LOW_BITS) + Words.LOW_BITS) | word) & Words.HIGH_BITS;
        if (zeros == 0x8000800080008000L || zeros == 0x0080008000800080L) {
            throw window.failure(
                    window.position,
                    "every other byte is zero, as in UTF-16 with no byte-order mark. Set encoding to "
                            + (zeros < 0 ? "UTF-16LE" : "UTF-16BE") + ", or to UTF-8 if it is that.");
        }
    }
}
