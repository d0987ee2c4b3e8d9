package io.kerf.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.frame.Window;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Schema;
import io.kerf.vector.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads tables into lists of values. */
public final class Reads {
    private Reads() {}

    /** Options from texts such as {@code sep=;}. */
    public static Options options(Format format, String... settings) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            values.put(setting.substring(0, equals), setting.substring(equals + 1));
        }
        return new Options(format, values);
    }

    public static Table table(Options options, String schema, List<SourceFile> files) {
        return Table.define(options, schema == null ? null : Schema.parse(schema), TrickleFileSystem.CONF, () -> files);
    }

    public static List<List<Object>> read(Format format, String schema, String text, String... settings) {
        return read(format, schema, text.getBytes(UTF_8), settings);
    }

    /** The rows of one file, read whole. */
    public static List<List<Object>> read(Format format, String schema, byte[] bytes, String... settings) {
        SourceFile file = TrickleFileSystem.put("part.txt", bytes);
        Table table = table(options(format, settings), schema, List.of(file));
        return rows(Scan.all(table, ZoneOffset.UTC), List.of(Slice.whole(file)));
    }

    public static List<List<Object>> rows(Scan scan, List<Slice> slices) {
        return rows(scan, slices, Window.DEFAULT_CHUNK);
    }

    public static List<List<Object>> rows(Scan scan, List<Slice> slices, int chunk) {
        List<List<Object>> rows = new ArrayList<>();
        try (BatchReader reader = scan.open(slices, TrickleFileSystem.CONF, null, chunk)) {
            for (int count; (count = reader.next()) > 0; ) {
                for (int row = 0; row < count; row++) {
                    List<Object> values = new ArrayList<>();
                    for (int column = 0; column < scan.columns().size(); column++) {
                        values.add(Values.get(
                                reader.vectors().get(column),
                                scan.columns().column(column).type(),
                                row));
                    }
                    rows.add(values);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rows;
    }

    /** Slices of one size that tile a file, whether or not Kerf would split it. */
    public static List<Slice> tiles(SourceFile file, long size) {
        List<Slice> slices = new ArrayList<>();
        for (long start = 0; start == 0 || start < file.length(); start += size) {
            slices.add(new Slice(file, start, Math.min(file.length(), start + size)));
        }
        return slices;
    }
}
