package io.kerf.cut;

import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a malformed record.
 *
 * @param offset of the record, in the plain file
 * @param column null if the fault is in the record's shape
 * @param reason sentences: the value, the cause, and the option that would mend it
 * @param record its text
 * @param fieldStart where in that text the bad field starts, or -1 if that is not known
 */
public record Fault(
        String file, long offset, @Nullable String column, String reason, String record, int fieldStart, int fieldEnd) {

    public String message() {
        return "Cannot read " + file + " at byte " + offset + (column == null ? "" : ", column " + column) + ": "
                + reason;
    }
}
