package io.kerf.frame.document;

/** White space, which is the same four characters in XML and in JSON. */
public final class Space {
    private static final long MEMBERS = 1L << ' ' | 1L << '\t' | 1L << '\r' | 1L << '\n';

    private Space() {}

    /** The index of the first byte that is not white space, or {@code limit}. */
    public static int skip(byte[] bytes, int start, int limit) {
        int i = start;
        while (is(bytes[i]) && i < limit) {
            i++;
        }
        return i;
    }

    private static boolean is(byte b) {
        return (b & 0xFF) <= ' ' && (MEMBERS >>> b & 1) != 0;
    }
}
