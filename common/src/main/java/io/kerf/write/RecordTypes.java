package io.kerf.write;

import static io.kerf.options.Vocabulary.RECORD_TYPE;
import static io.kerf.options.Vocabulary.RECORD_TYPE_FIELD;

import io.kerf.KerfException;
import io.kerf.options.Options;
import java.util.List;
import java.util.stream.Collectors;

/** Refuses a row of a type that the table's reader would pass over. */
final class RecordTypes {
    private final List<String> fields;
    private final List<String> kept;

    RecordTypes(Options options) {
        fields = options.find(RECORD_TYPE_FIELD).orElse(List.of());
        kept = options.find(RECORD_TYPE).orElse(List.of());
    }

    /** The fields that tell the type, if only some types are kept. */
    List<String> fieldsToCheck() {
        return kept.isEmpty() ? List.of() : fields;
    }

    void check(String code) {
        if (!kept.isEmpty() && !kept.contains(code)) {
            throw new Unwritable("gives the record type " + KerfException.quote(code) + ", but the table keeps only "
                    + String.join(", ", kept) + ". Add it to recordType.");
        }
    }

    /** The code that these fields' texts make. */
    static String code(List<String> texts) {
        return texts.stream().map(String::trim).collect(Collectors.joining());
    }

    static KerfException notAColumn(String field) {
        return new KerfException("Option recordTypeField names " + field + ", which is not in the schema, so no record"
                + " would have a type. Add it to the schema.");
    }
}
