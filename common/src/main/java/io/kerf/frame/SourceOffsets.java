package io.kerf.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.text.Words;
import java.nio.charset.Charset;

/** Where transcoded text stood in its file, found by encoding it again. In a stateful charset that is only close. */
final class SourceOffsets {
    private final Charset charset;
    private long distance;
    private long offset;

    SourceOffsets(Charset charset, long first) {
        this.charset = charset.canEncode() ? charset : UTF_8;
        offset = first;
    }

    /** Counts the text before the position, and returns the first index to keep, so that no character is parted. */
    int release(Window window) {
        int kept = window.position;
        boolean inCharacter = true;
        while (inCharacter && kept > Words.PADDING && window.bytes[kept - 1] < 0) {
            inCharacter = (window.bytes[--kept] & 0xC0) == 0x80;
        }
        at(window, kept);
        return kept;
    }

    /** It counts from the place asked for last, which the window must still hold. */
    long at(Window window, int index) {
        int from = Math.min(index, window.index(distance));
        int to = Math.max(index, window.index(distance));
        int length = new String(window.bytes, from, to - from, UTF_8).getBytes(charset).length;
        offset += from == index ? -length : length;
        distance = window.distance(index);
        return offset;
    }
}
