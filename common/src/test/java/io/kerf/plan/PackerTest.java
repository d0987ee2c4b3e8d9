package io.kerf.plan;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.plan.ListedFile.Block;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.management.ManagementFactory;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackerTest {
    private static final long MB = 1 << 20;
    private static final Options DEFAULTS = options(Map.of());
    private static final Sizing TWO_CORES = new Sizing(1, 128 * MB, 2);
    private static final Cuts BY_NAME = file -> !file.path().endsWith(".gz");

    @Test
    void theSlicesOfAnyPlanTileEveryFile() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            List<ListedFile> files = new ArrayList<>();
            for (int i = random.nextInt(30); i > 0; i--) {
                long length = random.nextInt(1 << random.nextInt(12));
                List<Block> blocks = new ArrayList<>();
                for (long at = 0; at < length && round % 2 == 0; at += 100) {
                    blocks.add(new Block(at, Math.min(length, at + 100), List.of(host(random.nextInt(5)))));
                }
                files.add(new ListedFile(new SourceFile("/" + i + (i % 5 == 0 ? ".gz" : ""), length, 0), blocks));
            }
            Sizing sizing = new Sizing(random.nextInt(20), random.nextInt(1 << random.nextInt(14)), random.nextInt(9));
            Map<SourceFile, List<Slice>> slices = Packer.pack(files, DEFAULTS, sizing, BY_NAME).stream()
                    .flatMap(split -> split.slices().stream())
                    .sorted(Comparator.comparingLong(Slice::start))
                    .collect(groupingBy(Slice::file));

            assertThat(slices).hasSameSizeAs(files);
            slices.forEach((file, ofFile) -> {
                long at = 0;
                for (Slice slice : ofFile) {
                    assertThat(slice.start() == at && (slice.end() > at || file.length() == 0))
                            .isTrue();
                    at = slice.end();
                }
                assertThat(at).isEqualTo(file.length());
                assertThat(ofFile.size() == 1 || BY_NAME.splittable(file)).isTrue();
            });
        }
    }

    @Test
    void aLargeFileIsCutEvenlyIntoWholeWavesOfTasks() {
        assertThat(sizes(files(1, 300 * MB), DEFAULTS, TWO_CORES)).containsExactly(75 * MB, 75 * MB, 75 * MB, 75 * MB);
        assertThat(sizes(files(1, 64 * MB), DEFAULTS, new Sizing(1, 128 * MB, 16)))
                .hasSize(16);
        assertThat(sizes(files(1, 1000), DEFAULTS, new Sizing(1, 128 * MB, 16))).containsExactly(1000L);
    }

    @Test
    void theMinimumSizeAndSplitSizeOverrideTheCores() {
        assertThat(sizes(files(1, 600 * MB), DEFAULTS, new Sizing(300 * MB, 128 * MB, 16)))
                .hasSize(2);
        assertThat(sizes(files(1, 10), options(Map.of("splitSize", "3")), TWO_CORES))
                .containsExactly(3L, 3L, 2L, 2L);
        assertThat(sizes(files(100, 10), options(Map.of("splitSize", "1g")), TWO_CORES))
                .containsExactly(1000L);
    }

    @Test
    void smallFilesMakeFewEvenTasksButKeepEveryCoreBusy() {
        assertThat(sizes(files(20_000, 2048), DEFAULTS, TWO_CORES))
                .hasSize(6)
                .allMatch(size -> Math.abs(size / 2048 - 3333) <= 1);
        for (int count = 8; count < 100; count++) {
            assertThat(sizes(files(count, 2048), DEFAULTS, new Sizing(1, 128 * MB, 8)))
                    .hasSizeBetween(8, 16);
        }
    }

    @Test
    void aSizeThatWasMeantAsMegabytesIsRefusedAtOnce() {
        assertThatThrownBy(() -> sizes(files(1, 500_000 * MB), options(Map.of("splitSize", "128")), TWO_CORES))
                .hasMessageContainingAll("100,000", "splitSize", "bytes");
        assertThat(sizes(files(1, 110_000L << 16), options(Map.of("splitSize", "64k")), TWO_CORES))
                .hasSize(110_000);
    }

    @Test
    void exactSlicesAreTasksOfTheirOwn() {
        Cuts cuts = new Cuts() {
            @Override
            public boolean splittable(SourceFile file) {
                return true;
            }

            @Override
            public List<Slice> exactSlices(SourceFile file, long size) {
                return List.of(new Slice(file, 0, 3, true), new Slice(file, 3, Long.MAX_VALUE, true));
            }
        };
        assertThat(Packer.pack(files(2, 10), options(Map.of("recordsPerSplit", "1")), TWO_CORES, cuts))
                .extracting(Split::size)
                .containsExactly(3L, 7L, 3L, 7L);
    }

    @Test
    void smallFilesArePackedByHostAndThenByRack() {
        // Hosts 0 and 1 fill two tasks each. The others, four to a rack, each hold a quarter of one.
        List<ListedFile> files = new ArrayList<>();
        for (int i = 0; i < 48; i++) {
            files.add(onHost(i, i < 32 ? i % 2 : 2 + i % 8));
        }
        List<Split> splits = Packer.pack(files, options(Map.of("splitSize", "800")), TWO_CORES, BY_NAME);

        assertThat(splits).hasSize(6);
        assertThat(splits.subList(0, 4))
                .extracting(Split::hosts)
                .containsExactly(List.of("h0"), List.of("h1"), List.of("h0"), List.of("h1"));
        for (Split split : splits) {
            assertThat(split.slices().stream()
                            .map(slice -> slice.file().modificationTime() % 2)
                            .distinct())
                    .as("racks")
                    .hasSize(1);
        }
    }

    @Test
    void fourThousandBlocksMakeUnderFiveHundredTasksAtTheirHosts() {
        for (int fileCount : List.of(1, 40, 4000)) {
            SimulatedFileSystem fs = SimulatedFileSystem.create();
            fs.replicas = (path, block) -> replicas(path.hashCode() * 31L + block);
            for (int i = 0; i < fileCount; i++) {
                fs.put("/t/" + i, 4000L / fileCount * 128 * MB);
            }
            List<ListedFile> files = list(fs);

            assertThat(Packer.pack(files, options(Map.of("splitSize", "1100m")), TWO_CORES, BY_NAME))
                    .hasSizeBetween(440, 499);
            assertThat(Packer.pack(files, DEFAULTS, TWO_CORES, BY_NAME))
                    .hasSize(4000)
                    .allSatisfy(split -> {
                        Slice slice = split.slices().get(0);
                        String path = slice.file().path().replace(fs.getUri().toString(), "");
                        assertThat(fs.replicas.apply(path, (int) (slice.start() / (128 * MB))))
                                .map(place -> place.substring(place.lastIndexOf('/') + 1))
                                .containsExactlyInAnyOrderElementsOf(split.hosts());
                    });
        }
    }

    @Test
    void theWorkOfPlanningGrowsLinearlyWithTheFiles() {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<Long> allocated = new ArrayList<>();
        for (int count : List.of(10_000, 100_000)) {
            SimulatedFileSystem fs = SimulatedFileSystem.create();
            fs.replicas = (path, block) -> replicas(path.hashCode());
            IntStream.range(0, count).forEach(i -> fs.put("/t/" + i, 2048));
            long before = thread.getCurrentThreadAllocatedBytes();
            List<Split> splits = Packer.pack(list(fs), DEFAULTS, TWO_CORES, BY_NAME);
            allocated.add(thread.getCurrentThreadAllocatedBytes() - before);

            assertThat(splits.stream().mapToInt(split -> split.slices().size()).sum())
                    .isEqualTo(count);
            assertThat(splits).hasSizeLessThan(count / 300);
            assertThat(fs.statusCalls.get() + fs.listCalls.get()).isEqualTo(2);
        }
        assertThat(allocated.get(1)).isLessThan(12 * allocated.get(0));
    }

    @Test
    void aSplitTravelsInAFewBytesPerFile() throws Exception {
        List<Slice> slices = new ArrayList<>(
                files(1000, 2048).stream().map(file -> Slice.whole(file.file())).toList());
        slices.add(new Slice(new SourceFile("s3a://b/é 漢.gz", 5L << 32, -1), 1L << 33, Long.MAX_VALUE, true));
        slices.add(slices.getLast());
        Split split = new Split(slices, List.of("a", "b"));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(split);
        }
        assertThat(bytes.size()).isLessThan(20_000);
        assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
                .isEqualTo(split);
    }

    private static List<ListedFile> list(SimulatedFileSystem fs) {
        return Listing.of(List.of(fs.getUri() + "/t"), DEFAULTS, ZoneOffset.UTC, fs.getConf())
                .files();
    }

    private static List<String> replicas(long seed) {
        return new Random(seed)
                .ints(0, 20)
                .distinct()
                .limit(3)
                .mapToObj(PackerTest::host)
                .map(host -> host.rack() + "/" + host.name())
                .toList();
    }

    private static Host host(int number) {
        return new Host("h" + number, "/r" + number % 2);
    }

    /** Its modification time tells its host. */
    private static ListedFile onHost(int number, int host) {
        return new ListedFile(new SourceFile("/" + number, 100, host), List.of(new Block(0, 100, List.of(host(host)))));
    }

    private static List<ListedFile> files(int count, long length) {
        return IntStream.range(0, count)
                .mapToObj(i -> new ListedFile(new SourceFile("hdfs://nn/landing/part-" + i, length, 1L << 40)))
                .toList();
    }

    private static List<Long> sizes(List<ListedFile> files, Options options, Sizing sizing) {
        return Packer.pack(files, options, sizing, BY_NAME).stream()
                .map(Split::size)
                .toList();
    }

    private static Options options(Map<String, String> values) {
        return new Options(Format.DELIMITED, values);
    }
}
