package io.kerf.frame;

import io.kerf.text.Encoding;
import java.io.IOException;

/** Reads the start of each file, which every one of its slices does, and picks the framer for the rest. */
public interface Framing {
    /** Takes a window at the start of a file, and leaves its position where the first record may begin. */
    Head readHead(Window window, Listener listener) throws IOException;

    /** Hears, in this order, what a file's start holds. The records are valid only during the call. */
    interface Listener {
        default void begin(String file, Encoding encoding) {}

        default void header(Records one) {}

        /** The first record that is not empty, which is also read again as data. */
        default void first(Records one) {}
    }

    /** The encoding of the bytes in the window, and the framer for the rest of them. */
    record Head(Encoding encoding, Framer framer) {}
}
