package io.kerf.table.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.options.Format;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.table.Contract;
import io.kerf.table.Reads;
import io.kerf.table.Scan;
import io.kerf.table.Table;
import io.kerf.table.TrickleFileSystem;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads multiline tables, and helps to make random documents. */
public final class Documents {
    private Documents() {}

    public static Table table(String schema, String... settings) {
        return Reads.table(Reads.options(Format.MULTILINE, settings), schema, List.of());
    }

    /** The rows as text, which must be the same whole and in small slices with small buffers. */
    static String read(String schema, byte[] bytes, String... settings) {
        Scan scan = Scan.all(table(schema, settings), ZoneOffset.UTC);
        SourceFile file = TrickleFileSystem.put("doc.txt", bytes);
        String whole = withoutPath(Reads.rows(scan, Reads.tiles(file, Long.MAX_VALUE)));
        assertThat(withoutPath(Reads.rows(scan, Reads.tiles(file, 3 + bytes.length / 50), 1 + bytes.length / 100)))
                .isEqualTo(whole);
        return whole;
    }

    static String read(String schema, String text, String... settings) {
        return read(schema, text.getBytes(UTF_8), settings);
    }

    /** Asserts an error that names the file, in every mode and at several split sizes. */
    static void assertFatal(String words, String schema, String text, String... settings) {
        SourceFile file = TrickleFileSystem.put("doc.txt", text.getBytes(UTF_8));
        for (String mode : List.of("FAILFAST", "PERMISSIVE", "DROPMALFORMED")) {
            String[] all = Stream.concat(Arrays.stream(settings), Stream.of("mode=" + mode))
                    .toArray(String[]::new);
            Scan scan = Scan.all(table(schema, all), ZoneOffset.UTC);
            for (long size : new long[] {1 + file.length() / 20, 1 + file.length() / 2, Long.MAX_VALUE}) {
                assertThatThrownBy(() -> Reads.rows(scan, Reads.tiles(file, size)))
                        .isInstanceOf(KerfException.class)
                        .hasMessageContainingAll("doc.txt", words);
            }
        }
    }

    /** A document with one byte lost or changed may still be valid, but every cut must agree on that. */
    static void checkDamaged(Contract contract, Table table, String text, String marks, Random random) {
        int at = random.nextInt(text.length());
        String mark = random.nextBoolean() ? "" : "" + marks.charAt(random.nextInt(marks.length()));
        byte[] bytes = (text.substring(0, at) + mark + text.substring(at + 1)).getBytes(UTF_8);
        Optional<List<List<Object>>> whole;
        try {
            SourceFile file = TrickleFileSystem.put("doc.txt", bytes);
            whole = Optional.of(Reads.rows(Scan.all(table, ZoneOffset.UTC), List.of(Slice.whole(file))));
        } catch (KerfException e) {
            whole = Optional.empty();
        }
        contract.check(table, "doc.txt", bytes, whole);
    }

    public static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Text with a place or two where a character is lost, or a piece is put in, or both. */
    public static String mutate(Random random, String text, String... pieces) {
        int at = random.nextInt(text.length());
        int kind = random.nextInt(3);
        String changed = text.substring(0, at)
                + (kind == 0 ? "" : pick(random, pieces))
                + text.substring(kind == 1 ? at : at + 1);
        return changed.isEmpty() || random.nextInt(4) > 0 ? changed : mutate(random, changed, pieces);
    }

    /** Fewer than {@code bound} parts, joined. */
    public static String some(Random random, int bound, String separator, Supplier<String> part) {
        return Stream.generate(part).limit(random.nextInt(bound)).collect(Collectors.joining(separator));
    }

    private static String withoutPath(Object rows) {
        return rows.toString().replaceAll("trickle:/\\d+/", "");
    }
}
