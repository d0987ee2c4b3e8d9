package io.kerf.typed;

import io.kerf.cut.Fields;
import io.kerf.cut.FlatCutter.Value;
import io.kerf.cut.RecordTypes;
import io.kerf.cut.Rows;
import io.kerf.layout.Storage;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Tells each record's type. A file has few codes, so it decodes each spelling once and knows it by its bytes after. */
final class CodeReader {
    private static final int SLOT_BITS = 10;

    private final List<Value> parts;
    private final RecordTypes types;
    private final Fields[] fields;
    private final Codes grammar;
    private final Scratch key = new Scratch();
    private final byte[][] spellings = new byte[1 << SLOT_BITS][0];
    private final int[] meanings = new int[1 << SLOT_BITS];

    CodeReader(List<Value> parts, RecordTypes types) {
        this.parts = parts;
        this.types = types;
        fields = parts.stream().map(part -> new Fields()).toArray(Fields[]::new);
        grammar = Codes.of(parts.stream().map(Value::type).toList());
    }

    /** For a file in another encoding. */
    void forget() {
        Arrays.fill(spellings, new byte[0]);
    }

    void classify(Rows rows) {
        for (int part = 0; part < fields.length; part++) {
            parts.get(part).source().cut(rows, fields[part]);
        }
        for (int row = 0; row < rows.count; row++) {
            long hash = 0;
            key.clear();
            for (Fields part : fields) {
                int length = part.ends[row] - part.starts[row];
                // Each part follows its length, so that no two spellings have one key.
                byte[] bytes = key.reserve(Integer.BYTES + (long) length);
                Words.put(bytes, key.end, length);
                key.end += Integer.BYTES;
                for (int i = 0; i < length; i += Long.BYTES) {
                    long word = Words.at(part.bytes, part.starts[row] + i) & Words.firstBytes(length - i);
                    Words.put(bytes, key.end + i, word);
                    hash = (hash + word) * 0x9E3779B97F4A7C15L;
                }
                key.end += length;
            }
            int slot = (int) (hash >>> (Long.SIZE - SLOT_BITS));
            if (!Arrays.equals(spellings[slot], 0, spellings[slot].length, key.bytes, Words.PADDING, key.end)) {
                spellings[slot] = Arrays.copyOfRange(key.bytes, Words.PADDING, key.end);
                meanings[slot] = typeOf(row);
            }
            types.of[rows.ids[row]] = meanings[slot];
        }
    }

    private int typeOf(int row) {
        StringBuilder joined = new StringBuilder();
        for (int part = 0; part < fields.length; part++) {
            joined.append(text(parts.get(part).source().storage(), fields[part], row));
        }
        String code = joined.toString();
        List<String> codes = types.codes();
        return IntStream.range(0, codes.size())
                .filter(type -> grammar.same(codes.get(type), code))
                .findFirst()
                .orElse(RecordTypes.OTHER);
    }

    private String text(Storage storage, Fields part, int row) {
        Storage whole = part.flags[row] == 0 ? storage : Storage.TEXT;
        return grammar.spell(whole, part.bytes, part.starts[row], part.ends[row], part.encoding);
    }
}
