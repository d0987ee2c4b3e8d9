package io.kerf.cut;

import io.kerf.schema.Type;
import java.util.List;

/** A cutter whose fields can be read in records of any shape, as telling several types of record apart needs. */
public interface FlatCutter extends Cutter {
    /** A single value that an option names. It need not be a column. */
    record Value(String path, Type type, Source.Scalar source) {}

    /** Lets these rows be cut, without judging their shape, until the next {@link #inspect}. */
    void survey(Rows rows);

    /** A value that every record holds in one place, and that can be cut after a survey, before types are known. */
    Value fixedValue(String name, List<String> codes, String option);

    /** A value of the kept records. */
    Value value(String name, String option);
}
