package io.kerf.open;

/** Uncompressed bytes, from a cut in a file. Reads may be short. */
public abstract class PlainStream extends BulkStream {
    /**
     * The number of plain bytes from this stream's start to where a stream from a later cut would start. It may be
     * Long.MAX_VALUE until a byte past that place, or the end of the file, has been read.
     */
    public abstract long distanceTo(long cut);
}
