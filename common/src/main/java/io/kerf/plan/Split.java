package io.kerf.plan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.hadoop.io.WritableUtils.readVInt;
import static org.apache.hadoop.io.WritableUtils.readVLong;
import static org.apache.hadoop.io.WritableUtils.writeVInt;
import static org.apache.hadoop.io.WritableUtils.writeVLong;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One task's work, and the hosts that hold most of its bytes. */
public record Split(List<Slice> slices, List<String> hosts) implements Serializable {
    public long size() {
        return slices.stream().mapToLong(Slice::size).sum();
    }

    /** Writes about 20 bytes for each small file, as a path is stored as its difference from the one before. */
    public void write(DataOutput out) throws IOException {
        writeVInt(out, slices.size());
        byte[] previous = {};
        long previousTime = 0;
        for (Slice slice : slices) {
            SourceFile file = slice.file();
            byte[] path = file.path().getBytes(UTF_8);
            int mismatch = Arrays.mismatch(previous, path);
            int shared = mismatch < 0 ? path.length : mismatch;
            writeVInt(out, shared);
            writeVInt(out, path.length - shared);
            out.write(path, shared, path.length - shared);
            writeVLong(out, file.length());
            writeVLong(out, file.modificationTime() - previousTime);
            writeVLong(out, slice.start());
            writeVLong(out, slice.end() - file.length());
            out.writeBoolean(slice.exact());
            previous = path;
            previousTime = file.modificationTime();
        }
        writeVInt(out, hosts.size());
        for (String host : hosts) {
            out.writeUTF(host);
        }
    }

    public static Split read(DataInput in) throws IOException {
        List<Slice> slices = new ArrayList<>();
        byte[] path = {};
        long time = 0;
        for (int left = readVInt(in); left > 0; left--) {
            int shared = readVInt(in);
            path = Arrays.copyOf(path, shared + readVInt(in));
            in.readFully(path, shared, path.length - shared);
            long length = readVLong(in);
            time += readVLong(in);
            SourceFile file = new SourceFile(new String(path, UTF_8), length, time);
            slices.add(new Slice(file, readVLong(in), readVLong(in) + length, in.readBoolean()));
        }
        List<String> hosts = new ArrayList<>();
        for (int left = readVInt(in); left > 0; left--) {
            hosts.add(in.readUTF());
        }
        return new Split(List.copyOf(slices), List.copyOf(hosts));
    }

    /** Java's own form of thousands of records is several times larger, and slow to read. */
    private Object writeReplace() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Packed(bytes.toByteArray());
    }

    private static final class Packed implements Serializable {
        private static final long serialVersionUID = 1L;
        private final byte[] bytes;

        Packed(byte[] bytes) {
            this.bytes = bytes;
        }

        private Object readResolve() {
            try {
                return read(new DataInputStream(new ByteArrayInputStream(bytes)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
