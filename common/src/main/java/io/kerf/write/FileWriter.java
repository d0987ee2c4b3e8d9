package io.kerf.write;

import static io.kerf.options.Vocabulary.RECORD_PREFIX;

import io.kerf.layout.RecordPrefix;
import io.kerf.options.Options;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Gathers records in a buffer, and sees to what only a file's first and last records must meet. */
final class FileWriter implements RowWriter {
    private static final int FIRST = Words.PADDING;
    private static final int FLUSH_AT = 64 << 10;

    private final OutputStream stream;
    private final String file;
    private final RecordEncoder encoder;
    private final FileEdges edges;
    private final @Nullable Prefixes prefixes;
    private final boolean readsEmptyRecords;
    private final Scratch buffer = new Scratch();

    private long rows;
    private boolean started;
    private boolean failed;
    private boolean closed;

    /** Set while the last record is empty, which makes a row only if some other record follows. */
    private @Nullable Unwritable ifLast;

    FileWriter(OutputStream stream, String file, Options options, boolean readsEmptyRecords, RecordEncoder encoder) {
        this.stream = stream;
        this.file = file;
        this.readsEmptyRecords = readsEmptyRecords;
        this.encoder = encoder;
        edges = new FileEdges(options);
        prefixes = options.find(RECORD_PREFIX)
                .map(RecordPrefix::parse)
                .map(Prefixes::new)
                .orElse(null);
    }

    void writeHeader(Header header) throws IOException {
        try {
            append(header.encoder(), header);
        } catch (Unwritable fault) {
            throw fault.in(file, "its header");
        }
    }

    @Override
    public void write(Row row) throws IOException {
        rows++;
        failed = true;
        try {
            ifLast = append(encoder, row) ? null : emptyRecord(row);
        } catch (Unwritable fault) {
            throw fault.in(file, "row " + rows);
        }
        failed = false;
    }

    private Unwritable emptyRecord(Row row) {
        Unwritable fault = encoder.blameFirst(
                row,
                new Unwritable("would be an empty record" + (readsEmptyRecords ? " at the file's end" : "")
                        + ", which is not read as a row. Set nullValue, or leave the row out."));
        if (!readsEmptyRecords) {
            throw fault;
        }
        return fault;
    }

    private boolean append(RecordEncoder records, Row row) throws IOException {
        int start = buffer.end;
        if (prefixes != null) {
            prefixes.open(buffer);
        }
        boolean filled = started ? records.append(row, null, buffer) : edges.appendFirst(records, row, buffer);
        started = true;
        int settled = prefixes == null ? buffer.end : prefixes.seal(buffer, start);
        if (settled >= FLUSH_AT) {
            stream.write(buffer.bytes, FIRST, settled - FIRST);
            System.arraycopy(buffer.bytes, settled, buffer.bytes, FIRST, buffer.end - settled);
            buffer.end -= settled - FIRST;
            if (prefixes != null) {
                prefixes.flushed(settled - FIRST);
            }
        }
        return filled;
    }

    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (stream) {
            if (failed) {
                return;
            } else if (ifLast != null) {
                throw ifLast.in(file, "row " + rows);
            } else if (started) {
                edges.appendEnd(buffer);
            }
            stream.write(buffer.bytes, FIRST, buffer.end - FIRST);
        }
    }
}
