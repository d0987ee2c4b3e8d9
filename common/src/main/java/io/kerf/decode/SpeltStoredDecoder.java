package io.kerf.decode;

import static io.kerf.options.Vocabulary.DATE_FORMAT;
import static io.kerf.options.Vocabulary.DECIMAL_SEPARATOR;
import static io.kerf.options.Vocabulary.GROUPING_SEPARATOR;
import static io.kerf.options.Vocabulary.IMPLIED_DECIMALS;
import static io.kerf.options.Vocabulary.NULL_VALUE;
import static io.kerf.options.Vocabulary.TIMESTAMP_FORMAT;
import static java.nio.charset.StandardCharsets.US_ASCII;

import io.kerf.cut.Fields;
import io.kerf.layout.Storage;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.vector.Vector;
import java.time.ZoneId;

/** Stored numbers that a schema declares as another type, such as a packed date: spelt out, and then read as text. */
final class SpeltStoredDecoder extends StoredDecoder {
    private final Decoder ofText;
    private final Scratch text = new Scratch();
    private final Fields spelt = new Fields();

    /** Zeros lead up to this length. A packed date often has room for one digit more than its pattern. */
    private final int width;

    SpeltStoredDecoder(Storage storage, Type type, Options options, ZoneId sessionZone) {
        super(storage, options);
        Options plain = options.with(NULL_VALUE, "")
                .with(GROUPING_SEPARATOR, "")
                .with(DECIMAL_SEPARATOR, ".")
                .with(IMPLIED_DECIMALS, "false");
        ofText = Decoder.ofText(type, plain, sessionZone);
        if (type == Simple.DATE || type instanceof Type.Timestamp) {
            width = options.find(type == Simple.DATE ? DATE_FORMAT : TIMESTAMP_FORMAT)
                    .map(String::length)
                    .orElse(0);
        } else {
            width = type instanceof Type.Text && storage.scale() == 0 ? storage.digits() : 0;
        }
    }

    @Override
    public void decode(Fields fields, Vector out, Rejects rejects) {
        text.clear();
        spelt.reset(text.bytes, fields.count, Encoding.UTF8);
        for (int row = 0; row < fields.count; row++) {
            if (read(fields, row, out, rejects)) {
                spelt.starts[row] = text.end;
                spell();
                spelt.ends[row] = text.end;
            } else {
                spelt.setAbsent(row);
            }
        }
        spelt.bytes = text.bytes;
        ofText.decode(spelt, out, rejects);
    }

    private void spell() {
        if (storage.scale() != 0 || !number.fitsLong() || number.unscaled() < 0) {
            byte[] digits = number.value().toPlainString().getBytes(US_ASCII);
            text.append(digits, 0, digits.length);
            return;
        }
        long rest = number.unscaled();
        int length = Math.max(1, width);
        while (length <= Digits.MOST && rest >= Digits.powerOfTen(length)) {
            length++;
        }
        byte[] bytes = text.reserve(length);
        for (int i = length - 1; i >= 0; i--, rest /= 10) {
            bytes[text.end + i] = (byte) ('0' + rest % 10);
        }
        text.end += length;
    }
}
