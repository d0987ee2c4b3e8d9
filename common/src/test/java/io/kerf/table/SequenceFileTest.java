package io.kerf.table;

import static io.kerf.options.Format.SEQUENCEFILE;
import static io.kerf.table.Reads.options;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.apache.hadoop.io.SequenceFile.CompressionType.BLOCK;
import static org.apache.hadoop.io.SequenceFile.CompressionType.NONE;
import static org.apache.hadoop.io.SequenceFile.CompressionType.RECORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.airlift.compress.zstd.ZstdCodec;
import io.kerf.KerfException;
import io.kerf.open.Compression;
import io.kerf.plan.ListedFile;
import io.kerf.plan.Sizing;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.plan.Split;
import io.kerf.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.ByteWritable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.FloatWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.SequenceFile.Writer;
import org.apache.hadoop.io.ShortWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VIntWritable;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SequenceFileTest {
    private static final Configuration CONF = new Configuration(false);
    private static boolean intruderWasLoaded;

    /** A class that a file names, and that tells if it is ever initialised. */
    static final class Loud extends IntWritable {
        static {
            intruderWasLoaded = true;
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyPairComesOnceWhereverTheFileIsCut(CompressionType type) throws IOException {
        SourceFile file = TrickleFileSystem.put("a.seq", numbered(type, DefaultCodec.class, 20));
        Scan scan = Scan.all(table(null, file), ZoneOffset.UTC);
        int shared = 0;
        for (long cut = 1; cut < file.length(); cut++) {
            List<List<Object>> rows = Reads.rows(scan, List.of(new Slice(file, 0, cut)));
            shared += rows.isEmpty() || rows.size() == 20 ? 0 : 1;
            rows.addAll(Reads.rows(scan, List.of(new Slice(file, cut, file.length()))));
            assertThat(rows).as("cut at %d", cut).isEqualTo(expected(20));
        }
        assertThat(shared).isGreaterThan(100);
        assertThat(Reads.rows(scan, Reads.tiles(file, 1))).isEqualTo(expected(20));
    }

    @ParameterizedTest
    @ValueSource(classes = {GzipCodec.class, BZip2Codec.class, SnappyCodec.class, Lz4Codec.class, ZstdCodec.class})
    void eachCodecIsReadInRecordsAndInBlocks(Class<? extends CompressionCodec> codec) throws IOException {
        for (CompressionType type : List.of(RECORD, BLOCK)) {
            assertThat(read(null, numbered(type, codec, 9))).isEqualTo(expected(9));
        }
    }

    @ParameterizedTest
    @EnumSource
    void eitherColumnOrNoneCanBeReadAlone(CompressionType type) throws IOException {
        SourceFile file = TrickleFileSystem.put("a.seq", numbered(type, DefaultCodec.class, 2500));
        Table table = table(null, file);
        for (List<Integer> wanted : List.<List<Integer>>of(List.of(), List.of(0), List.of(1), List.of(1, 0))) {
            Schema columns =
                    new Schema(wanted.stream().map(table.schema()::column).toList());
            assertThat(Reads.rows(new Scan(table, columns, List.of(), 2400, ZoneOffset.UTC), Reads.tiles(file, 30_000)))
                    .isEqualTo(expected(2400).stream()
                            .map(row -> wanted.stream().map(row::get).toList())
                            .toList());
        }
    }

    @Test
    void theStandardWritablesHaveTheirOwnTypes() throws IOException {
        assertPair(new BooleanWritable(true), new ByteWritable((byte) -2), "BOOLEAN", "TINYINT", true, -2L);
        assertPair(new ShortWritable((short) -3), new VIntWritable(-400), "SMALLINT", "INT", -3L, -400L);
        assertPair(new LongWritable(1L << 60), new VLongWritable(-1), "BIGINT", "BIGINT", 1L << 60, -1L);
        assertPair(new FloatWritable(0.1f), new DoubleWritable(0.1), "FLOAT", "DOUBLE", 0.1f, 0.1);
        byte[] bytes = {0, -1};
        assertPair(NullWritable.get(), new BytesWritable(bytes), "STRING", "BINARY", null, bytes);
    }

    @Test
    void aDeclaredTypeMustHoldTheValues() throws IOException {
        byte[] file = numbered(NONE, DefaultCodec.class, 1);
        assertThat(read("key BIGINT, value BINARY", file).getFirst()).containsExactly(0L, new byte[0]);
        assertThatThrownBy(() -> read("key SMALLINT", file)).hasMessageContainingAll("a.seq", "IntWritable", "as INT");
        assertThatThrownBy(() -> read("id INT", file)).hasMessageContainingAll("id", "key");
        byte[] binary = write(NONE, DefaultCodec.class, 1, IntWritable::new, i -> new Text(new byte[] {-1}));
        assertThatThrownBy(() -> read(null, binary)).hasMessageContainingAll("a.seq at byte", "UTF-8", "BINARY");
    }

    @Test
    void aClassThatAFileNamesIsNeverLoaded() throws IOException {
        String loud = "io.kerf.table.SequenceFileTest$Loud";
        byte[] asKey = renamed(numbered(BLOCK, DefaultCodec.class, 2), IntWritable.class, loud);
        assertThatThrownBy(() -> read(null, asKey)).hasMessageContainingAll("a.seq", loud, "without that column");
        assertThat(read("value STRING", asKey)).containsExactly(List.of(""), List.of("é"));
        byte[] asCodec = renamed(numbered(BLOCK, DefaultCodec.class, 2), DefaultCodec.class, loud);
        assertThatThrownBy(() -> read(null, asCodec)).hasMessageContainingAll("a.seq", loud);
        assertThat(Loud.class.getName()).isEqualTo(loud);
        assertThat(intruderWasLoaded).isFalse();
    }

    /** The format has no end mark, so a cut between two records or blocks cannot be noticed. */
    @ParameterizedTest
    @EnumSource
    void aFileCutInsideARecordOrBlockIsAnError(CompressionType type) throws IOException {
        byte[] whole = numbered(type, DefaultCodec.class, 6);
        int unnoticed = 0;
        for (int length = 1; length < whole.length; length++) {
            try {
                List<List<Object>> rows = read(null, Arrays.copyOf(whole, length));
                assertThat(rows).isEqualTo(expected(rows.size()));
                unnoticed++;
            } catch (KerfException e) {
                assertThat(e).hasMessageContainingAll("a.seq", "truncated");
            }
        }
        assertThat(unnoticed).isEqualTo(type == BLOCK ? 2 : 7);
    }

    @ParameterizedTest
    @EnumSource
    void damageGivesRowsOrAnErrorThatNamesTheFile(CompressionType type) throws IOException {
        byte[] sound = numbered(type, DefaultCodec.class, 6);
        int errors = 0;
        for (int at = 0; at < sound.length; at++) {
            for (int value : List.of(0x7F, 0x8C, 0xFF)) {
                byte[] damaged = sound.clone();
                damaged[at] = (byte) value;
                try {
                    read(null, damaged);
                } catch (KerfException e) {
                    assertThat(e).hasMessageContaining("a.seq");
                    errors++;
                }
            }
        }
        assertThat(errors).isGreaterThan(sound.length);
    }

    @ParameterizedTest
    @EnumSource
    void recordsPerSplitCutsBetweenRecordsOrBlocksEvenInAGzippedFile(CompressionType type) throws IOException {
        byte[] plain = numbered(type, DefaultCodec.class, 20);
        ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
        try (OutputStream out = Compression.GZIP.compress(gzipped)) {
            out.write(plain);
        }
        for (SourceFile file :
                List.of(TrickleFileSystem.put("a", plain), TrickleFileSystem.put("a.gz", gzipped.toByteArray()))) {
            Table table = Reads.table(options(SEQUENCEFILE, "recordsPerSplit=7"), null, List.of(file));
            List<List<Object>> rows = new ArrayList<>();
            List<Integer> totals = new ArrayList<>();
            for (Split split : Planner.splits(table, List.of(new ListedFile(file)), new Sizing(1, 1, 1), CONF)) {
                rows.addAll(Reads.rows(Scan.all(table, ZoneOffset.UTC), split.slices()));
                totals.add(rows.size());
            }
            assertThat(rows).isEqualTo(expected(20));
            assertThat(totals).isEqualTo(type == BLOCK ? List.of(8, 16, 20) : List.of(7, 14, 20));
        }
    }

    private static void assertPair(Writable key, Writable value, String keyType, String valueType, Object... row)
            throws IOException {
        byte[] bytes = write(NONE, DefaultCodec.class, 1, i -> key, i -> value);
        assertThat(table(null, TrickleFileSystem.put("a.seq", bytes)).schema())
                .isEqualTo(Schema.parse("key " + keyType + ", value " + valueType));
        assertThat(read(null, bytes).getFirst()).containsExactly(row);
    }

    private static byte[] renamed(byte[] file, Class<?> named, String name) {
        return new String(file, ISO_8859_1)
                .replace((char) named.getName().length() + named.getName(), (char) name.length() + name)
                .getBytes(ISO_8859_1);
    }

    private static List<List<Object>> expected(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> List.<Object>of((long) i, "é".repeat(i % 5)))
                .toList();
    }

    private static byte[] numbered(CompressionType type, Class<? extends CompressionCodec> codec, int count)
            throws IOException {
        return write(type, codec, count, IntWritable::new, i -> new Text("é".repeat(i % 5)));
    }

    /** With a sync mark after every four pairs. */
    private static byte[] write(
            CompressionType type,
            Class<? extends CompressionCodec> codec,
            int count,
            IntFunction<Writable> keys,
            IntFunction<Writable> values)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer writer = SequenceFile.createWriter(
                CONF,
                Writer.stream(new FSDataOutputStream(bytes, null)),
                Writer.keyClass(keys.apply(0).getClass()),
                Writer.valueClass(values.apply(0).getClass()),
                Writer.compression(type, ReflectionUtils.newInstance(codec, CONF)))) {
            for (int i = 0; i < count; i++) {
                writer.append(keys.apply(i), values.apply(i));
                if (i % 4 == 3) {
                    writer.sync();
                }
            }
        }
        return bytes.toByteArray();
    }

    private static Table table(String schema, SourceFile file) {
        return Reads.table(options(SEQUENCEFILE), schema, List.of(file));
    }

    private static List<List<Object>> read(String schema, byte[] bytes) {
        SourceFile file = TrickleFileSystem.put("a.seq", bytes);
        return Reads.rows(Scan.all(table(schema, file), ZoneOffset.UTC), List.of(Slice.whole(file)));
    }
}
