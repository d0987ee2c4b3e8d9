package io.kerf.cut.document;

import static io.kerf.options.Vocabulary.FIELD_PATTERN;
import static io.kerf.options.Vocabulary.JSON_PATH;
import static io.kerf.options.Vocabulary.ROW_TAG;

import io.kerf.cut.Cutter;
import io.kerf.cut.Faults;
import io.kerf.cut.Fields;
import io.kerf.cut.Rows;
import io.kerf.cut.Source;
import io.kerf.frame.Records;
import io.kerf.options.Options;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.text.Transcoder;
import java.util.List;

/** What the three kinds of multiline record share: the tree of wanted values, and the column of whole records. */
public abstract sealed class DocumentCutter implements Cutter permits EventCutter, JsonCutter, XmlCutter {
    private static final Schema WHOLE_RECORDS = new Schema(List.of(new Column("value", Type.STRING)));

    final Records records;
    final Faults faults;
    final Node root;

    private final boolean wholeRecords;
    private Transcoder transcoder = new Transcoder(Encoding.UTF8);

    DocumentCutter(Schema data, Records records, Node.Context context, boolean wholeRecords) {
        this.records = records;
        this.faults = context.faults();
        this.wholeRecords = wholeRecords;
        root = new Node("", "", new Type.Struct(data), context);
    }

    /** The cutter that the options call for, of the table's columns less lineage. */
    public static Cutter of(Options options, Schema data, Records records, Faults faults) {
        if (options.has(ROW_TAG)) {
            return new XmlCutter(options, data, records, faults);
        }
        return options.has(JSON_PATH)
                ? new JsonCutter(data, records, faults)
                : new EventCutter(options, data, records, faults);
    }

    /** The schema of a table that declares none. */
    public static Schema ownSchema(Options options) {
        return options.find(FIELD_PATTERN)
                .map(EventCutter::groupNames)
                .filter(names -> !names.isEmpty())
                .map(names -> new Schema(names.stream()
                        .map(name -> new Column(name, Type.STRING))
                        .toList()))
                .orElse(WHOLE_RECORDS);
    }

    /** Hive stores a supplied schema and hands it back as declared, so the two must mean the same. */
    static boolean isWholeRecords(Schema data) {
        return data.size() == 1
                && data.indexOf("value") == 0
                && data.column(0).type().equals(Type.STRING);
    }

    @Override
    public final Source source(String column) {
        return wholeRecords ? (Source.Scalar) this::cutWhole : root.want(column);
    }

    final boolean readsWholeRecords() {
        return wholeRecords;
    }

    /** Appends a record as UTF-8. What does not decode stays invalid, for the field that holds it to refuse. */
    final void copy(int record, Scratch out) {
        byte[] bytes = records.window.bytes;
        if (records.encoding.isUtf8() || records.isAscii()) {
            out.append(bytes, records.starts[record], records.ends[record]);
            return;
        } else if (!transcoder.encoding().equals(records.encoding)) {
            transcoder = new Transcoder(records.encoding);
        }
        int end = records.ends[record];
        if (!transcoder.append(bytes, records.starts[record], end, out)) {
            for (int i = records.starts[record]; i < end; ) {
                int next = i + records.encoding.charLength(bytes, i, end);
                if (!transcoder.append(bytes, i, next, out)) {
                    out.reserve(1)[out.end++] = (byte) 0xFF;
                }
                i = next;
            }
        }
    }

    private void cutWhole(Rows rows, Fields out) {
        out.reset(records, rows.count);
        for (int row = 0; row < rows.count; row++) {
            out.starts[row] = records.starts[rows.ids[row]];
            out.ends[row] = records.ends[rows.ids[row]];
        }
    }
}
