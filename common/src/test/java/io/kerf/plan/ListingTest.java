package io.kerf.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.options.Format;
import io.kerf.options.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each case runs on the local disk and on a remote file system, which are listed by different code. */
class ListingTest {
    private final SimulatedFileSystem remote = SimulatedFileSystem.create();

    @TempDir
    Path local;

    @Test
    void aFolderGivesItsVisibleFilesInOrder() throws IOException {
        create("t/b", "t/a", "t/_SUCCESS", "t/.a.crc", "t/c._COPYING_", "t/_temporary/0/x", "t/.stage=1/x", "t/_k=v");
        assertListed(Map.of(), List.of("t"), "t/a", "t/b");
    }

    @Test
    void partitionFoldersAreEnteredEvenIfTheyStartWithAnUnderscore() throws IOException {
        create("t/y=1/_k=v/a", "t/y=2/_k=w/a", "t/y=2/_k=w/_SUCCESS");
        assertListed(Map.of(), List.of("t"), "t/y=1/_k=v/a", "t/y=2/_k=w/a");
    }

    @Test
    void dataInAnotherSubfolderIsNeverLeftOutSilently() throws IOException {
        create("t/a.txt", "t/old/deep/b.txt", "u/a.txt", "u/old/_SUCCESS");
        assertRefused("t", "/t/old", "recursiveFileLookup");
        assertListed(Map.of("recursiveFileLookup", "true"), List.of("t"), "t/a.txt", "t/old/deep/b.txt");
        assertListed(Map.of(), List.of("t/*.txt"), "t/a.txt");
        assertListed(Map.of(), List.of("u"), "u/a.txt");
    }

    @Test
    void aFolderThatVanishesWhileItIsListedNeedsIgnoreMissingFiles() throws IOException {
        create("t/y=1/a", "t/y=2/a");
        remote.vanished.add("/t/y=1");
        List<String> table = List.of(remote.getUri() + "/t");
        assertThatThrownBy(() -> list(Map.of(), table)).hasMessageContaining("y=1");
        assertThat(list(Map.of("ignoreMissingFiles", "true"), table).sourceFiles())
                .extracting(SourceFile::path)
                .containsExactly(remote.getUri() + "/t/y=2/a");
    }

    @Test
    void theMountPointsOfViewFsAreEnteredOrRefusedButNeverTakenForEmptyFiles() throws IOException {
        create("one/a", "two/b");
        Configuration conf = new Configuration();
        conf.set(
                "fs.viewfs.mounttable.kerf.link./t/y=1",
                local.resolve("one").toUri().toString());
        conf.set(
                "fs.viewfs.mounttable.kerf.link./t/y=2",
                local.resolve("two").toUri().toString());
        Options options = new Options(Format.DELIMITED, Map.of());
        assertThat(Listing.of(List.of("viewfs://kerf/t"), options, ZoneId.of("UTC"), conf)
                        .sourceFiles())
                .extracting(SourceFile::path)
                .containsExactly("viewfs://kerf/t/y=1/a", "viewfs://kerf/t/y=2/b");

        var table = new org.apache.hadoop.fs.Path("viewfs://kerf/t");
        List<FileStatus> byEngine = List.of(table.getFileSystem(conf).listStatus(table));
        assertThatThrownBy(() -> Listing.select(byEngine, options, ZoneId.of("UTC"), conf))
                .hasMessageContaining("mount point");
    }

    @Test
    void anErasureCodedFileHasNoHosts() throws IOException {
        BlockLocation[] stripes = {new BlockLocation(new String[] {"a:1", "b:1"}, new String[] {"a", "b"}, 0, 9)};
        var path = new org.apache.hadoop.fs.Path("hdfs://nn/t/a");
        for (boolean coded : new boolean[] {false, true}) {
            FileStatus status = new LocatedFileStatus(
                    9, false, 1, 9, 0, 0, null, null, null, null, path, false, false, coded, stripes);
            assertThat(new Storage(remote.getConf()).describe(status, null).blocks())
                    .hasSize(coded ? 0 : 1);
        }
    }

    @Test
    void globsMatchFilesAndFoldersAtAnyDepth() throws IOException {
        create("t/1/a.csv", "t/1/b.txt", "t/2/a.csv", "t/2/_a.csv", "t/_tmp/a.csv", "t/file");
        assertListed(Map.of(), List.of("t/*/*.csv"), "t/1/a.csv", "t/2/a.csv");
        assertListed(Map.of(), List.of("t/?/a.csv"), "t/1/a.csv", "t/2/a.csv");
        assertListed(Map.of(), List.of("t/[1f]*"), "t/1/a.csv", "t/1/b.txt", "t/file");
        assertListed(Map.of(), List.of("t/{1/b.txt,2/a.csv}"), "t/1/b.txt", "t/2/a.csv");
        assertListed(Map.of(), List.of("t/2/_*"), "t/2/_a.csv");
    }

    @Test
    void aPathThatExistsIsReadAsItIsSpelt() throws IOException {
        create("t/report [1].txt", "t/report 1.txt", "t/_export.txt", "t/50% of 10:30+.txt");
        assertListed(Map.of(), List.of("t/report [1].txt", "t/_export.txt"), "t/report [1].txt", "t/_export.txt");
        assertListed(Map.of(), List.of("t/5*"), "t/50% of 10:30+.txt");
    }

    @Test
    void overlappingPathsGiveEachFileOnce() throws IOException {
        create("t/a", "t/b");
        assertListed(Map.of(), List.of("t/b", "t", "t/*", "t/../t/"), "t/b", "t/a");
    }

    @Test
    void aMissingPathOrAGlobWithoutMatchesIsAnError() throws IOException {
        create("t/a");
        assertRefused("nothing", "/nothing", "does not exist");
        assertRefused("t/*.csv", "/t/*.csv", "matches nothing");
        assertRefused("t/a/*", "/t/a/*");
        assertRefused("t/[a", "[a", "not a glob");
    }

    @Test
    void aBrokenLinkIsAnError() throws IOException {
        Files.createSymbolicLink(local.resolve("link"), local.resolve("gone"));
        assertThatThrownBy(() -> list(Map.of(), List.of(local.toString()))).hasMessageContaining("link");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDeviceOrPipeIsNotTakenForAnEmptyFile() {
        assertThatThrownBy(() -> list(Map.of(), List.of("/dev/zero"))).hasMessageContainingAll("/dev/zero", "pipe");
    }

    @Test
    void theFileFiltersSelectByNameAndByTimeInTheGivenZone() throws IOException {
        create("t/k=1/a.csv", "t/k=1/b.txt");
        assertListed(Map.of("pathGlobFilter", "*.{csv,tsv}"), List.of("t"), "t/k=1/a.csv");

        Files.setLastModifiedTime(local.resolve("t/k=1/a.csv"), FileTime.from(Instant.parse("2020-01-01T12:00:00Z")));
        List<String> paths = List.of(local + "/t");
        assertThat(list(Map.of("modifiedBefore", "2020-01-01T12:00:01"), paths).sourceFiles())
                .containsExactly(new SourceFile("file:" + local + "/t/k=1/a.csv", 1, 1577880000000L));
        assertThat(list(Map.of("modifiedAfter", "2020-01-01T12:00:00"), paths).files())
                .hasSize(1);
        assertThat(list(Map.of("modifiedAfter", "2020-01-01T12:00:00", "timeZone", "+01:00"), paths)
                        .files())
                .hasSize(2);
    }

    @Test
    void rootsAndFoldersAreWhatPartitionDiscoveryNeeds() throws IOException {
        create("t1/k=1/a", "t2/k=2/a");
        Listing listing = list(Map.of(), List.of(remote.getUri() + "/t*"));
        assertThat(listing.roots()).containsExactly(remote.getUri() + "/t1", remote.getUri() + "/t2");
        assertThat(listing.files().get(1).folder()).isEqualTo(remote.getUri() + "/t2/k=2");
    }

    @Test
    void aGlobAsksOncePerFolderAndNeverPerFile() {
        for (int i = 0; i < 1000; i++) {
            remote.put("/t/" + i % 10 + "/" + i + ".csv", 1);
        }
        assertThat(list(Map.of(), List.of(remote.getUri() + "/t/*/*.csv")).files())
                .hasSize(1000)
                .allMatch(file -> file.blocks().isEmpty(), "no host is named localhost");
        assertThat(remote.listCalls).hasValue(11);
        assertThat(remote.statusCalls).hasValue(2);
    }

    private void create(String... paths) throws IOException {
        for (String path : paths) {
            Files.createDirectories(local.resolve(path).getParent());
            Files.writeString(local.resolve(path), "x");
            remote.put("/" + path, 1);
        }
    }

    private List<String> roots() {
        return List.of("file:" + local + "/", remote.getUri() + "/");
    }

    private Listing list(Map<String, String> options, List<String> paths) {
        return Listing.of(paths, new Options(Format.DELIMITED, options), ZoneId.of("UTC"), remote.getConf());
    }

    private void assertListed(Map<String, String> options, List<String> paths, String... expected) {
        for (String root : roots()) {
            assertThat(list(options, paths.stream().map(root::concat).toList()).sourceFiles())
                    .extracting(SourceFile::path)
                    .isEqualTo(Arrays.stream(expected).map(root::concat).toList());
        }
    }

    private void assertRefused(String path, String... words) {
        for (String root : roots()) {
            assertThatThrownBy(() -> list(Map.of(), List.of(root + path)))
                    .isInstanceOf(KerfException.class)
                    .hasMessageContainingAll(words);
        }
    }
}
