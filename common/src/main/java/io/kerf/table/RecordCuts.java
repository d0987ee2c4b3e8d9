package io.kerf.table;

import static io.kerf.options.Vocabulary.IGNORE_MISSING_FILES;
import static io.kerf.options.Vocabulary.RECORDS_PER_SPLIT;
import static io.kerf.options.Vocabulary.SPLIT_SIZE;

import io.kerf.KerfException;
import io.kerf.frame.Framing;
import io.kerf.frame.RecordStream;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.open.Compression;
import io.kerf.open.Input;
import io.kerf.open.Input.Access;
import io.kerf.open.Inputs;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.plan.Cuts;
import io.kerf.plan.Packer;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.sequence.Cell;
import io.kerf.sequence.Pairs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Tells the packer where a table's files may be cut, and where need be frames a file's records to find out. */
final class RecordCuts implements Cuts {
    /** Up to this many tasks get to their starts sooner by skimming side by side than by waiting for one pass. */
    private static final int MOST_SKIMMERS = 4;

    /** Skimming a byte, as a share of reading it. */
    private static final double SKIMMING_COST = 0.2;

    private final Table table;
    private final Options options;
    private final long bytesPerCore;
    private final Configuration conf;
    private final Optional<Integer> recordsPerSplit;
    private final Splitting splitting;
    private final boolean fromStart;
    private @Nullable RecordStream stream;
    private long cutsMade;
    private long bytesCut;

    RecordCuts(Table table, long bytesPerCore, Configuration conf) {
        this.table = table;
        this.bytesPerCore = bytesPerCore;
        this.conf = conf;
        options = table.options();
        recordsPerSplit = options.find(RECORDS_PER_SPLIT);
        splitting = new Splitting(table, false);
        fromStart = splitting.whyNot(Access.BYTES).isEmpty() && TextFormats.framesFromStart(options);
    }

    @Override
    public boolean splittable(SourceFile file) {
        if (recordsPerSplit.isPresent()) {
            // An exact cut is an offset in the plain bytes, which any codec can be read up to.
            return !Compression.isArchive(file.path())
                    && splitting.whyNot(Access.BYTES).isEmpty();
        }
        // Where cuts cost a second reading, they pay only in a file that would keep the other cores waiting.
        return splitting.whyNot(Compression.access(file.path())).isEmpty()
                && (options.has(SPLIT_SIZE) || file.length() > bytesPerCore || !fromStart);
    }

    @Override
    public List<Slice> exactSlices(SourceFile file, long size) {
        if (recordsPerSplit.isEmpty() && (file.length() / size <= MOST_SKIMMERS || !fromStart)) {
            return fromStart && !options.has(SPLIT_SIZE) && size < bytesPerCore ? onePerCore(file) : List.of();
        }
        Slicer slicer = recordsPerSplit
                .map(records -> new Slicer(file, records, Long.MAX_VALUE))
                .orElseGet(() -> new Slicer(file, Long.MAX_VALUE, size));
        Slice whole = Slice.whole(file);
        try (Inputs inputs = new Inputs(List.of(whole), conf, options.get(IGNORE_MISSING_FILES))) {
            Input input = file.length() == 0 ? null : inputs.next();
            if (input != null && options.format() == Format.SEQUENCEFILE) {
                framePairs(input, whole, slicer);
            } else if (input != null) {
                frameText(input, whole, slicer);
            }
        } catch (IOException e) {
            throw KerfException.reading(file.path(), "its cuts could not be found (" + e.getMessage() + ").", e);
        }
        return slicer.finish();
    }

    /** A core that ran a second task would skim again. Each slice is shorter than the last, as it has more to skim. */
    private List<Slice> onePerCore(SourceFile file) {
        long parts = Math.max(2, Math.round((double) file.length() / bytesPerCore));
        double kept = 1 - Math.min(SKIMMING_COST, 1.0 / parts);
        LongUnaryOperator cut = i -> i == parts
                ? file.length()
                : (long) (file.length() * (1 - Math.pow(kept, (double) i)) / (1 - Math.pow(kept, (double) parts)));
        return LongStream.range(0, parts)
                .mapToObj(i -> new Slice(file, cut.applyAsLong(i), cut.applyAsLong(i + 1)))
                .toList();
    }

    private void frameText(Input input, Slice whole, Slicer slicer) throws IOException {
        boolean emptyIsRow = RowDecoder.keepsEmpty(table);
        stream = stream != null ? stream : TextFormats.records(options, Window.DEFAULT_CHUNK, emptyIsRow);
        Records records = stream.records();
        stream.begin(input, whole, false, new Framing.Listener() {});
        while (stream.next(slicer.step())) {
            int rows = 0;
            for (int record = 0; record < records.count; record++) {
                rows += emptyIsRow || !records.isEmpty(record) ? 1 : 0;
            }
            slicer.passed(rows, stream.position(), stream.canCut());
        }
    }

    private void framePairs(Input input, Slice whole, Slicer slicer) throws IOException {
        Cell key = Cell.unread();
        Cell value = Cell.unread();
        try (Pairs pairs = new Pairs(input, options.maxRecordSize())) {
            pairs.begin(whole, key, value);
            while (pairs.next(key, value)) {
                slicer.passed(1, pairs.position(), pairs.canCut());
            }
        }
    }

    /** Cuts one file whenever a slice has enough rows or bytes, and more rows follow. */
    private final class Slicer {
        private final SourceFile file;
        private final long mostRows;
        private final long mostBytes;
        private final List<Slice> slices = new ArrayList<>();
        private long start;
        private long rows;
        private long totalRows;
        private long position;
        private long cut = -1;

        Slicer(SourceFile file, long mostRows, long mostBytes) {
            this.file = file;
            this.mostRows = mostRows;
            this.mostBytes = mostBytes;
        }

        /** How many records can be framed at once without passing the next cut by much. */
        int step() {
            long byRows = cut >= 0 ? mostRows : mostRows - rows;
            long byBytes =
                    totalRows == 0 ? 1 : (mostBytes - (position - start)) / 2 / Math.max(1, position / totalRows);
            return (int) Math.max(1, Math.min(Records.CAPACITY, Math.min(byRows, byBytes)));
        }

        /** Hears of so many rows, of the offset after them, and of whether a slice can start there. */
        void passed(int count, long after, boolean canCut) {
            if (count > 0 && cut >= 0) {
                slices.add(new Slice(file, start, cut, true));
                bytesCut += cut - start;
                Packer.checkCount(++cutsMade, bytesCut, options);
                start = cut;
                rows = 0;
                cut = -1;
            }
            rows += count;
            totalRows += count;
            position = after;
            if (cut < 0 && canCut && rows > 0 && (rows >= mostRows || after - start >= mostBytes)) {
                cut = after;
            }
        }

        List<Slice> finish() {
            slices.add(slices.isEmpty() ? Slice.whole(file) : new Slice(file, start, Long.MAX_VALUE, true));
            return slices;
        }
    }
}
