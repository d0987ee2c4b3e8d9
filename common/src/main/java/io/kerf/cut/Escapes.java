package io.kerf.cut;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.frame.Dialect;
import io.kerf.frame.Token;
import io.kerf.text.Scratch;
import io.kerf.text.Words;

/** Takes escapes and doubled quotes out of a field that is already UTF-8. */
public final class Escapes {
    private final Token quote;
    private final Token escape;

    Escapes(Dialect dialect) {
        quote = Token.of(dialect.quote().getBytes(UTF_8));
        escape = Token.of(dialect.escape().getBytes(UTF_8));
    }

    /** False only if no field would change. */
    public boolean occurIn(Fields fields) {
        for (int row = 0; row < fields.count; row++) {
            if (mayHold(escape, fields, row) || (fields.has(row, Fields.QUOTED) && mayHold(quote, fields, row))) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayHold(Token token, Fields fields, int row) {
        int end = fields.ends[row];
        return token.length > 0 && Words.indexOf(token.byteAt(0), fields.bytes, fields.starts[row], end) < end;
    }

    public void append(byte[] bytes, int start, int end, boolean quoted, Scratch out) {
        byte[] target = out.reserve(end - start);
        int at = out.end;
        int i = start;
        while (i < end) {
            if (escape.isAt(bytes, i, end - 1)) {
                i += escape.length;
            } else if (quoted && quote.isAt(bytes, i, end - 1)) {
                i += quote.length;
            }
            target[at++] = bytes[i++];
        }
        out.end = at;
    }
}
