package io.kerf.write;

/** Some of an engine's bytes, which Kerf neither changes nor keeps. The array needs no padding. */
public final class ByteRange {
    byte[] bytes = {};
    int start;
    int length;

    @SuppressWarnings(
            "ReferenceEquality") // Storing a reference can cost a memory fence, and it is mostly the same one.
    public void set(byte[] bytes, int start, int length) {
        if (this.bytes != bytes) {
            this.bytes = bytes;
        }
        this.start = start;
        this.length = length;
    }

    public void set(byte[] bytes) {
        set(bytes, 0, bytes.length);
    }
}
