package io.kerf.cut.document;

import io.kerf.KerfException;
import io.kerf.cut.Faults;
import io.kerf.cut.Rows;
import io.kerf.frame.Records;
import io.kerf.frame.document.DocumentFraming;
import io.kerf.frame.document.JsonLexer;
import io.kerf.schema.Schema;
import io.kerf.text.Chars;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Utf8;
import io.kerf.text.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.base.ParserBase;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * Columns by key. A batch is copied into one run of top-level values for one parser, and every value stays a slice of
 * that copy, but for a string with escapes, which is appended to it.
 */
final class JsonCutter extends DocumentCutter {
    /** The framer has bounded sizes and depth already. NaN and Infinity are what Python writes, and Spark reads. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DocumentFraming.MAX_DEPTH)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .build();

    private static final byte OTHER_CASE = 1;
    private static final byte SAME_CASE = 2;

    private final Scratch text = new Scratch();
    private final Value top;
    /** Takes the records that are not objects, if the table has just one column. */
    private final @Nullable Value only;

    JsonCutter(Schema data, Records records, Faults faults) {
        super(data, records, new Node.Context(faults, JsonCutter::misfit), isWholeRecords(data));
        root.all().forEach(node -> node.text = text);
        Arrays.fill(text.bytes, (byte) ' ');
        top = new Value(root);
        only = data.size() == 1 ? new Value(root.fields.get(0)) : null;
    }

    @Override
    public void inspect(Rows rows) {
        root.reset(records.count);
        for (int record = 0; record < records.count; record++) {
            copy(record, text);
            text.reserve(1)[text.end++] = '\n';
        }
        int record = 0;
        try (ParserBase parser =
                (ParserBase) FACTORY.createParser(ObjectReadContext.empty(), decodable(), 0, text.end)) {
            for (; record < records.count; record++) {
                readRecord(parser, record);
            }
        } catch (JacksonException e) {
            throw records.window.failure(
                    records.starts[record],
                    "the record that starts here is not JSON, so the document is corrupt. "
                            + e.getOriginalMessage()
                                    .replaceAll(" \\((?:for \\w+ starting|start marker) at .*|: enable `.*", "")
                            + ".");
        }
    }

    /** The text, or a copy with a stand-in for each byte that is not UTF-8, which would stop the parser. */
    private byte[] decodable() {
        if (records.isAscii() || Utf8.isValid(text.bytes, Words.PADDING, text.end)) {
            return text.bytes;
        }
        byte[] bytes = Arrays.copyOf(text.bytes, text.end + Words.PADDING);
        for (int i = Words.PADDING, length; i < text.end; i += length) {
            length = Utf8.length(bytes, i, text.end);
            bytes[i] = length == 1 && bytes[i] < 0 ? (byte) '?' : bytes[i];
        }
        return bytes;
    }

    private void readRecord(ParserBase parser, int record) {
        JsonToken token = parser.nextToken();
        if (token == JsonToken.START_OBJECT) {
            top.readObject(parser, record);
        } else if (readsWholeRecords() || token == JsonToken.VALUE_NULL) {
            skip(parser);
        } else if (only != null && (token == JsonToken.START_ARRAY) == (only.element != null)) {
            only.read(parser, token, record);
        } else {
            skip(parser);
            String remedy =
                    token == JsonToken.START_ARRAY ? " If its elements are the records, add [*] to jsonPath." : "";
            faults.report(
                    record,
                    () -> KerfException.quote(records.show(record)) + " is not an object, so it has no keys to fill the"
                            + " columns." + remedy);
        }
    }

    /** A string is checked only when it is passed or read, and a fault in it must fall to this record. */
    private static void skip(ParserBase parser) {
        parser.skipChildren().finishToken();
    }

    private static String misfit(Node node, int slot) {
        String value = Encoding.UTF8.show(node.text.bytes, node.starts[slot], node.ends[slot]);
        return KerfException.quote(value) + " is not " + (node.element == null ? "an object" : "an array") + ", as "
                + node.type + " needs. To read JSON of any shape, declare it as STRING.";
    }

    /** @param value null if no field has the key */
    private record Key(@Nullable Value value, byte rank) {}

    /** Fills one node. */
    private final class Value {
        private final Node node;
        private final @Nullable Value element;
        private final Names<Key> keys = new Names<>(this::resolve);

        Value(Node node) {
            this.node = node;
            element = node.element == null ? null : new Value(node.element);
        }

        private Key resolve(String key) {
            Node field = node.field(key);
            return field == null || !field.wanted
                    ? new Key(null, OTHER_CASE)
                    : new Key(new Value(field), field.name.equals(key) ? SAME_CASE : OTHER_CASE);
        }

        void read(ParserBase parser, JsonToken token, int slot) {
            if (token == JsonToken.VALUE_NULL) {
                return;
            } else if (node.isScalar && token == JsonToken.VALUE_STRING) {
                readString(parser, slot);
            } else if (token == JsonToken.START_OBJECT && !node.isScalar && element == null) {
                node.states[slot] = Node.PRESENT;
                readObject(parser, slot);
            } else if (token == JsonToken.START_ARRAY && element != null) {
                node.open(slot);
                for (JsonToken next; (next = parser.nextToken()) != JsonToken.END_ARRAY; ) {
                    element.read(parser, next, node.add(slot, element.node));
                }
            } else {
                int start = tokenStart(parser);
                int end = token.isStructStart()
                        ? tokenStart((ParserBase) parser.skipChildren()) + 1
                        : token == JsonToken.VALUE_STRING
                                ? Math.min(text.end, JsonLexer.skipText(text.bytes, start + 1, text.end) + 1)
                                : start + parser.getStringLength();
                node.set(slot, node.isScalar ? Node.PRESENT : Node.MISFIT, start, end);
            }
        }

        /** Of keys that match one field, the last wins, unless an earlier one had the field's own letter case. */
        void readObject(ParserBase parser, int slot) {
            for (String name; (name = parser.nextName()) != null; ) {
                Key key = keys.get(name);
                Value value = key.value;
                JsonToken token = parser.nextToken();
                if (value == null || value.node.ranks[slot] > key.rank) {
                    parser.skipChildren();
                    continue;
                } else if (value.node.ranks[slot] > 0) {
                    value.node.clear(slot);
                }
                value.node.ranks[slot] = key.rank;
                value.read(parser, token, slot);
            }
        }

        private void readString(ParserBase parser, int slot) {
            byte[] bytes = text.bytes;
            int start = tokenStart(parser) + 1;
            int end = JsonLexer.skipText(bytes, start, text.end);
            if (bytes[end] == '\\') {
                while (bytes[end] == '\\') {
                    end = JsonLexer.skipText(bytes, end + 2, text.end);
                }
                char[] chars = parser.getStringCharacters();
                if (Utf8.isValid(bytes, start, end)) {
                    start = text.end;
                    Chars.encode(
                            chars, parser.getStringOffset(), parser.getStringOffset() + parser.getStringLength(), text);
                    end = text.end;
                }
            }
            node.set(slot, start == end ? Node.EMPTY : Node.PRESENT, start, end);
        }

        /** The same as the token's location says, without making one. */
        private int tokenStart(ParserBase parser) {
            return (int) parser.getTokenCharacterOffset() - 1;
        }
    }
}
