package io.kerf.write;

import static io.kerf.options.Vocabulary.RECORD_TYPE;

import io.kerf.KerfException;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.typed.Codes;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells a row's record type as a reader will, and refuses one that the reader would pass over. */
final class RecordTypes {
    final Codes codes;

    private final List<String> kept;
    private final Collection<String> inLayout;

    /** @param fields the types of the fields that hold the code */
    RecordTypes(Options options, List<Type> fields, Collection<String> inLayout) {
        this.inLayout = inLayout;
        codes = Codes.of(fields);
        kept = options.find(RECORD_TYPE).orElse(List.of());
    }

    /** The code as the layout spells it. */
    String check(String code) {
        if (!kept.isEmpty() && find(kept, code) == null) {
            throw new Unwritable("gives the record type " + KerfException.quote(code) + ", but the table keeps only "
                    + String.join(", ", kept) + ". Add it to recordType.");
        }
        return Objects.requireNonNullElse(find(inLayout, code), code);
    }

    private @Nullable String find(Collection<String> known, String code) {
        for (String each : known) {
            if (codes.same(each, code)) {
                return each;
            }
        }
        return null;
    }
}
