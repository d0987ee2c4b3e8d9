package io.kerf.cut;

import io.kerf.layout.Storage;
import io.kerf.vector.Vector;
import java.util.Map;

/** Where the values of a column, or of a part of one, lie in the current batch. Its kind follows the column's type. */
public sealed interface Source {
    non-sealed interface Scalar extends Source {
        /** Gives one field for each row. */
        void cut(Rows rows, Fields out);

        /** The value options that a layout gives this field. */
        default Map<String, String> options() {
            return Map.of();
        }

        default Storage storage() {
            return Storage.TEXT;
        }

        /** Whether a value that does not decode is simply NULL in the row with this id. */
        default boolean forgives(int id) {
            return false;
        }
    }

    non-sealed interface Group extends Source {
        Source field(String name);

        /** Sets the NULLs of a vector that has been reset, and returns as many rows, for the fields to cut. */
        Rows open(Rows rows, Vector.Structs out);

        /** A sentence, after a space, on where the fields come from, if that is not this record. */
        default String origin(int record) {
            return "";
        }
    }

    non-sealed interface Repeated extends Source {
        Source element();

        /** Sets the NULLs, starts and lengths of a vector that has been reset, and returns the elements' rows. */
        Rows open(Rows rows, Vector.Lists out);
    }
}
