package io.kerf.typed;

import io.kerf.cobol.StoredNumber;
import io.kerf.layout.Storage;
import io.kerf.layout.Storage.Kind;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
import java.util.List;

/**
 * How the fields that tell a record's type spell its code, for readers and writers alike.
 *
 * @param numeric whether the code is one number, whose leading zeros do not count
 */
public record Codes(boolean numeric) {
    public static Codes of(List<Type> fields) {
        return new Codes(fields.size() == 1 && !(fields.get(0) instanceof Type.Text));
    }

    /** One whole field's part of a code. */
    public String spell(Storage storage, byte[] bytes, int start, int end, Encoding encoding) {
        if (storage.kind() != Kind.TEXT && (numeric || storage.kind() != Kind.ZONED)) {
            StoredNumber number = new StoredNumber(storage);
            if (number.read(bytes, start, end, encoding) == StoredNumber.Outcome.VALUE) {
                return number.value().toPlainString();
            }
        }
        return encoding.show(bytes, start, end).trim();
    }

    public boolean same(String first, String second) {
        return first.equals(second) || (numeric && plain(first).equals(plain(second)));
    }

    private static String plain(String number) {
        int zeros = 0;
        while (zeros + 1 < number.length()
                && number.charAt(zeros) == '0'
                && Character.isDigit(number.charAt(zeros + 1))) {
            zeros++;
        }
        return number.substring(zeros);
    }
}
