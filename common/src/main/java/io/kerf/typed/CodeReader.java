package io.kerf.typed;

import io.kerf.cobol.StoredNumber;
import io.kerf.cut.Fields;
import io.kerf.cut.FlatCutter.Value;
import io.kerf.cut.RecordTypes;
import io.kerf.cut.Rows;
import io.kerf.layout.Storage;
import io.kerf.layout.Storage.Kind;
import io.kerf.schema.Type;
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
    private final boolean numeric;
    private final Scratch key = new Scratch();
    private final byte[][] spellings = new byte[1 << SLOT_BITS][0];
    private final int[] meanings = new int[1 << SLOT_BITS];

    CodeReader(List<Value> parts, RecordTypes types) {
        this.parts = parts;
        this.types = types;
        fields = parts.stream().map(part -> new Fields()).toArray(Fields[]::new);
        numeric = parts.size() == 1 && !(parts.get(0).type() instanceof Type.Text);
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
                .filter(type -> numeric
                        ? plain(codes.get(type)).equals(plain(code))
                        : codes.get(type).equals(code))
                .findFirst()
                .orElse(RecordTypes.OTHER);
    }

    private String text(Storage storage, Fields part, int row) {
        if (storage.kind() != Kind.TEXT && part.flags[row] == 0 && (numeric || storage.kind() != Kind.ZONED)) {
            StoredNumber number = new StoredNumber(storage);
            if (number.read(part.bytes, part.starts[row], part.ends[row], part.encoding)
                    == StoredNumber.Outcome.VALUE) {
                return number.value().toPlainString();
            }
        }
        return part.show(row).trim();
    }

    private static String plain(String number) {
        return number.replaceFirst("^0+(?=[0-9])", "");
    }
}
