package io.kerf.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;

/**
 * A stream of text as UTF-8. What does not decode becomes a byte that is not UTF-8 either, so that it spoils one field
 * and not the file.
 */
public final class Utf8Stream extends InputStream {
    private static final byte INVALID = (byte) 0xFF;

    private final Reader reader;
    private final byte[] pending = new byte[4];
    private int next;
    private int end;

    public Utf8Stream(InputStream in, Charset charset) {
        reader = new BufferedReader(new InputStreamReader(
                in,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(CharTable.NONE))));
    }

    @Override
    public int read() throws IOException {
        if (next == end) {
            int c = reader.read();
            if (c < 0) {
                return -1;
            }
            next = 0;
            if (c == CharTable.NONE) {
                pending[0] = INVALID;
                end = 1;
            } else {
                boolean pair = Character.isHighSurrogate((char) c);
                end = Utf8.put(pair ? Character.toCodePoint((char) c, (char) reader.read()) : c, pending, 0);
            }
        }
        return pending[next++] & 0xFF;
    }

    /** InputStream's own loop would swallow a failure that follows the first byte. */
    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        for (int i = 0; i < length; i++) {
            int b = read();
            if (b < 0) {
                return i == 0 ? -1 : i;
            }
            bytes[offset + i] = (byte) b;
        }
        return length;
    }
}
