package io.kerf.decode;

import static io.kerf.options.Vocabulary.DATE_FORMAT;
import static io.kerf.options.Vocabulary.DECIMAL_SEPARATOR;
import static io.kerf.options.Vocabulary.ESCAPE;
import static io.kerf.options.Vocabulary.GROUPING_SEPARATOR;
import static io.kerf.options.Vocabulary.INFER_SCHEMA;
import static io.kerf.options.Vocabulary.NULL_VALUE;
import static io.kerf.options.Vocabulary.QUOTE;
import static io.kerf.options.Vocabulary.SIGN;
import static io.kerf.options.Vocabulary.TIMESTAMP_FORMAT;
import static io.kerf.options.Vocabulary.TRIM;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.KerfException;
import io.kerf.cut.Escapes;
import io.kerf.cut.Fields;
import io.kerf.frame.Token;
import io.kerf.options.Choices.Sign;
import io.kerf.options.Choices.Trim;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Transcoder;
import io.kerf.text.Utf8;
import io.kerf.text.Words;
import io.kerf.vector.Vector;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What all types share before a value is parsed: transcoding, trimming, {@code nullValue} and escapes. Each is a pass
 * over the column that most batches skip, so the parsing loops see only UTF-8, with NULLs already empty.
 */
abstract class TextDecoder implements Decoder {
    private static final Pattern LIKELY_NULL = Pattern.compile("(?i)null|n/?a|#n/a|none|nil|nan|\\\\N|[-.?]+");

    private static final Pattern WORDS = Pattern.compile("\\p{L}[\\p{L} _.:]*");

    final Type type;

    private final boolean isString;
    private final Trim trim;
    private final Token nullValue;
    private final boolean overpunch;
    private final boolean inferred;
    private final boolean flat;
    /** Whether no option lets any other byte be part of a value, so that a field can be parsed as it is stored. */
    private final boolean onlyAsciiParses;

    private final Scratch transcoded = new Scratch();
    private final Scratch unescaped = new Scratch();
    private Transcoder transcoder = new Transcoder(Encoding.UTF8);

    TextDecoder(Type type, Options options) {
        this.type = type;
        isString = type instanceof Type.Text;
        Trim ofStrings = options.find(TRIM).orElse(options.format() == Format.FIXEDWIDTH ? Trim.BOTH : Trim.NONE);
        trim = isString ? ofStrings : type == Simple.BINARY ? Trim.NONE : Trim.BOTH;
        nullValue = Token.of(options.get(NULL_VALUE).getBytes(UTF_8));
        overpunch = options.get(SIGN) == Sign.OVERPUNCH;
        flat = options.format() != Format.MULTILINE;
        inferred = options.get(INFER_SCHEMA);
        onlyAsciiParses = !isString
                && Stream.of(
                                NULL_VALUE,
                                DECIMAL_SEPARATOR,
                                GROUPING_SEPARATOR,
                                DATE_FORMAT,
                                TIMESTAMP_FORMAT,
                                QUOTE,
                                ESCAPE)
                        .allMatch(option ->
                                options.find(option).orElse("").chars().allMatch(c -> c < 0x80));
    }

    /** Parses every field. One that is empty, or in a type other than string blank, is NULL. */
    abstract void parse(Fields fields, Vector out, Rejects rejects);

    /** Sentences, each after a space, on why the type refuses this text and what would mend it. */
    abstract String remedy(String value);

    /** Parses the fields as they are stored, if all of them are plainly right; else changes nothing but values. */
    boolean parseEbcdic(Fields fields, Vector out) {
        return false;
    }

    boolean isNumber() {
        return false;
    }

    @Override
    public final void decode(Fields fields, Vector out, Rejects rejects) {
        if (fields.encoding.isEbcdic() && nullValue.length == 0 && fields.escapes == null && parseEbcdic(fields, out)) {
            return;
        }
        boolean trims = trim != Trim.NONE && (isString || nullValue.length > 0);
        // Where blanks can be told in the file's own bytes, they need not be checked or transcoded.
        boolean trimsFirst = trims && isString && fields.encoding.isAsciiCompatible();
        if (trimsFirst) {
            trim(fields);
        }
        if (type != Simple.BINARY) {
            toUtf8(fields, rejects);
        }
        if ((fields.anyFlags & Fields.CUT_SHORT) != 0 && isNumber()) {
            rejectCutShort(fields, rejects);
        }
        if (trims && !trimsFirst) {
            trim(fields);
        }
        if (nullValue.length > 0) {
            findNulls(fields);
        }
        if (fields.escapes != null) {
            unescape(fields, fields.escapes);
        }
        parse(fields, out, rejects);
    }

    /** For a field that did not parse: NULL if it is blank, else malformed. */
    final void refuse(Fields fields, int row, Vector out, Rejects rejects) {
        int end = fields.ends[row];
        if (Words.skipBlanks(fields.bytes, fields.starts[row], end) == end) {
            out.setNull(row);
            return;
        }
        rejects.reject(row, () -> {
            String value = fields.show(row).replaceAll("^[ \\x00]+|(?<![ \\x00])[ \\x00]+$", "");
            String remedy = LIKELY_NULL.matcher(value).matches()
                    ? " If it means NULL, set nullValue=" + KerfException.quote(value) + "."
                    : remedy(value);
            if (remedy.isEmpty()) {
                remedy =
                        " To keep such values, declare the column as STRING; to read them as NULL, set mode=PERMISSIVE.";
            }
            if (flat
                    && WORDS.matcher(value).matches()
                    && !LIKELY_NULL.matcher(value).matches()) {
                remedy += " If this is a title, a header or a footer, set skipRows, header or skipFooter.";
            }
            if (inferred) {
                remedy += " With inferSchema, types come from a sample: declare a schema to choose them.";
            }
            String article = type.toString().startsWith("I") ? "an " : "a ";
            return KerfException.quote(value) + " is not " + article + type + "." + remedy;
        });
    }

    private void toUtf8(Fields fields, Rejects rejects) {
        Encoding encoding = fields.encoding;
        if (encoding.isAsciiCompatible() && (fields.knownUtf8 || (encoding.isUtf8() && !isString))) {
            fields.encoding = Encoding.UTF8;
            return;
        } else if (encoding.isAsciiCompatible() && onlyAsciiParses) {
            return;
        }
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        int count = fields.count;
        int plain = 0;
        while (encoding.isAsciiCompatible() && plain < count && Words.isAscii(bytes, starts[plain], ends[plain])) {
            plain++;
        }
        if (encoding.isUtf8() || plain == count) {
            for (int row = plain; row < count; row++) {
                if (!Utf8.isValid(bytes, starts[row], ends[row])) {
                    rejectBytes(fields, row, rejects);
                }
            }
        } else {
            transcode(fields, rejects);
        }
        fields.encoding = Encoding.UTF8;
    }

    private void transcode(Fields fields, Rejects rejects) {
        // The overpunched zeros are the same two bytes in all of EBCDIC, but braces only in some code pages.
        boolean zoned = overpunch && isNumber() && fields.encoding.isEbcdic();
        Encoding encoding = zoned ? Encoding.of(Charset.forName("IBM037")) : fields.encoding;
        if (!transcoder.encoding().equals(encoding)) {
            transcoder = new Transcoder(encoding);
        }
        transcoded.clear();
        for (int row = transcodePlain(fields, 0); row < fields.count; row = transcodePlain(fields, row + 1)) {
            int start = transcoded.end;
            if (!transcoder.append(fields.bytes, fields.starts[row], fields.ends[row], transcoded)) {
                rejectBytes(fields, row, rejects);
            }
            fields.starts[row] = start;
            fields.ends[row] = transcoded.end;
        }
        fields.bytes = transcoded.bytes;
    }

    private int transcodePlain(Fields fields, int from) {
        return transcoder.appendPlain(fields.bytes, fields.starts, fields.ends, from, fields.count, transcoded);
    }

    private static void rejectBytes(Fields fields, int row, Rejects rejects) {
        rejects.reject(row, () -> {
            int start = fields.starts[row];
            int end = Math.min(fields.ends[row], start + 24);
            return KerfException.quote(fields.show(row)) + " (bytes "
                    + HexFormat.ofDelimiter(" ").withUpperCase().formatHex(fields.bytes, start, end)
                    + (end < fields.ends[row] ? " ..." : "") + ") is not text in " + fields.encoding
                    + ". Set encoding to the file's own, such as windows-1252, or check that the field does not end"
                    + " inside a character.";
        });
        fields.setAbsent(row);
    }

    private void rejectCutShort(Fields fields, Rejects rejects) {
        for (int row = 0; row < fields.count; row++) {
            int index = row;
            if (fields.has(row, Fields.CUT_SHORT)
                    && Words.skipBlanks(fields.bytes, fields.starts[row], fields.ends[row]) < fields.ends[row]) {
                rejects.reject(
                        row,
                        () -> KerfException.quote(fields.show(index)) + " is a number that the record's end"
                                + " cuts short. Check the widths. If the last field may be shorter, use positions and leave"
                                + " its end open, as in 21-.");
                fields.setAbsent(row);
            }
        }
    }

    /** Quoted strings keep their blanks, so it trims each run of fields between them. */
    private void trim(Fields fields) {
        boolean sparesQuoted = isString && (fields.anyFlags & Fields.QUOTED) != 0;
        for (int from = 0, to; from < fields.count; from = to + 1) {
            to = sparesQuoted ? from : fields.count;
            while (to < fields.count && !fields.has(to, Fields.QUOTED)) {
                to++;
            }
            if (trim != Trim.LEFT) {
                Padding.stripRight(fields, from, to);
            }
            if (trim != Trim.RIGHT) {
                Padding.stripLeft(fields, from, to);
            }
        }
    }

    private void findNulls(Fields fields) {
        boolean sparesQuoted = isString || type == Simple.BINARY;
        for (int row = 0; row < fields.count; row++) {
            if (fields.ends[row] - fields.starts[row] == nullValue.length
                    && nullValue.isAt(fields.bytes, fields.starts[row], fields.ends[row])
                    && !(sparesQuoted && fields.has(row, Fields.QUOTED))) {
                fields.setAbsent(row);
            }
        }
    }

    private void unescape(Fields fields, Escapes escapes) {
        if (!escapes.occurIn(fields)) {
            return;
        }
        unescaped.clear();
        for (int row = 0; row < fields.count; row++) {
            int start = unescaped.end;
            escapes.append(
                    fields.bytes, fields.starts[row], fields.ends[row], fields.has(row, Fields.QUOTED), unescaped);
            fields.starts[row] = start;
            fields.ends[row] = unescaped.end;
        }
        fields.bytes = unescaped.bytes;
    }
}
