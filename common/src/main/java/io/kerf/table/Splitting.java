package io.kerf.table;

import static io.kerf.options.Vocabulary.PARENTS;
import static io.kerf.options.Vocabulary.TRAILER_TYPE;

import io.kerf.frame.FlatFraming;
import io.kerf.frame.document.DocumentFraming;
import io.kerf.open.Input.Access;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.schema.Lineage;
import io.kerf.text.Encoding;
import java.util.Optional;

/** Says whether a table's files split, and why not. The planner and every task ask the same question here. */
final class Splitting {
    private final Optional<String> ofAnyFile;
    private final boolean needsOffsets;

    /** @param tellsOffsets whether the reader reports offsets even if no column holds them */
    Splitting(Table table, boolean tellsOffsets) {
        Options options = table.options();
        Encoding encoding = FlatFraming.declaredEncoding(options);
        needsOffsets = tellsOffsets
                || options.format() == Format.SEQUENCEFILE
                || table.schema().has(Lineage.OFFSET)
                || table.schema().has(Lineage.ERROR)
                || !FlatFraming.isTerminated(options)
                || DocumentFraming.isSkimmed(options)
                || encoding.unit() > 1;
        if (options.format() == Format.WHOLEFILE) {
            ofAnyFile = Optional.of("each file is one record");
        } else if (options.has(PARENTS)) {
            ofAnyFile = Optional.of("with parents, a row depends on the records before it");
        } else if (options.has(TRAILER_TYPE)) {
            ofAnyFile = Optional.of("its trailer is checked against all of its records");
        } else if (FlatFraming.isTranscoded(options, encoding)) {
            ofAnyFile = Optional.of("in " + encoding + ", a byte's meaning depends on those before it");
        } else if (options.format() == Format.MULTILINE && DocumentFraming.isTranscoded(options, encoding)) {
            ofAnyFile = Optional.of("text in " + encoding + " is decoded before its records are found");
        } else {
            ofAnyFile = Optional.empty();
        }
    }

    Optional<String> whyNot(Access access) {
        if (access == Access.STREAM) {
            return Optional.of("it is compressed or archived in a way that can only be read from the start");
        } else if (access == Access.BLOCKS && needsOffsets) {
            return Optional.of("this table needs byte offsets, which a bzip2 block does not know");
        }
        return ofAnyFile;
    }
}
