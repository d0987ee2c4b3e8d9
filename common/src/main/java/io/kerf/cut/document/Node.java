package io.kerf.cut.document;

import io.kerf.cut.Faults;
import io.kerf.cut.Fields;
import io.kerf.cut.Rows;
import io.kerf.cut.Source;
import io.kerf.schema.Column;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import io.kerf.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One value of the schema, with what the current batch holds of it. A slot is a record's index or, below an array, an
 * element's. Only the nodes that a query asks for are filled, and a misfit counts only where it is read.
 */
final class Node {
    static final byte MISSING = 0;
    static final byte PRESENT = 1;
    /** A string that is empty and not NULL. */
    static final byte EMPTY = 2;
    /** Of a shape that the type cannot take. */
    static final byte MISFIT = 3;

    private static final Node[] NONE = {};

    final String name;
    final String path;
    final Type type;
    final boolean isScalar;
    /** A struct's fields. */
    final List<Node> fields;

    final @Nullable Node element;

    boolean wanted;
    /** Holds a scalar's UTF-8. Nodes may share one. */
    Scratch text = new Scratch();

    byte[] states = {};
    /** How well the name that filled each slot matched; a better match replaces it. */
    byte[] ranks = {};
    /** Bounds in the text or, for an array, among its element's slots. */
    int[] starts = {};

    int[] ends = {};

    private final Context context;
    private final Map<String, Node> fieldsByName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private Node[] wantedFields = NONE;
    private int elementCount;

    /** @param misfit the reason for a node's MISFIT slot */
    record Context(Faults faults, BiFunction<Node, Integer, String> misfit) {}

    Node(String name, String path, Type type, Context context) {
        this.name = name;
        this.path = path;
        this.type = type;
        this.context = context;
        isScalar = !Type.isNested(type);
        List<Column> columns =
                type instanceof Type.Struct struct ? struct.fields().columns() : List.of();
        String prefix = path.isEmpty() ? "" : path + ".";
        fields = columns.stream()
                .map(column -> new Node(column.name(), prefix + column.name(), column.type(), context))
                .toList();
        fields.forEach(field -> fieldsByName.putIfAbsent(field.name, field));
        element = type instanceof Type.Array array ? new Node(name, path, array.element(), context) : null;
    }

    /** This node and all below it. */
    Stream<Node> all() {
        return Stream.concat(
                Stream.of(this),
                Stream.concat(fields.stream(), Stream.ofNullable(element)).flatMap(Node::all));
    }

    /** The field with this name in any letter case. */
    @Nullable
    Node field(String fieldName) {
        return fieldsByName.get(fieldName);
    }

    /** Marks a field as wanted, and returns its source. */
    Source want(String fieldName) {
        Source source = Objects.requireNonNull(field(fieldName)).source();
        wantedFields = fields.stream().filter(field -> field.wanted).toArray(Node[]::new);
        return source;
    }

    /** Forgets the last batch, and makes this many slots that are all missing. */
    void reset(int count) {
        elementCount = 0;
        text.clear();
        grow(count);
        Arrays.fill(states, 0, count, MISSING);
        Arrays.fill(ranks, 0, count, (byte) 0);
        for (Node field : wantedFields) {
            field.reset(count);
        }
        if (element != null) {
            element.reset(0);
        }
    }

    /** Makes one slot missing, which may be the first past the end. */
    void clear(int slot) {
        grow(slot + 1);
        states[slot] = MISSING;
        ranks[slot] = 0;
        for (Node field : wantedFields) {
            field.clear(slot);
        }
    }

    void set(int slot, byte state, int start, int end) {
        states[slot] = state;
        starts[slot] = start;
        ends[slot] = end;
    }

    /** Makes an array present and empty. */
    void open(int slot) {
        set(slot, PRESENT, elementCount, elementCount);
    }

    /** Adds a missing element to the array that was opened last, and returns its slot. */
    int add(int slot, Node ofElements) {
        ofElements.clear(elementCount);
        ends[slot] = ++elementCount;
        return elementCount - 1;
    }

    private void grow(int count) {
        if (count > states.length) {
            int capacity = count + count / 2;
            states = Arrays.copyOf(states, capacity);
            ranks = Arrays.copyOf(ranks, capacity);
            starts = Arrays.copyOf(starts, capacity);
            ends = Arrays.copyOf(ends, capacity);
        }
    }

    private Source source() {
        wanted = true;
        return isScalar ? (Source.Scalar) this::cut : element == null ? new Struct() : new Array(element.source());
    }

    private void cut(Rows rows, Fields out) {
        out.reset(text.bytes, rows.count, Encoding.UTF8);
        for (int row = 0; row < rows.count; row++) {
            int slot = rows.ids[row];
            if (states[slot] == PRESENT) {
                out.starts[row] = starts[slot];
                out.ends[row] = ends[slot];
            } else if (states[slot] == EMPTY) {
                out.starts[row] = out.ends[row] = Words.PADDING;
                out.flag(row, Fields.QUOTED);
            } else {
                out.setAbsent(row);
                reportMisfit(rows, row);
            }
        }
    }

    private void reportMisfit(Rows rows, int row) {
        int slot = rows.ids[row];
        if (states[slot] == MISFIT) {
            context.faults.report(rows.records[row], path, -1, -1, () -> context.misfit.apply(this, slot));
        }
    }

    private boolean isPresent(Rows rows, int row, Vector out) {
        boolean present = states[rows.ids[row]] == PRESENT;
        if (!present) {
            out.setNull(row);
            reportMisfit(rows, row);
        }
        return present;
    }

    private final class Struct implements Source.Group {
        @Override
        public Source field(String fieldName) {
            return want(fieldName);
        }

        @Override
        public Rows open(Rows rows, Vector.Structs out) {
            for (int row = 0; row < rows.count; row++) {
                isPresent(rows, row, out);
            }
            return rows;
        }
    }

    private final class Array implements Source.Repeated {
        private final Source ofElements;
        private final Rows elements = new Rows();

        Array(Source ofElements) {
            this.ofElements = ofElements;
        }

        @Override
        public Source element() {
            return ofElements;
        }

        @Override
        public Rows open(Rows rows, Vector.Lists out) {
            elements.clear();
            for (int row = 0; row < rows.count; row++) {
                out.starts[row] = elements.count;
                if (isPresent(rows, row, out)) {
                    for (int slot = starts[rows.ids[row]]; slot < ends[rows.ids[row]]; slot++) {
                        elements.add(slot, rows.records[row]);
                    }
                }
                out.lengths[row] = elements.count - out.starts[row];
            }
            return elements;
        }
    }
}
