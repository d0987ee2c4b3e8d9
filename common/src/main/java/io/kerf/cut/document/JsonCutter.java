package io.kerf.cut.document;

import io.kerf.KerfException;
import io.kerf.cut.Faults;
import io.kerf.cut.Rows;
import io.kerf.frame.Records;
import io.kerf.schema.Schema;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Utf8;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Columns by key. A batch is copied into one buffer, and every value stays a slice of that copy, but for a string with
 * escapes, which is appended to it.
 */
final class JsonCutter extends DocumentCutter {
    private static final byte OTHER_CASE = 1;
    private static final byte SAME_CASE = 2;

    private final Scratch text = new Scratch();
    private final JsonCursor json;
    private final JsonEscapes escapes = new JsonEscapes();
    private final Value top;
    /** Takes the records that are not objects, if the table has just one column. */
    private final @Nullable Value only;

    JsonCutter(Schema data, Records records, Faults faults) {
        super(data, records, new Node.Context(faults, JsonCutter::misfit), isWholeRecords(data));
        root.all().forEach(node -> node.text = text);
        json = new JsonCursor(records);
        top = new Value(root);
        only = data.size() == 1 ? new Value(root.fields.get(0)) : null;
    }

    @Override
    public void inspect(Rows rows) {
        root.reset(records.count);
        for (int record = 0; record < records.count; record++) {
            int start = text.end;
            copy(record, text);
            json.open(record, text, start);
            readRecord(record);
        }
    }

    private void readRecord(int record) {
        byte first = json.peek();
        boolean fits = true;
        if (first == '{') {
            top.readObject(record);
        } else if (only != null && !readsWholeRecords() && (first == '[') == (only.element != null)) {
            only.read(record);
        } else {
            json.skip();
            fits = readsWholeRecords() || first == 'n';
        }
        json.close();
        if (!fits) {
            String remedy = first == '[' ? " If its elements are the records, add [*] to jsonPath." : "";
            faults.report(
                    record,
                    () -> KerfException.quote(records.show(record)) + " is not an object, so it has no keys to fill the"
                            + " columns." + remedy);
        }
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
        /** One for each field, however many spellings its key has. */
        private final Map<Node, Value> values = new HashMap<>();

        Value(Node node) {
            this.node = node;
            element = node.element == null ? null : new Value(node.element);
        }

        private Key resolve(String key) {
            Node field = node.field(key);
            return field == null || !field.wanted
                    ? new Key(null, OTHER_CASE)
                    : new Key(
                            values.computeIfAbsent(field, Value::new), field.name.equals(key) ? SAME_CASE : OTHER_CASE);
        }

        void read(int slot) {
            byte first = json.peek();
            if (first == '{' && !node.isScalar && element == null) {
                node.states[slot] = Node.PRESENT;
                readObject(slot);
            } else if (first == '[' && element != null) {
                node.open(slot);
                for (boolean more = json.firstElement(); more; more = json.nextElement()) {
                    element.read(node.add(slot, element.node));
                }
            } else {
                int start = json.at;
                json.skip();
                if (first == '"' && node.isScalar) {
                    setString(slot, start + 1, json.at - 1);
                } else if (first != 'n') {
                    node.set(slot, node.isScalar ? Node.PRESENT : Node.MISFIT, start, json.at);
                }
            }
        }

        /** Of keys that match one field, the last wins, unless an earlier one had the field's own letter case. */
        void readObject(int slot) {
            for (Key key = json.firstKey(keys); key != null; key = json.nextKey(keys)) {
                Value value = key.value;
                if (value == null || value.node.ranks[slot] > key.rank) {
                    json.skip();
                    continue;
                } else if (value.node.ranks[slot] > 0) {
                    value.node.clear(slot);
                }
                value.node.ranks[slot] = key.rank;
                value.read(slot);
            }
        }

        /** A string that is not UTF-8 stays as it is, for its decoder to refuse. */
        private void setString(int slot, int start, int end) {
            if (json.hasEscapes && Utf8.isValid(text.bytes, start, end)) {
                int copy = text.end;
                escapes.unescape(text.bytes, start, end, text);
                node.set(slot, Node.PRESENT, copy, text.end);
            } else {
                node.set(slot, start == end ? Node.EMPTY : Node.PRESENT, start, end);
            }
        }
    }
}
