package io.kerf.open;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.condition.OS.LINUX;

import io.kerf.KerfException;
import io.kerf.plan.SourceFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalFileTest {
    /** Two regions that are mapped, and a rest that is read. */
    private static final byte[] BYTES = new byte[2 * LocalFile.REGION + LocalFile.SMALLEST_MAPPING / 2];

    static {
        new Random(1).nextBytes(BYTES);
    }

    private Path path;

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        path = Files.write(folder.resolve("big"), BYTES);
    }

    @Test
    void bytesAreRightAcrossRegionsInAnyOrder() throws IOException {
        try (StoredFile file = open()) {
            for (int start : new int[] {2 * LocalFile.REGION - 7, LocalFile.REGION - 1, 0, BYTES.length - 1000}) {
                assertThat(file.streamFrom(start).readNBytes(1000))
                        .isEqualTo(Arrays.copyOfRange(BYTES, start, start + 1000));
            }
            assertThat(Arrays.mismatch(file.streamFrom(0).readAllBytes(), BYTES))
                    .isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 5000, 3_000_000, LocalFile.REGION + 1})
    void aFileThatIsCutWhileMappedFailsWithNoFalseByte(int length) throws IOException {
        byte[] buffer = new byte[4000];
        try (StoredFile file = open();
                RandomAccessFile cutter = new RandomAccessFile(path.toFile(), "rw")) {
            // Compiled code meets a fault in another way than the interpreter does.
            for (int i = 0; i < 20_000; i++) {
                file.read(i, buffer, 0, 64);
            }
            cutter.setLength(length);
            assertThatThrownBy(() -> {
                        for (int at = 0, count; (count = file.read(at, buffer, 0, buffer.length)) > 0; at += count) {
                            assertThat(Arrays.mismatch(buffer, 0, count, BYTES, at, at + count))
                                    .isEqualTo(-1);
                        }
                    })
                    .isInstanceOf(KerfException.class)
                    .hasMessageContaining("it ends before");
        }
    }

    @Test
    @EnabledOnOs(LINUX)
    void oneRegionIsMappedAtATimeAndNoneOnceClosed() throws IOException {
        StoredFile file = open();
        file.read(0, new byte[1], 0, 1);
        file.read(LocalFile.REGION, new byte[1], 0, 1);
        assertThat(mappings()).isEqualTo(1);
        file.close();
        assertThat(mappings()).isZero();
        assertThatThrownBy(() -> file.read(LocalFile.REGION, new byte[1], 0, 1)).isInstanceOf(KerfException.class);
    }

    private long mappings() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/maps")).stream()
                .filter(line -> line.endsWith(path.toString()))
                .count();
    }

    private StoredFile open() throws IOException {
        return StoredFile.onDisk(new SourceFile("file:" + path, BYTES.length, 0), new LongAdder());
    }
}
