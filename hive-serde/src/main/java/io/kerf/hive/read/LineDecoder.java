package io.kerf.hive.read;

import io.kerf.KerfException;
import io.kerf.hive.table.Declaration;
import org.apache.hadoop.conf.Configuration;

/** Decodes the records that another input format, such as TEXTFILE's, has found. */
public final class LineDecoder {
    public LineDecoder(Declaration declaration, Configuration conf) {
        throw new KerfException("Kerf's SerDe needs Kerf's input format for " + declaration.format() + ".");
    }

    public void check() {}

    public Cells decode(byte[] bytes, int length) {
        throw new UnsupportedOperationException();
    }
}
