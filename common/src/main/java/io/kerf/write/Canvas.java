package io.kerf.write;

import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import java.util.Arrays;

/** A fixed-width record in the making. It starts blank, at the end of a buffer, and fields are put on it. */
final class Canvas {
    /** How a layout's positions map to the canvas's bytes. */
    enum Measure {
        BYTES,
        /** Characters of UTF-8. Fields come in order, and each moves those after it by its extra bytes. */
        ELASTIC,
        /** Characters of UTF-32, for fields that overlap. */
        WIDE
    }

    final Encoding encoding;
    final Measure measure;
    final Recoder recoder;

    /** Bytes to a position. */
    final int scale;

    Scratch out = new Scratch();
    int start;

    /** The bytes of UTF-8 beyond one for each character, so far. */
    int extra;

    private final byte[] space;
    private byte[] blanks = {};

    Canvas(Encoding encoding, Measure measure) {
        this.encoding = encoding;
        this.measure = measure;
        recoder = new Recoder(encoding);
        scale = measure == Measure.WIDE ? Integer.BYTES : 1;
        space = encoding.encode(" ", "encoding");
    }

    @SuppressWarnings(
            "ReferenceEquality") // Storing a reference can cost a memory fence, and it is mostly the same one.
    void begin(Scratch buffer) {
        if (out != buffer) {
            out = buffer;
        }
        start = buffer.end;
        extra = 0;
    }

    /** The index in the buffer of a position. */
    int index(int position) {
        return start + position * scale + extra;
    }

    /** Adds blanks up to this index, and returns the buffer's array. */
    byte[] extendTo(int index) {
        int count = index - out.end;
        if (count > 0) {
            if (count > blanks.length) {
                blanks = new byte[Math.max(count, 2 * blanks.length)];
                blank(blanks, 0, blanks.length);
            }
            out.append(blanks, 0, count);
        }
        return out.bytes;
    }

    void blank(byte[] bytes, int from, int to) {
        if (space.length == 1) {
            Arrays.fill(bytes, from, to, space[0]);
            return;
        }
        for (int i = from; i < to; i++) {
            bytes[i] = space[(i - from) % space.length];
        }
    }

    /** The index after the last character that is not blank, or {@code from}. */
    int dropBlanks(byte[] bytes, int from, int to) {
        int end = to;
        while (end > from && encoding.isBlank(bytes, end - encoding.unit())) {
            end -= encoding.unit();
        }
        return end;
    }
}
