package io.kerf.sequence;

import io.kerf.KerfException;
import io.kerf.open.Input;
import io.kerf.plan.Slice;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.SequenceFile.Reader;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.io.compress.CompressionCodec;

/** The pairs of one slice of a SequenceFile: those from the first sync mark at or after its start to its end's. */
public final class Pairs implements Closeable {
    private static final int SIGNATURE = 'S' << 24 | 'E' << 16 | 'Q' << 8 | 6;
    private static final int LONGEST_NAME = 16 << 20;
    private static final int SYNC_ESCAPE = -1;
    private static final int SYNC_HASH = 16;

    private final Input input;
    private final int maxRecordSize;
    private final Cursor cursor;
    private final FSDataInputStream in;
    private final Reader reader;

    private long stop = Long.MAX_VALUE;
    private long offset;
    private int leftInBlock;

    public Pairs(Input input, int maxRecordSize) throws IOException {
        this.input = input;
        this.maxRecordSize = maxRecordSize;
        cursor = new Cursor(input);
        in = new FSDataInputStream(cursor);
        try {
            checkHeader();
            cursor.seek(0);
            long length = cursor.canSeek() ? input.length() : Long.MAX_VALUE;
            reader = new Reader(new KnownClasses(), Reader.stream(in), Reader.length(length));
        } catch (IOException | RuntimeException e) {
            throw explain(e);
        }
    }

    /** The file's own types. */
    public Schema schema() {
        return new Schema(List.of(
                new Column("key", kind("key", reader.getKeyClassName()).types().get(0)),
                new Column(
                        "value",
                        kind("value", reader.getValueClassName()).types().get(0))));
    }

    /** Moves to the slice's first pair. A file that cannot be entered in the middle belongs to the slice at its start. */
    public void begin(Slice slice, Cell key, Cell value) throws IOException {
        if (key.isRead()) {
            key.bind(input.name(), kind("key", reader.getKeyClassName()));
        }
        if (value.isRead()) {
            value.bind(input.name(), kind("value", reader.getValueClassName()));
        }
        try {
            if (slice.exact()) {
                stop = slice.end();
                reader.seek(Math.max(slice.start(), cursor.getPos()));
            } else if (cursor.canSeek()) {
                stop = slice.end() >= input.length() ? Long.MAX_VALUE : sync(slice.end());
                sync(slice.start());
            } else if (slice.start() > 0) {
                stop = 0;
            }
        } catch (IOException | RuntimeException e) {
            throw explain(e);
        }
    }

    /** Reads the next pair into the cells that {@link #begin} was given. */
    public boolean next(Cell key, Cell value) throws IOException {
        try {
            if (leftInBlock == 0) {
                offset = cursor.getPos();
                leftInBlock = offset < stop ? peek(key) : 0;
                if (leftInBlock == 0) {
                    return false;
                }
            }
            leftInBlock--;
            if (!reader.next(key)) {
                throw new EOFException();
            }
            // Asking for a value is what moves the reader to the end of a block.
            if (value.isRead() || reader.isBlockCompressed()) {
                reader.getCurrentValue(value);
            }
            return true;
        } catch (IOException | RuntimeException e) {
            throw explain(e);
        }
    }

    /** Where the last pair's record, or its compressed block, starts. */
    public long offset() {
        return offset;
    }

    /** The offset after the last pair, or after its compressed block. */
    public long position() {
        return cursor.getPos();
    }

    /** Whether an exact slice may start at {@link #position}. */
    public boolean canCut() {
        return leftInBlock == 0;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    /** Hadoop's reader would allocate whatever the header's lengths say. */
    private void checkHeader() throws IOException {
        if (in.readInt() != SIGNATURE) {
            throw KerfException.reading(input.name(), "it does not start as a SequenceFile does, with SEQ and a 6.");
        }
        Text.readString(in, LONGEST_NAME);
        Text.readString(in, LONGEST_NAME);
        boolean compressed = in.readBoolean();
        in.readBoolean();
        String codec = compressed ? Text.readString(in, LONGEST_NAME) : "";
        if (compressed && !CompressionCodec.class.isAssignableFrom(KnownClasses.standIn(codec))) {
            throw KerfException.reading(
                    input.name(),
                    "its codec " + KerfException.quote(codec)
                            + " is none of deflate, gzip, bzip2, Snappy, LZ4 and zstd.");
        }
        for (long metadata = 2L * in.readInt(); metadata > 0; metadata--) {
            Text.readString(in, LONGEST_NAME);
        }
    }

    private long sync(long cut) throws IOException {
        reader.sync(cut);
        return cursor.getPos();
    }

    /**
     * Counts the pairs in the next record or block, and checks its lengths, for which Hadoop's reader would allocate
     * whatever they say. Returns 0 at the end.
     */
    private int peek(Cell key) throws IOException {
        if (!cursor.hasMore()) {
            return 0;
        }
        int count = 1;
        int length = in.readInt();
        if (length == SYNC_ESCAPE) {
            cursor.seek(cursor.getPos() + SYNC_HASH);
            if (!cursor.hasMore() && !reader.isBlockCompressed()) {
                return 0;
            }
            length = reader.isBlockCompressed() ? 0 : in.readInt();
        }
        if (reader.isBlockCompressed()) {
            count = WritableUtils.readVInt(in);
            // The lengths of the keys, the keys, the lengths of the values, and the values.
            for (int part = 0; part < 4 && cursor.canSeek(); part++) {
                int size = WritableUtils.readVIntInRange(in, 0, Integer.MAX_VALUE);
                cursor.seek(cursor.getPos() + size);
            }
        }
        int keyLength = reader.isBlockCompressed() ? 0 : in.readInt();
        key.expect(keyLength);
        if (keyLength < 0 || length < keyLength || count <= 0) {
            throw new IOException("a length is impossible");
        } else if (cursor.canSeek() && length > input.length() - cursor.getPos()) {
            throw new EOFException();
        } else if (length > maxRecordSize) {
            throw new Cell.Misfit(
                    "the record is longer than " + maxRecordSize + " bytes. If it really is, raise maxRecordSize.");
        }
        cursor.seek(offset);
        return count;
    }

    private Kind kind(String column, String className) {
        return Kind.of(className)
                .orElseThrow(() -> KerfException.reading(
                        input.name(),
                        "its " + column + "s are of the class " + KerfException.quote(className) + ", which is none of "
                                + Arrays.toString(Kind.values()) + ". Declare a schema without that column."));
    }

    private KerfException explain(Exception e) throws InterruptedIOException {
        Throwable cause = e instanceof UncheckedIOException ? e.getCause() : e;
        if (e instanceof InterruptedIOException interrupted) {
            throw interrupted;
        } else if (e instanceof KerfException explained) {
            return explained;
        }
        String detail = cause instanceof EOFException ? "" : " (" + e.getMessage() + ")";
        return KerfException.reading(
                input.name() + " at byte " + offset,
                e instanceof Cell.Misfit
                        ? String.valueOf(e.getMessage())
                        : "the SequenceFile is truncated or corrupt" + detail + ". Copy it again.",
                e);
    }
}
