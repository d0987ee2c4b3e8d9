package io.kerf.write;

import io.kerf.text.Scratch;
import org.jspecify.annotations.Nullable;

/** Turns rows into records of one format, in the file's encoding. Not thread-safe. */
interface RecordEncoder {
    /**
     * Appends a record with its terminator, if it has one. Throws {@link Unwritable}.
     *
     * @param ifFirstUnshielded a reason to quote the first field, if the format can; or null
     * @return whether the record is not empty
     */
    boolean append(Row row, @Nullable Unwritable ifFirstUnshielded, Scratch out);

    /** Blames the first field of the row that was just appended. */
    Unwritable blameFirst(Row row, Unwritable fault);
}
