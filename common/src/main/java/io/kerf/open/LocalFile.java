package io.kerf.open;

import java.io.Closeable;
import java.io.EOFException;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.Files;
import org.apache.hadoop.util.CleanerUtil;
import org.jspecify.annotations.Nullable;

/**
 * A file on the local disk. A region that is in the page cache is copied from a mapping, which takes a fraction of the
 * time of {@code read}. Any other is read, because a thread that waits in a page fault holds up the garbage collector.
 *
 * <p>One region is mapped at a time, as mapped pages count against a container's memory. Touching a released mapping
 * would crash the JVM, so {@link #close} waits for a read.
 */
final class LocalFile implements Closeable {
    static final int REGION = 16 << 20;
    /** Below this, mapping costs more than it saves. */
    static final int SMALLEST_MAPPING = 1 << 20;
    /** The JDK copies through a native buffer of the read's size, which should stay in the cache. */
    private static final int LARGEST_READ = 256 << 10;

    /** Java 17 raises a fault in a mapping at some later time, where it cannot be caught and can end the process. */
    private static final boolean MAPS = Runtime.version().feature() >= 25 && CleanerUtil.UNMAP_SUPPORTED;

    // HotSpot inlines these however deep the call is. A buffer's getLong can stay a call, at six times the cost.
    private static final VarHandle BUFFER_WORD =
            MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final VarHandle ARRAY_WORD =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private final RandomAccessFile in;
    private final long plannedLength;
    private boolean mappable = MAPS;
    private long pointer;
    private long regionStart = -1;
    private @Nullable MappedByteBuffer region;

    LocalFile(File path, long plannedLength) throws IOException {
        this.plannedLength = plannedLength;
        try {
            in = new RandomAccessFile(path, "r");
        } catch (FileNotFoundException e) {
            // The JDK says "not found" of a file that may not be read, too.
            throw Files.notExists(path.toPath()) ? e : new IOException(e.getMessage(), e);
        }
    }

    /** Reads some of the bytes that were planned, or returns -1 if the file has lost them. */
    synchronized int read(long position, byte[] into, int offset, int length) throws IOException {
        int inRegion = (int) (position % REGION);
        if (position - inRegion != regionStart) {
            enter(position - inRegion);
        }
        int count = Math.min(length, Math.min(LARGEST_READ, REGION - inRegion));
        if (region != null) {
            return copy(region, inRegion, into, offset, count);
        } else if (position != pointer) {
            in.seek(position);
        }
        count = in.read(into, offset, count);
        pointer = position + Math.max(0, count);
        return count;
    }

    /** Where a file has been cut, its mapping gives zeros or faults. A fault is raised by the next native call. */
    private int copy(MappedByteBuffer mapped, int from, byte[] into, int offset, int count) throws IOException {
        try {
            copyWords(mapped, from, into, offset, count);
            return in.length() < regionStart + from + count ? -1 : count;
        } catch (InternalError e) {
            throw in.length() < plannedLength ? new EOFException() : new IOException(e.getMessage(), e);
        }
    }

    /** The buffer's own bulk copy crashes HotSpot on Arm at a fault, where a single load raises an error. */
    private static void copyWords(ByteBuffer mapped, int from, byte[] into, int offset, int count) {
        int words = count >>> 3;
        for (int i = 0; i < words; i++) {
            ARRAY_WORD.set(into, offset + 8 * i, (long) BUFFER_WORD.get(mapped, from + 8 * i));
        }
        for (int i = 8 * words; i < count; i++) {
            into[offset + i] = mapped.get(from + i);
        }
    }

    private void enter(long start) throws IOException {
        release();
        regionStart = start;
        long size = Math.min(REGION, plannedLength - start);
        if (size >= SMALLEST_MAPPING && mappable) {
            try {
                region = in.getChannel().map(MapMode.READ_ONLY, start, size);
            } catch (IOException e) {
                // Some mounts, such as those of object stores, can only be read. Any other fault recurs in the read.
                mappable = false;
            }
            if (region != null && !region.isLoaded()) {
                release();
            }
        }
    }

    private void release() throws IOException {
        MappedByteBuffer mapped = region;
        region = null;
        if (mapped != null) {
            CleanerUtil.getCleaner().freeBuffer(mapped);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        try (in) {
            release();
        }
    }
}
