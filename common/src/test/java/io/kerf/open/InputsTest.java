package io.kerf.open;

import static io.kerf.open.Samples.encode;
import static io.kerf.open.Samples.noise;
import static io.kerf.open.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.plan.SimulatedFileSystem;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class InputsTest {
    private static final int LARGE = 3 << 20;

    private SimulatedFileSystem fs = SimulatedFileSystem.create();

    @TempDir
    Path local;

    @AfterEach
    void noThreadOrStreamIsLeftAndNoStatusWasAsked() throws InterruptedException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().startsWith("kerf-")) {
                assertThat(thread.join(Duration.ofSeconds(20))).isTrue();
            }
        }
        assertThat(fs.openStreams).hasValue(0);
        assertThat(fs.statusCalls).hasValue(0);
    }

    @Test
    void aPlainFileIsEnteredAtAnyByteAndInAnyOrder() throws IOException {
        fs.longestRead = 1001;
        for (int length : List.of(100, LARGE)) {
            byte[] content = noise(length);
            for (SourceFile file : both(content, length)) {
                try (Inputs inputs = new Inputs(List.of(Slice.whole(file)), fs.getConf(), false)) {
                    Input input = inputs.next();
                    assertThat(input.from(90).readAllBytes()).isEqualTo(Arrays.copyOfRange(content, 90, length));
                    assertThat(input.from(7).distanceTo(Long.MAX_VALUE)).isEqualTo(length - 7);
                    assertThat(input.from(0).readAllBytes()).isEqualTo(content);
                    assertThat(input.from(length + 1).read()).isEqualTo(-1);
                }
            }
        }
    }

    @Test
    void aFileThatGrewIsReadToItsPlannedLength() throws IOException {
        for (SourceFile file : both(text(100), 60)) {
            assertThat(read(List.of(file), false)).containsExactly(Arrays.copyOf(text(100), 60));
        }
    }

    @Test
    void aFileThatShrankIsAnError() throws IOException {
        for (int planned : List.of(101, LARGE)) {
            for (SourceFile file : both(text(100), planned)) {
                assertThatThrownBy(() -> read(List.of(file), true))
                        .isInstanceOf(KerfException.class)
                        .hasMessageContainingAll(file.path(), planned + " bytes");
            }
        }
    }

    @Test
    void aDeletedFileIsAnErrorUnlessThatIsAllowed() throws IOException {
        for (SourceFile file : both(text(9), 9)) {
            for (int length : List.of(9, LARGE)) {
                List<SourceFile> files = List.of(file, new SourceFile(file.path() + "-gone", length, 0), file);
                assertThatThrownBy(() -> read(files, false)).hasMessageContainingAll("-gone", "ignoreMissingFiles");
                assertThat(read(files, true)).containsExactly(text(9), text(9));
            }
        }
    }

    @Test
    void aFailureOfStorageIsNotBlamedOnTheData() throws IOException {
        byte[] plain = noise(LARGE);
        for (SourceFile file : List.of(
                fs.put("/small", text(5000)),
                fs.put("/large", plain),
                fs.put("/large.gz", encode(Compression.GZIP::compress, plain)))) {
            for (long at : List.of(0L, 1L, file.length() - 1)) {
                fs.failAt = at;
                assertThatThrownBy(() -> read(List.of(file, file), true))
                        .isInstanceOf(KerfException.class)
                        .hasMessageContainingAll(file.path(), "the wire broke")
                        .hasMessageNotContaining("corrupt");
            }
        }
    }

    @Test
    void smallFilesAreOpenedManyAtOnceAsTheTasksUserAndComeInOrder() throws Exception {
        UserGroupInformation user = UserGroupInformation.createRemoteUser("analyst");
        List<byte[]> contents = user.doAs((PrivilegedExceptionAction<List<byte[]>>) () -> {
            // Hadoop keeps a file system for each user.
            fs = SimulatedFileSystem.create();
            fs.gate = new CountDownLatch(10);
            return read(
                    IntStream.range(0, 300)
                            .mapToObj(i -> fs.put("/" + i, text(i)))
                            .toList(),
                    false);
        });
        assertThat(contents)
                .containsExactlyElementsOf(
                        IntStream.range(0, 300).mapToObj(Samples::text).toList());
        assertThat(fs.users).containsExactly("analyst");
        assertThat(fs.opens).hasValue(300);
    }

    @Test
    void readingAheadIsBoundedInBytes() throws IOException {
        List<Slice> slices = IntStream.range(0, 60)
                .mapToObj(i -> Slice.whole(fs.put("/" + i, 1 << 20)))
                .toList();
        fs.put("/0", new byte[1 << 20]);
        fs.gate = new CountDownLatch(17);
        try (Inputs inputs = new Inputs(slices, fs.getConf(), false)) {
            assertThat(inputs.next()).isNotNull();
            assertThat(fs.opens).hasValue(17);
        }
    }

    @Test
    void anInterruptEndsATaskThatWaitsForStorage() {
        List<SourceFile> files = List.of(fs.put("/a", text(1)), fs.put("/b", text(2)), fs.put("/c", text(3)));
        fs.gate = new CountDownLatch(Integer.MAX_VALUE);
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> read(files, false)).isInstanceOf(InterruptedIOException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void countsStoredBytesAndEachFileOnce() throws IOException {
        SourceFile gzip = fs.put("/a.gz", encode(Compression.GZIP::compress, text(9000)));
        SourceFile plain = fs.put("/b", text(100));
        List<Slice> slices = List.of(new Slice(gzip, 0, 9), new Slice(gzip, 9, 99), new Slice(plain, 40, 100));
        try (Inputs inputs = new Inputs(slices, fs.getConf(), false)) {
            assertThat(inputs.next().from(0).readAllBytes()).hasSize(9000);
            assertThat(inputs.next().from(40).readAllBytes()).hasSize(60);
            assertThat(inputs.bytesRead()).isEqualTo(gzip.length() + 60);
            assertThat(inputs.filesRead()).isOne();
        }
    }

    /** The same content on the local disk and on a remote file system. */
    private List<SourceFile> both(byte[] content, long plannedLength) throws IOException {
        return List.of(
                new SourceFile("file:" + Files.write(local.resolve("a b%20"), content), plannedLength, 0),
                new SourceFile(fs.put("/a b%20", content).path(), plannedLength, 0));
    }

    private List<byte[]> read(List<SourceFile> files, boolean ignoreMissingFiles) throws IOException {
        List<byte[]> contents = new ArrayList<>();
        try (Inputs inputs = new Inputs(files.stream().map(Slice::whole).toList(), fs.getConf(), ignoreMissingFiles)) {
            for (Input input = inputs.next(); input != null; input = inputs.next()) {
                contents.add(input.from(0).readAllBytes());
            }
        }
        return contents;
    }
}
