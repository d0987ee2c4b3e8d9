package io.kerf.hive.read;

import io.kerf.hive.table.Declaration;
import io.kerf.table.RecordDecoder;
import io.kerf.table.Scan;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.mapred.Reporter;

/**
 * Decodes the lines that another input format, such as TEXTFILE's, has found. It decodes every column, since Hive
 * settles which are wanted only after a SerDe has started.
 */
public final class LineDecoder {
    private static final Set<String> APPLIED_BY_HIVE =
            Set.of("skip.header.line.count", "skip.footer.line.count", "textinputformat.record.delimiter");

    private final RecordDecoder decoder;
    private final Cells cells;
    private final Malformed malformed;

    public LineDecoder(Declaration declaration, Configuration conf) {
        decoder = decoder(declaration, conf);
        cells = new Cells(declaration, decoder.vectors()::get, conf);
        MapredContext task = MapredContext.get();
        malformed = new Malformed(task == null || task.getReporter() == null ? Reporter.NULL : task.getReporter());
    }

    /** Refuses the options that concern whole files, or drop rows. */
    public static RecordDecoder decoder(Declaration declaration, Configuration conf) {
        return Scan.all(declaration.without(APPLIED_BY_HIVE).define(conf), Declaration.sessionZone(conf))
                .decoder();
    }

    public Cells decode(byte[] bytes, int length) {
        decoder.decode(bytes, length);
        malformed.update(decoder.malformedRecords());
        return cells;
    }
}
