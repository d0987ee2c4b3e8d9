package io.kerf.open;

import io.kerf.KerfException;
import io.kerf.open.Archive.Member;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** The regular files of a tar archive. */
final class TarMembers implements Archive.Members {
    private final InputStream in;
    private final TarArchiveInputStream tar;

    TarMembers(InputStream plain) {
        InputStream buffered = new BufferedInputStream(plain, 64 << 10);
        // In a sparse entry, the library takes a short read for the end of a stretch of data.
        in = new BulkStream() {
            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                int count = buffered.readNBytes(into, offset, length);
                return count == 0 ? -1 : count;
            }

            @Override
            public void close() throws IOException {
                buffered.close();
            }
        };
        tar = new TarArchiveInputStream(in, TarConstants.DEFAULT_RCDSIZE, "UTF-8") {
            private boolean sawEnd;

            // The library takes an archive that stops at or inside a header for a whole one.
            @Override
            protected byte @Nullable [] readRecord() throws IOException {
                byte[] record = super.readRecord();
                if (record == null && !sawEnd) {
                    throw new EOFException();
                }
                sawEnd = sawEnd || isEOFRecord(record);
                return record;
            }
        };
    }

    @Override
    public @Nullable Member next() throws IOException {
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            if (!entry.isCheckSumOK()) {
                throw new IOException("a header's checksum does not match");
            }
            boolean special =
                    entry.isSymbolicLink() || entry.isFIFO() || entry.isCharacterDevice() || entry.isBlockDevice();
            if (entry.isLink()) {
                String reason = "it is a hard link to " + KerfException.quote(entry.getLinkName())
                        + ", whose bytes the archive holds only once. Unpack it, or pack it with tar --hard-dereference.";
                return new Member(entry.getName(), -1, 0, () -> {
                    throw new Decoded.Unsupported(reason);
                });
            } else if (entry.isFile() && !special) {
                return new Member(
                        entry.getName(),
                        entry.getRealSize(),
                        entry.getLastModifiedTime().toMillis(),
                        () -> CloseShieldInputStream.wrap(tar));
            }
        }
        // Reading on to the end also makes the codec check its last checksum.
        for (int next = in.read(); next >= 0; next = in.read()) {
            if (next != 0) {
                throw new IOException("other bytes follow its end");
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        tar.close();
    }
}
