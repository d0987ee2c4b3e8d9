package io.kerf.open;

import io.kerf.open.Input.Access;
import io.kerf.plan.Slice;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one task's slices, in order. A slice in which no reading can begin gives none: one past the start of a
 * STREAM file, or one in which no compressed block begins. Not thread-safe.
 */
public final class Inputs implements Closeable {
    private final Iterator<Slice> slices;
    private final Opener opener;
    private @Nullable Slice slice;
    private @Nullable StoredFile stored;
    private @Nullable Archive archive;
    private @Nullable FileInput input;
    private long filesRead;

    public Inputs(List<Slice> slices, Configuration conf, boolean ignoreMissingFiles) {
        List<Slice> wanted = slices.stream().filter(Inputs::mayHoldRecords).toList();
        this.slices = wanted.iterator();
        opener = new Opener(wanted, conf, ignoreMissingFiles);
    }

    /** Closes the previous input, and opens the next file or entry. */
    public @Nullable Input next() throws IOException {
        while (true) {
            Input entry = archive == null ? null : archive.next();
            if (entry != null) {
                return entry;
            }
            closeFile();
            if (!slices.hasNext()) {
                return null;
            }
            slice = slices.next();
            stored = opener.openNext();
            if (stored == null) {
                continue;
            }
            if (slice.start() == 0) {
                filesRead++;
            }
            if (Archive.isArchive(slice.file().path())) {
                archive = slice.file().length() == 0 ? null : Archive.open(stored);
            } else {
                input = new FileInput(stored);
                if (slice.exact() || input.canBeginIn(slice.start(), slice.end())) {
                    return input;
                }
            }
        }
    }

    /** The slice of the current input. */
    public Slice slice() {
        return Objects.requireNonNull(slice);
    }

    /** Bytes read from storage so far. */
    public long bytesRead() {
        return opener.bytesRead();
    }

    /** Files opened so far. A file counts in the slice at its start, so that the tasks' counts add up. */
    public long filesRead() {
        return filesRead;
    }

    @Override
    public void close() throws IOException {
        try (opener) {
            closeFile();
        }
    }

    private static boolean mayHoldRecords(Slice slice) {
        String path = slice.file().path();
        if (slice.start() == 0) {
            return slice.end() > 0 || slice.file().length() == 0;
        }
        return slice.exact() ? !Archive.isArchive(path) : Compression.access(path) != Access.STREAM;
    }

    private void closeFile() throws IOException {
        Closeable[] open = {input, archive, stored};
        input = null;
        archive = null;
        stored = null;
        IOUtils.close(open);
    }
}
