package io.kerf.open;

import io.kerf.KerfException;
import io.kerf.plan.FileFilter;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** The visible files in an archive, one after another. */
final class Archive implements Closeable {
    private final String path;
    private final String format;
    private final Members members;
    private @Nullable Entry current;

    /** One kind of archive. It may throw anything on corrupt data. */
    interface Members extends Closeable {
        /** The next regular file, or null once the archive is known to be whole. */
        @Nullable
        Member next() throws IOException;
    }

    record Member(String name, long size, long modificationTime, IOSupplier<InputStream> content) {}

    private Archive(String path, String format, Members members) {
        this.path = path;
        this.format = format;
        this.members = members;
    }

    static boolean isArchive(String path) {
        String packed = path.substring(
                0, path.length() - Compression.of(path).extension().length());
        return isZip(path) || Compression.endsWith(path, ".tgz") || Compression.endsWith(packed, ".tar");
    }

    static Archive open(StoredFile stored) throws IOException {
        String path = stored.file().path();
        if (isZip(path)) {
            return new Archive(path, "zip", Decoded.guard(path, "zip", () -> new ZipMembers(stored)));
        }
        Compression codec = Compression.endsWith(path, ".tgz") ? Compression.GZIP : Compression.of(path);
        return new Archive(path, "tar", new TarMembers(Decoded.of(path, codec, stored.streamFrom(0))));
    }

    @Nullable
    Input next() throws IOException {
        closeEntry();
        while (true) {
            Member member = Decoded.<@Nullable Member>guard(path, format, members::next);
            if (member == null) {
                return null;
            }
            if (!isHidden(member.name())) {
                Entry entry = new Entry(member);
                if (isArchive(member.name())) {
                    throw KerfException.reading(
                            entry.name(), "it is an archive inside an archive. Unpack the outer one.");
                }
                current = entry;
                return entry;
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (members) {
            closeEntry();
        }
    }

    private void closeEntry() throws IOException {
        if (current != null) {
            IOUtils.close(current.plain, current.content);
            current = null;
        }
    }

    private static boolean isZip(String path) {
        return Compression.endsWith(path, ".zip");
    }

    private static boolean isHidden(String name) {
        String[] parts = name.split("/", -1);
        for (int i = 0; i < parts.length; i++) {
            if (!parts[i].equals(".")
                    && !parts[i].equals("..")
                    && FileFilter.isHidden(parts[i], i + 1 < parts.length)) {
                return true;
            }
        }
        return false;
    }

    private final class Entry implements Input {
        private final Member member;
        private final String name;
        private final Compression compression;
        private final PlainStream content;
        private final PlainStream plain;
        private boolean opened;

        Entry(Member member) {
            this.member = member;
            name = path + "!/" + member.name().replaceFirst("^\\.?/", "");
            compression = member.size() == 0 ? Compression.NONE : Compression.of(name);
            content = Decoded.of(name, format, member.content());
            plain = compression == Compression.NONE ? content : Decoded.of(name, compression, content);
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public long modificationTime() {
            return member.modificationTime();
        }

        @Override
        public long length() {
            return compression == Compression.NONE ? member.size() : -1;
        }

        @Override
        public Access access() {
            return Access.STREAM;
        }

        @Override
        public PlainStream from(long cut) {
            if (cut != 0 || opened) {
                throw new IllegalStateException(name + " can only be read once, from its start");
            }
            opened = true;
            return plain;
        }
    }
}
