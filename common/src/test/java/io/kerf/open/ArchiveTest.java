package io.kerf.open;

import static io.kerf.open.Samples.encode;
import static io.kerf.open.Samples.join;
import static io.kerf.open.Samples.noise;
import static io.kerf.open.Samples.read;
import static io.kerf.open.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.plan.SimulatedFileSystem;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest {
    private static final Map<String, byte[]> TWO = Map.of("a", text(60), "b", text(70));

    private final SimulatedFileSystem fs = SimulatedFileSystem.create();

    @ParameterizedTest
    @ValueSource(strings = {"/x.zip", "/x.ZIP", "/x.tar", "/x.tar.gz", "/x.tgz", "/x.tar.bz2", "/x.tar.zst"})
    void visibleEntriesAreReadAsFiles(String path) throws IOException {
        String longName = "é/" + "n".repeat(200);
        Map<String, byte[]> entries = Map.of(
                "./a.txt",
                text(100),
                "big",
                noise(200_000),
                "empty",
                text(0),
                "folder/",
                text(0),
                "_k=v/b.txt.gz",
                encode(Compression.GZIP::compress, text(300)),
                "c.bz2",
                encode(Compression.BZIP2::compress, text(400)),
                "__MACOSX/a.txt",
                text(1),
                "folder/.DS_Store",
                text(1),
                "_SUCCESS",
                text(0),
                longName,
                text(5));
        assertThat(read(fs, path, pack(path, entries)))
                .containsExactlyInAnyOrderEntriesOf(Map.of(
                        path + "!/a.txt", text(100),
                        path + "!/big", noise(200_000),
                        path + "!/empty", text(0),
                        path + "!/_k=v/b.txt.gz", text(300),
                        path + "!/c.bz2", text(400),
                        path + "!/" + longName, text(5)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/x.zip", "/x.tar", "/x.tar.gz"})
    void anArchiveCutAnywhereIsAnError(String path) throws IOException {
        byte[] whole = pack(path, TWO);
        // A tar file is whole once it has the first of its two end records.
        int needed = path.endsWith(".tar") ? whole.length - 512 : whole.length;
        for (int length = 1; length < needed; length += length % 512 < 8 || whole.length < 512 ? 1 : 63) {
            byte[] stored = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(fs, path, stored), "%d bytes", length)
                    .isInstanceOf(KerfException.class)
                    .hasMessageContainingAll(path, "truncated");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/x.zip", "/x.tar.gz"})
    void aFlippedBitGivesAnErrorOrTheRightBytes(String path) throws IOException {
        byte[] sound = pack(path, TWO);
        for (int bit = 0; bit < sound.length * 8; bit += 3) {
            byte[] stored = sound.clone();
            stored[bit / 8] ^= (byte) (1 << bit % 8);
            try {
                assertThat(read(fs, path, stored).values()).as("bit %d", bit).containsExactly(text(60), text(70));
            } catch (KerfException e) {
                assertThat(e).hasMessageContaining(path);
            }
        }
    }

    @Test
    void whatCannotBeReadAsEntriesIsRefused() throws IOException {
        assertThatThrownBy(() -> read(fs, "/x.tar", join(pack(".tar", TWO), pack(".tar", TWO))))
                .hasMessageContaining("other bytes follow");
        assertThatThrownBy(() -> read(fs, "/x.zip", pack(".zip", Map.of("in.zip", pack(".zip", TWO)))))
                .hasMessageContainingAll("/x.zip!/in.zip", "inside an archive");
    }

    @Test
    void aSparseEntryIsReadWithItsHoles() throws IOException {
        byte[] data = noise(102_400);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            String map = """
                    26 GNU.sparse.size=307200
                    41 GNU.sparse.map=0,102400,204800,102400
                    """;
            put(
                    tar,
                    new TarArchiveEntry("pax", TarConstants.LF_PAX_EXTENDED_HEADER_LC),
                    map.getBytes(StandardCharsets.US_ASCII));
            put(tar, new TarArchiveEntry("a"), join(data, data));
        }
        assertThat(read(fs, "/x.tar", bytes.toByteArray()).get("/x.tar!/a"))
                .isEqualTo(join(data, new byte[102_400], data));
    }

    @Test
    void aHardLinkIsRefusedAsItsRowsWouldBeLost() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            put(tar, new TarArchiveEntry("a"), text(60));
            TarArchiveEntry link = new TarArchiveEntry("b", TarConstants.LF_LINK);
            link.setLinkName("a");
            put(tar, link, new byte[0]);
        }
        assertThatThrownBy(() -> read(fs, "/x.tar", bytes.toByteArray()))
                .isInstanceOf(KerfException.class)
                .hasMessageContainingAll("/x.tar!/b", "hard link", "--hard-dereference");
    }

    @Test
    void onlyTheFirstSliceGetsTheEntriesAndNeedNotReadThem() throws IOException {
        SourceFile file = fs.put("/x.tar", pack(".tar", TWO));
        List<Slice> slices = List.of(new Slice(file, 9, file.length()), new Slice(file, 0, 9));
        try (Inputs inputs = new Inputs(slices, fs.getConf(), false)) {
            assertThat(inputs.next().length()).isEqualTo(60);
            assertThat(inputs.next().from(0)).hasBinaryContent(text(70));
            assertThat(inputs.slice()).isSameAs(slices.get(1));
            assertThat(inputs.next()).isNull();
        }
        assertThat(fs.openStreams).hasValue(0);
    }

    private static byte[] pack(String path, Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (Compression.endsWith(path, ".zip")) {
            try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
                for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                    zip.putNextEntry(new ZipEntry(entry.getKey()));
                    zip.write(entry.getValue());
                }
            }
            return bytes.toByteArray();
        }
        Compression codec = Compression.of(path.replace(".tgz", ".gz"));
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(codec.compress(bytes), "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                put(tar, new TarArchiveEntry(entry.getKey()), entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static void put(TarArchiveOutputStream tar, TarArchiveEntry header, byte[] content) throws IOException {
        header.setSize(content.length);
        header.setModTime(0);
        tar.putArchiveEntry(header);
        tar.write(content);
        tar.closeArchiveEntry();
    }
}
