package io.kerf.open;

import java.io.IOException;

/** One open file, or one entry of an archive. A corrupt or truncated stream fails with a KerfException that names it. */
public interface Input {
    /** The path, followed for an entry by {@code !/} and its name. */
    String name();

    long modificationTime();

    /** The number of plain bytes, or -1 if only reading them tells. */
    long length();

    /** Where reading can begin. */
    Access access();

    /**
     * The plain bytes from a cut to the end of the file. Streams returned earlier are dead, and none needs closing. A
     * STREAM input takes only 0, and only once.
     *
     * @param cut an offset in the file as stored
     */
    PlainStream from(long cut) throws IOException;

    enum Access {
        /** At any byte. */
        BYTES,
        /** At the first compressed block that begins at or after a cut, whose plain offset is not known. */
        BLOCKS,
        /** Only at the start. */
        STREAM
    }
}
