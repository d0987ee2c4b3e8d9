package io.kerf.hive;

import io.kerf.options.Format;
import java.util.Set;
import org.apache.hadoop.hive.ql.io.StorageFormatDescriptor;

/** {@code STORED AS FIXEDWIDTH} and its siblings. Hive looks for them only on the server's own classpath. */
public abstract class StoredAs implements StorageFormatDescriptor {
    private final Format format;
    private final String classPrefix;

    private StoredAs(Format format) {
        this.format = format;
        this.classPrefix = "io.kerf.hive." + getClass().getSimpleName();
    }

    @Override
    public Set<String> getNames() {
        return Set.of(format.name());
    }

    @Override
    public String getInputFormat() {
        return classPrefix + "InputFormat";
    }

    @Override
    public String getOutputFormat() {
        return KerfOutputFormat.class.getName();
    }

    @Override
    public String getSerde() {
        return classPrefix + "SerDe";
    }

    public static final class FixedWidth extends StoredAs {
        public FixedWidth() {
            super(Format.FIXEDWIDTH);
        }
    }

    public static final class Delimited extends StoredAs {
        public Delimited() {
            super(Format.DELIMITED);
        }
    }

    public static final class MultiLine extends StoredAs {
        public MultiLine() {
            super(Format.MULTILINE);
        }
    }

    public static final class WholeFile extends StoredAs {
        public WholeFile() {
            super(Format.WHOLEFILE);
        }
    }
}
