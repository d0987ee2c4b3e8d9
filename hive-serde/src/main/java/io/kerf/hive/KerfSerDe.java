package io.kerf.hive;

import static java.util.Objects.requireNonNull;

import io.kerf.KerfException;
import io.kerf.hive.read.Cells;
import io.kerf.hive.read.Fetch;
import io.kerf.hive.read.Inspectors;
import io.kerf.hive.read.LineDecoder;
import io.kerf.hive.read.RowCursor;
import io.kerf.hive.table.Declaration;
import io.kerf.hive.write.Destination;
import io.kerf.hive.write.OutgoingRow;
import io.kerf.options.Format;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.SerDeStats;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TextInputFormat;
import org.jspecify.annotations.Nullable;

/** Exposes the rows of a Kerf input format, or decodes the records of another, and passes rows on to be written. */
public abstract class KerfSerDe extends AbstractSerDe {
    private final Format format;
    private final OutgoingRow outgoing = new OutgoingRow();
    private @Nullable Setup setup;
    private @Nullable Cells checked;
    private @Nullable LineDecoder lines;

    private record Setup(Declaration declaration, ObjectInspector inspector, Properties table, Configuration conf) {}

    KerfSerDe(Format format) {
        this.format = format;
    }

    /** The form that Hive 2.3 calls. */
    public void initialize(@Nullable Configuration conf, Properties table) throws SerDeException {
        initialize(conf, table, null);
    }

    @Override
    public void initialize(@Nullable Configuration given, Properties table, @Nullable Properties partition)
            throws SerDeException {
        Configuration conf = given == null ? new Configuration(false) : given;
        try {
            Declaration declaration = Declaration.of(format, table, partition);
            if (declaration.names().isEmpty()) {
                declaration = declaration.withSuppliedColumns(table.getProperty("location"), conf);
            }
            // Only the compiler passes a HiveConf. Tasks pass their job.
            if (conf instanceof HiveConf && partition == null) {
                checkIfNew(declaration, table, conf);
            } else if (conf instanceof JobConf) {
                Fetch.announce(declaration, conf);
            }
            String comments = table.getProperty("columns.comments", "");
            setup = new Setup(declaration, Inspectors.ofRow(declaration, comments, conf), table, conf);
        } catch (KerfException e) {
            throw new SerDeException(e.getMessage(), e);
        }
    }

    /**
     * Only CREATE TABLE is refused here. Hive cannot drop a table whose SerDe does not start, and a change of columns
     * and widths takes two ALTER statements.
     */
    private static void checkIfNew(Declaration declaration, Properties table, Configuration conf) {
        if (table.getProperty("transient_lastDdlTime") != null || table.getProperty("last_modified_time") != null) {
            return;
        }
        if (TextInputFormat.class.getName().equals(table.getProperty("file.inputformat"))) {
            LineDecoder.decoder(declaration, conf);
        } else {
            declaration.define(conf);
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each reader is checked once, not each row.
    public Object deserialize(Writable value) throws SerDeException {
        if (value instanceof RowCursor cursor) {
            Cells cells = cursor.cells();
            if (cells != checked) {
                checkDecodedAsDeclared(cells.declaration());
                checked = cells;
            }
            return cells;
        } else if (!(value instanceof BinaryComparable line)) {
            throw new SerDeException(getClass().getName() + " reads text, but the table's input format gave a "
                    + value.getClass().getName() + ". Use Kerf's input format, or TEXTFILE.");
        } else {
            if (lines == null) {
                lines = new LineDecoder(setup().declaration(), setup().conf());
            }
            return lines.decode(line.getBytes(), line.getLength());
        }
    }

    /** Spark tells an input format nothing of a partition's own properties. */
    private void checkDecodedAsDeclared(Declaration used) throws SerDeException {
        Declaration declared = setup().declaration();
        if (!used.settings().equals(declared.settings()) || !used.types().equals(declared.types())) {
            throw new SerDeException("Cannot read " + setup().table().getProperty("name") + ": it declares the options "
                    + declared.settings() + " and the types " + declared.types() + ", but this engine passed on "
                    + used.settings() + " and " + used.types()
                    + ". Give a partition that differs a table of its own, and set no kerf option in the session.");
        }
    }

    @Override
    public ObjectInspector getObjectInspector() {
        return setup().inspector();
    }

    /** Hive asks only when it is about to write with this SerDe. */
    @Override
    public Class<? extends Writable> getSerializedClass() {
        Destination.claim(setup().table(), setup().conf());
        return OutgoingRow.class;
    }

    @Override
    public Writable serialize(Object row, ObjectInspector inspector) {
        return outgoing.set(row, inspector);
    }

    @Override
    public @Nullable SerDeStats getSerDeStats() {
        return null;
    }

    /** Columns that Kerf supplied are stored too, so that no task needs the layout to learn them. */
    @Override
    public boolean shouldStoreFieldsInMetastore(Map<String, String> tableParameters) {
        return true;
    }

    private Setup setup() {
        return requireNonNull(setup, "The SerDe did not start.");
    }
}
