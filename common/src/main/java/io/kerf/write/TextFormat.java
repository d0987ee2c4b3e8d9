package io.kerf.write;

import io.kerf.schema.Type;
import io.kerf.text.Scratch;
import io.kerf.text.Utf8;

/** Strings and binary values, as they are. */
final class TextFormat implements ValueFormat {
    private final Type type;
    private final int maxLength;
    private final ByteRange value = new ByteRange();

    TextFormat(Type type) {
        this.type = type;
        maxLength = type instanceof Type.Text text ? text.maxLength() : Type.Text.UNBOUNDED;
    }

    @Override
    public void append(Row row, int index, Scratch out) {
        row.getBytes(index, type, value);
        int end = value.start + value.length;
        if (value.length > maxLength && characters(value.bytes, value.start, end) > maxLength) {
            throw new Unwritable("is too long for " + type + ". Widen the column.");
        }
        out.append(value.bytes, value.start, end);
    }

    /** Spark lets any bytes into a string. Callers ask only about text that they have seen is not plain ASCII. */
    static void checkUtf8(byte[] bytes, int start, int end) {
        if (!Utf8.isValid(bytes, start, end)) {
            throw new Unwritable("is not valid UTF-8. Mend it, or write it as BINARY to a field of bytes.");
        }
    }

    static int characters(byte[] utf8, int start, int end) {
        int count = 0;
        for (int i = start; i < end; i++) {
            count += (utf8[i] & 0xC0) == 0x80 ? 0 : 1;
        }
        return count;
    }
}
