package io.kerf.sequence;

import io.kerf.KerfException;
import io.kerf.schema.Column;
import io.kerf.schema.Type;
import io.kerf.text.Scratch;
import io.kerf.text.Utf8;
import io.kerf.vector.Vector;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;

/** Stands in for whatever class a file names for its keys or its values, and reads each straight into a vector. */
public final class Cell implements Writable {
    /** A length is believed only as far as bytes arrive to bear it out. */
    private static final int STEP = 1 << 20;

    private static final Column UNREAD = new Column("", Type.STRING);

    private final Column column;
    private final Vector vector;
    private final int maxSize;
    private final Scratch scratch = new Scratch();
    private Kind kind = Kind.NULL;
    private int row;
    private int toSkip;

    /** Thrown for a value that is sound, but cannot be given. The message says why, and what to do. */
    static final class Misfit extends IOException {
        private static final long serialVersionUID = 1L;

        Misfit(String reason) {
            super(reason);
        }
    }

    public Cell(Column column, int maxSize) {
        this.column = column;
        this.maxSize = maxSize;
        vector = Vector.of(column.type());
    }

    /** A cell for a column that the query does not read, whose class can therefore be any. */
    public static Cell unread() {
        return new Cell(UNREAD, 0);
    }

    public Vector vector() {
        return vector;
    }

    /** Starts a batch of at most this many rows. */
    public void reset(int rows) {
        vector.reset(rows);
        scratch.clear();
        row = 0;
    }

    /** The bytes that the batch's strings take. */
    public int size() {
        return scratch.end;
    }

    boolean isRead() {
        return maxSize > 0;
    }

    /** Tells an unread cell how many bytes to pass over next. */
    void expect(int bytes) {
        toSkip = bytes;
    }

    void bind(String file, Kind found) {
        if (found != Kind.NULL && !found.types().contains(column.type())) {
            throw KerfException.reading(
                    file,
                    "its " + column.name() + "s are " + found + ", not " + column.type() + ". Declare the column "
                            + column.name() + " as " + found.types().get(0) + ", or read this file apart.");
        }
        kind = found;
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        if (!isRead()) {
            in.skipBytes(toSkip);
            return;
        }
        switch (kind) {
            case TEXT -> readBytes(in, WritableUtils.readVInt(in));
            case BYTES -> readBytes(in, in.readInt());
            case BOOLEAN -> setLong(in.readBoolean() ? 1 : 0);
            case BYTE -> setLong(in.readByte());
            case SHORT -> setLong(in.readShort());
            case INT -> setLong(in.readInt());
            case VINT -> setLong(WritableUtils.readVInt(in));
            case LONG -> setLong(in.readLong());
            case VLONG -> setLong(WritableUtils.readVLong(in));
            case FLOAT -> ((Vector.Doubles) vector).values[row] = in.readFloat();
            case DOUBLE -> ((Vector.Doubles) vector).values[row] = in.readDouble();
            case NULL -> vector.setNull(row);
        }
        row++;
    }

    private void setLong(long value) {
        ((Vector.Longs) vector).values[row] = value;
    }

    private void readBytes(DataInput in, int length) throws IOException {
        if (length < 0) {
            throw new IOException("a " + column.name() + " has a negative length");
        } else if (length > maxSize) {
            throw new Misfit("a " + column.name() + " is longer than " + maxSize + " bytes. If it really is, raise"
                    + " maxRecordSize.");
        }
        int start = scratch.end;
        for (int left = length; left > 0; left -= STEP) {
            int count = Math.min(left, STEP);
            in.readFully(scratch.reserve(count), scratch.end, count);
            scratch.end += count;
        }
        if (column.type() instanceof Type.Text && !Utf8.isValid(scratch.bytes, start, scratch.end)) {
            throw new Misfit("a " + column.name() + " is not UTF-8 text. Declare that column as BINARY.");
        }
        Vector.Bytes bytes = (Vector.Bytes) vector;
        bytes.data = scratch.bytes;
        bytes.starts[row] = start;
        bytes.lengths[row] = length;
    }

    @Override
    public void write(DataOutput out) {
        throw new UnsupportedOperationException();
    }
}
