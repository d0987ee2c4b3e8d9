package io.kerf.mapreduce;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.open.Compression;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the formats as a map task does, beside the formats of Hadoop's that they stand in for. */
class InputFormatTest {
    private static final String MAX_SIZE = FileInputFormat.SPLIT_MAXSIZE + "=";

    @TempDir
    Path folder;

    @Test
    void linesAndKeysWithValuesAreHadoopsAtAnySplitSize() throws Exception {
        Random random = new Random(4);
        List<String> pieces = List.of("a", "bc", "\u00FF", "\"", ",", "\t", "\t", " ", "\n", "\n", "\r\n", "\r");
        for (int round = 0; round < 60; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(40), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
            Files.writeString(folder.resolve("a"), text, ISO_8859_1);
            String size = MAX_SIZE + (1 + random.nextInt(20));
            assertThat(pairs(new DelimitedInputFormat(), size)).isEqualTo(pairs(new TextInputFormat()));
            assertThat(pairs(new KeyValueInputFormat(), size)).isEqualTo(pairs(new KeyValueTextInputFormat()));
        }
    }

    @Test
    void hadoopsSettingsForSeparatorsAreHonoured() throws Exception {
        Files.writeString(folder.resolve("a"), "k:v:w\\nx\\n\\n:y");
        String[] settings = {
            "textinputformat.record.delimiter=\\n", "mapreduce.input.keyvaluelinerecordreader.key.value.separator=:"
        };
        assertThat(pairs(new KeyValueInputFormat(), settings)).containsExactly("k=v:w", "x=", "=", "=y");
        assertThat(pairs(new DelimitedInputFormat(), settings)).isEqualTo(pairs(new TextInputFormat(), settings));
    }

    @Test
    void aTerminatorThatOverlapsItselfGivesEachRecordOnce() throws Exception {
        Files.writeString(folder.resolve("a"), "x!@!@!y!@!z");
        for (int size = 1; size < 12; size++) {
            assertThat(pairs(new DelimitedInputFormat(), "kerf.lineSep=!@!", MAX_SIZE + size))
                    .containsExactly("0=x", "4=@!y", "10=z");
        }
    }

    @Test
    void kerfsOptionsFrameTheRecords() throws Exception {
        Files.writeString(folder.resolve("a"), "h\n1;\"x\ny\"\n#no\n2;é\nend\n", Charset.forName("windows-1252"));
        assertThat(pairs(
                        new DelimitedInputFormat(),
                        "kerf.sep=;",
                        "kerf.header=true",
                        "kerf.comment=#",
                        "kerf.skipFooter=1",
                        "kerf.encoding=windows-1252"))
                .containsExactly("2=1;\"x\ny\"", "14=2;" + new String("é".getBytes(UTF_8), ISO_8859_1));
    }

    @Test
    void fixedLengthRecordsAreHadoopsBytes() throws Exception {
        byte[] bytes = new byte[7 * 30];
        new Random(5).nextBytes(bytes);
        // Binary data may start as a byte-order mark does.
        bytes[0] = (byte) 0xFF;
        bytes[1] = (byte) 0xFE;
        Files.write(folder.resolve("a"), bytes);
        String length = "fixedlengthinputformat.record.length=7";
        assertThat(pairs(new FixedLengthInputFormat(), length, MAX_SIZE + 17))
                .hasSize(30)
                .isEqualTo(pairs(new org.apache.hadoop.mapreduce.lib.input.FixedLengthInputFormat(), length));

        Files.writeString(folder.resolve("a"), "abcdefg1234567");
        assertThat(pairs(new FixedWidthInputFormat(), length)).containsExactly("0=abcdefg", "7=1234567");
        assertThatThrownBy(() -> pairs(new FixedWidthInputFormat(), "kerf.recordLength=4"))
                .hasMessageContainingAll("at byte 12", "2 bytes", "recordLength");
    }

    @Test
    void multiLineRecordsComeWhole() throws Exception {
        for (int size = 1; size < 40; size += 3) {
            Files.writeString(folder.resolve("a"), "<r><a>1\n</a><!-- <a> --><a/></r>");
            assertThat(pairs(new MultiLineInputFormat(), "kerf.rowTag=a", MAX_SIZE + size))
                    .containsExactly("3=<a>1\n</a>", "24=<a/>");
            Files.writeString(folder.resolve("a"), "{\"x\":[0],\"f\":[{\"a\":\n1}, 2]}");
            assertThat(pairs(new MultiLineInputFormat(), "kerf.jsonPath=$.f[*]", MAX_SIZE + size))
                    .containsExactly("14={\"a\":\n1}", "24=2");
            Files.writeString(folder.resolve("a"), "1 a\n at b\n2 c\n");
            assertThat(pairs(new MultiLineInputFormat(), "kerf.startPattern=^\\d", MAX_SIZE + size))
                    .containsExactly("0=1 a\n at b", "10=2 c");
        }
        assertThatThrownBy(() -> new MultiLineInputFormat().getSplits(task())).hasMessageContaining("rowTag");
    }

    @Test
    void compressedAndWholeFilesAreCombined() throws Exception {
        try (OutputStream out = Compression.BZIP2.compress(Files.newOutputStream(folder.resolve("a.bz2")))) {
            out.write("x\ny\n".getBytes(UTF_8));
        }
        Files.writeString(folder.resolve("b"), "z");
        assertThat(new WholeFileInputFormat().getSplits(task())).hasSize(1);
        assertThat(pairs(new WholeFileInputFormat()))
                .containsExactly("file:" + folder + "/a.bz2=x\ny\n", "file:" + folder + "/b=z");
        assertThat(pairs(new DelimitedInputFormat(), MAX_SIZE + 5)).containsExactly("0=x", "2=y", "0=z");
    }

    @Test
    void theStandardSizesAndRecordsPerSplitDecideTheTasks() throws Exception {
        Files.writeString(folder.resolve("a"), "123456789\n".repeat(100));
        DelimitedInputFormat format = new DelimitedInputFormat();
        assertThat(format.getSplits(task(MAX_SIZE + 100))).hasSize(10);
        assertThat(format.getSplits(task(MAX_SIZE + 100, FileInputFormat.SPLIT_MINSIZE + "=500")))
                .hasSize(2);
        assertThat(format.getSplits(task("kerf.recordsPerSplit=30"))).hasSize(4);
    }

    public static final class NotOld implements PathFilter {
        @Override
        public boolean accept(org.apache.hadoop.fs.Path path) {
            return !path.getName().startsWith("old");
        }
    }

    @Test
    void hadoopsRecursionAndPathFilterChooseTheFiles() throws Exception {
        for (String name : List.of("new/a", "new/old.txt", "old/b")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), name);
        }
        String[] settings = {
            FileInputFormat.INPUT_DIR_RECURSIVE + "=true",
            FileInputFormat.PATHFILTER_CLASS + "=" + NotOld.class.getName()
        };
        assertThat(pairs(new DelimitedInputFormat(), settings))
                .containsExactly("0=new/a")
                .isEqualTo(pairs(new TextInputFormat(), settings));
    }

    @Test
    void anOptionThatIsMisspeltOrConcernsFieldsFailsBeforeAnyTask() {
        DelimitedInputFormat format = new DelimitedInputFormat();
        assertThatThrownBy(() -> format.getSplits(task("kerf.linesepp=;"))).hasMessageContaining("lineSep");
        assertThatThrownBy(() -> format.getSplits(task("kerf.trim=both")))
                .hasMessageContainingAll("kerf.trim", "fields");
        assertThatThrownBy(() -> new FixedLengthInputFormat().getSplits(task())).hasMessageContaining("recordLength");
    }

    @Test
    void progressRisesAndThePathFollowsTheRecord() throws Exception {
        Files.writeString(folder.resolve("a"), "x\n");
        Files.writeString(folder.resolve("b"), "y\n");
        FileSplit split =
                (FileSplit) new DelimitedInputFormat().getSplits(task()).getFirst();
        try (RecordReader<?, ?> reader = new DelimitedInputFormat().createRecordReader(split, task())) {
            reader.initialize(split, task());
            assertThatThrownBy(split::getPath).hasMessageContainingAll("2 files", "map()");
            List<String> seen = new ArrayList<>();
            while (reader.nextKeyValue()) {
                seen.add(split.getPath().getName() + " " + reader.getProgress());
            }
            assertThat(seen).containsExactly("a 0.5", "b 1.0");
        }
    }

    private TaskAttemptContext task(String... settings) {
        JobConf conf = new JobConf(new Configuration(false));
        conf.set(FileInputFormat.INPUT_DIR, folder.toUri().toString());
        for (String setting : settings) {
            conf.set(setting.substring(0, setting.indexOf('=')), setting.substring(setting.indexOf('=') + 1));
        }
        return new TaskAttemptContextImpl(conf, new TaskAttemptID());
    }

    /** Each pair as key=value, with a character for each byte. */
    private List<String> pairs(InputFormat<?, ?> format, String... settings) throws IOException, InterruptedException {
        TaskAttemptContext task = task(settings);
        List<String> pairs = new ArrayList<>();
        for (InputSplit planned : format.getSplits(task)) {
            FileSplit split = WritableUtils.clone((FileSplit) planned, task.getConfiguration());
            try (RecordReader<?, ?> reader = format.createRecordReader(split, task)) {
                reader.initialize(split, task);
                while (reader.nextKeyValue()) {
                    pairs.add(show(reader.getCurrentKey()) + "=" + show(reader.getCurrentValue()));
                }
            }
        }
        return pairs;
    }

    private static String show(Object writable) {
        return writable instanceof BinaryComparable bytes
                ? new String(bytes.getBytes(), 0, bytes.getLength(), ISO_8859_1)
                : writable.toString();
    }
}
