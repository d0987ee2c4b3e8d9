package io.kerf.decode;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Words;
import io.kerf.vector.Vector;
import java.util.Arrays;
import java.util.stream.Stream;

/** The words that SQL casts to a boolean, in any letter case. */
final class BooleanDecoder extends TextDecoder {
    /** False at even places, true at odd ones. */
    private static final long[] WORDS = Stream.of("false", "true", "0", "1", "n", "y", "f", "t", "no", "yes")
            .mapToLong(word -> Words.at(Arrays.copyOf(word.getBytes(US_ASCII), Long.BYTES), 0))
            .toArray();

    BooleanDecoder(Options options) {
        super(Type.Simple.BOOLEAN, options);
    }

    @Override
    void parse(Fields fields, Vector vector, Rejects rejects) {
        Vector.Longs out = (Vector.Longs) vector;
        for (int row = 0; row < fields.count; row++) {
            int start = Words.skipBlanks(fields.bytes, fields.starts[row], fields.ends[row]);
            int length = Words.dropBlanks(fields.bytes, start, fields.ends[row]) - start;
            long word = Words.at(fields.bytes, start) & Words.firstBytes(length);
            long lowerCase = word | (word & 0x40 * Words.ONES) >>> 1;
            int index = length < Long.BYTES ? 0 : WORDS.length;
            while (index < WORDS.length && WORDS[index] != lowerCase) {
                index++;
            }
            out.values[row] = index & 1;
            if (index == WORDS.length) {
                refuse(fields, row, out, rejects);
            }
        }
    }

    @Override
    String remedy(String value) {
        return " The spellings are true, t, yes, y and 1, and their opposites. Declare any other as STRING.";
    }
}
