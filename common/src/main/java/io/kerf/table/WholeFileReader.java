package io.kerf.table;

import static io.kerf.options.Vocabulary.IGNORE_MISSING_FILES;
import static io.kerf.options.Vocabulary.TIME_ZONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.KerfException;
import io.kerf.filter.Filter;
import io.kerf.filter.Sieve;
import io.kerf.open.Compression;
import io.kerf.open.Input;
import io.kerf.open.Input.Access;
import io.kerf.open.Inputs;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Scratch;
import io.kerf.text.Utf8;
import io.kerf.text.Words;
import io.kerf.vector.Vector;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** One row for each file. A file is not opened if its listing answers the query, or fails the filters. */
final class WholeFileReader extends InputsReader {
    static final Schema SCHEMA = Schema.parse("path STRING, length BIGINT, modificationTime TIMESTAMP, content BINARY");

    private static final int CHUNK = 64 << 10;

    private final Vector.Bytes path = oneRow(new Vector.Bytes());
    private final Vector.Longs length = oneRow(new Vector.Longs());
    private final Vector.Timestamps modified = oneRow(new Vector.Timestamps());
    private final Vector.Bytes content = oneRow(new Vector.Bytes());
    private final Scratch pathBytes = new Scratch();
    private final Scratch contentBytes = new Scratch();
    private final Queue<Slice> unopened = new ArrayDeque<>();

    private final List<Vector> vectors;
    private final ZoneId clock;
    private final int maxRecordSize;
    private final boolean readsContent;
    private final boolean readsText;
    private final boolean readsLength;
    private final Inputs inputs;
    private @Nullable Slice listed;
    private long remaining;

    WholeFileReader(Scan scan, List<Slice> slices, Configuration conf) {
        Table table = scan.table();
        vectors = scan.columns().columns().stream().map(this::vector).toList();
        maxRecordSize = table.options().maxRecordSize();
        remaining = scan.limit();
        readsContent = vectors.contains(content);
        readsLength = vectors.contains(length);
        readsText =
                column(table, "content").filter(c -> c.type() != Simple.BINARY).isPresent();
        boolean wallClock = column(table, "modificationTime")
                .filter(column -> ((Type.Timestamp) column.type()).wallClock())
                .isPresent();
        clock = wallClock ? table.options().find(TIME_ZONE).orElse(scan.sessionZone()) : ZoneOffset.UTC;

        Optional<Sieve> sieve = Sieve.of(
                new Filter.And(scan.filters()),
                name -> column(table, name)
                        .filter(column -> !column.name().equalsIgnoreCase("content"))
                        .map(column -> new Sieve.Operand(column.type(), vector(column), () -> {})));
        List<Slice> toOpen = new ArrayList<>();
        for (Slice slice : slices) {
            boolean plain = Compression.access(slice.file().path()) == Access.BYTES;
            boolean first =
                    slice.start() == 0 && (slice.end() > 0 || slice.file().length() == 0);
            if (first && (!plain || sieve.isEmpty() || passes(slice.file(), sieve.get()))) {
                (plain && !readsContent ? unopened : toOpen).add(slice);
            }
        }
        inputs = new Inputs(toOpen, conf, table.options().get(IGNORE_MISSING_FILES));
    }

    /** Any of the format's own columns will do, and the content may be text. */
    static void check(Schema data) {
        for (Column column : data.columns()) {
            int index = SCHEMA.indexOf(column.name());
            Type own = index < 0 ? null : SCHEMA.column(index).type();
            boolean fits = column.type().equals(own)
                    || (own instanceof Type.Timestamp && column.type() instanceof Type.Timestamp)
                    || (own == Simple.BINARY && column.type().equals(Type.STRING));
            if (!fits) {
                throw new KerfException("The format wholefile has no column " + column + ". Declare any of " + SCHEMA
                        + ", or none. The content may also be a STRING.");
            }
        }
    }

    @Override
    public int next() throws IOException {
        if (remaining-- <= 0) {
            return 0;
        }
        listed = unopened.poll();
        if (listed != null) {
            describe(listed.file());
            return 1;
        }
        Input input = inputs.next();
        if (input == null) {
            return 0;
        }
        long size = input.length();
        if (readsContent) {
            size = load(input);
        } else if (readsLength && size < 0) {
            size = input.from(0).transferTo(OutputStream.nullOutputStream());
        }
        describe(new SourceFile(input.name(), size, input.modificationTime()));
        return 1;
    }

    private int load(Input input) throws IOException {
        checkSize(input, input.length());
        contentBytes.clear();
        // One byte over, to find the end without growing.
        contentBytes.reserve(input.length() < 0 ? CHUNK : input.length() + 1);
        InputStream in = input.from(0);
        for (int count = 0; count >= 0; ) {
            contentBytes.end += count;
            checkSize(input, contentBytes.end - Words.PADDING);
            byte[] bytes =
                    contentBytes.reserve(contentBytes.end + Words.PADDING < contentBytes.bytes.length ? 0 : CHUNK);
            count = in.read(bytes, contentBytes.end, bytes.length - Words.PADDING - contentBytes.end);
        }
        if (readsText && !Utf8.isValid(contentBytes.bytes, Words.PADDING, contentBytes.end)) {
            throw KerfException.reading(
                    input.name(), "it is not UTF-8 text. Declare the column content as BINARY, and decode it in SQL.");
        }
        show(contentBytes, content);
        return content.lengths[0];
    }

    private void checkSize(Input input, long size) {
        if (size > maxRecordSize) {
            throw KerfException.reading(
                    input.name(),
                    "it is longer than " + maxRecordSize + " bytes. Raise maxRecordSize, up to 1g, or leave the file"
                            + " out with pathGlobFilter or a condition on length.");
        }
    }

    private boolean passes(SourceFile file, Sieve sieve) {
        describe(file);
        boolean[] keep = {true};
        sieve.apply(1, keep);
        return keep[0];
    }

    private void describe(SourceFile file) {
        byte[] name = file.path().getBytes(UTF_8);
        pathBytes.clear();
        pathBytes.append(name, 0, name.length);
        show(pathBytes, path);
        length.values[0] = file.length();
        ZoneOffset offset = clock.getRules().getOffset(Instant.ofEpochMilli(file.modificationTime()));
        modified.micros[0] = file.modificationTime() * 1000 + offset.getTotalSeconds() * 1_000_000L;
    }

    private Vector vector(Column column) {
        return switch (column.name().toLowerCase(Locale.ROOT)) {
            case "path", "_file" -> path;
            case "length" -> length;
            case "modificationtime" -> modified;
            case "content" -> content;
            case "_offset" -> oneRow(new Vector.Longs());
            default -> LineageColumns.neverMalformed();
        };
    }

    private static Optional<Column> column(Table table, String name) {
        return table.schema().columns().stream()
                .filter(column -> column.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private static void show(Scratch scratch, Vector.Bytes vector) {
        vector.data = scratch.bytes;
        vector.starts[0] = Words.PADDING;
        vector.lengths[0] = scratch.end - Words.PADDING;
    }

    private static <V extends Vector> V oneRow(V vector) {
        vector.reset(1);
        return vector;
    }

    @Override
    public List<Vector> vectors() {
        return vectors;
    }

    @Override
    public Slice slice() {
        return listed != null ? listed : inputs.slice();
    }

    @Override
    Inputs inputs() {
        return inputs;
    }
}
