package io.kerf.cli.infer;

import io.kerf.KerfException;
import io.kerf.open.Input;
import io.kerf.open.Inputs;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * The first plain bytes of a file, or of an archive's first entry.
 *
 * @param length of the whole file when uncompressed, or -1 if that is not known
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record Sample(String name, byte[] bytes, long length) {
    static final int LIMIT = 512 << 10;

    static Sample of(SourceFile file, Configuration conf) throws IOException {
        try (Inputs inputs = new Inputs(List.of(Slice.whole(file)), conf, false)) {
            for (Input input = inputs.next(); input != null; input = inputs.next()) {
                byte[] bytes = input.from(0).readNBytes(LIMIT);
                if (bytes.length > 0) {
                    return new Sample(input.name(), bytes, bytes.length < LIMIT ? bytes.length : input.length());
                }
            }
        }
        throw KerfException.reading(file.path(), "it is empty, so there is nothing to infer from.");
    }

    boolean complete() {
        return length == bytes.length;
    }
}
