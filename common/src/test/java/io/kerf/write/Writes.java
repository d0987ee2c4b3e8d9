package io.kerf.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.options.Format;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Type;
import io.kerf.table.Reads;
import io.kerf.table.Scan;
import io.kerf.table.Table;
import io.kerf.table.TrickleFileSystem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Arrays;
import java.util.List;

/** Writes lists of the values that {@link Reads} gives. */
final class Writes {
    private Writes() {}

    static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    static Sink sink(Format format, String schema, String... settings) {
        return new Sink(Reads.table(Reads.options(format, settings), schema, List.of()), ZoneOffset.UTC);
    }

    static byte[] write(Sink sink, List<List<Object>> rows) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (RowWriter writer = sink.open(out, "out")) {
            for (List<Object> row : rows) {
                writer.write(new ListRow(row));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static List<List<Object>> read(Sink sink, byte[] bytes) {
        SourceFile file = TrickleFileSystem.put("part-00000" + sink.extension(), bytes);
        Table table = sink.table();
        return Reads.rows(Scan.all(table, sink.sessionZone()), List.of(Slice.whole(file)), 1 << 10);
    }

    private record ListRow(List<?> values) implements Row {
        @Override
        public boolean isNull(int index) {
            return values.get(index) == null;
        }

        @Override
        public long getLong(int index, Type type) {
            return switch (values.get(index)) {
                case Boolean flag -> flag ? 1 : 0;
                case BigDecimal decimal ->
                    decimal.setScale(((Type.Decimal) type).scale())
                            .unscaledValue()
                            .longValueExact();
                case Number number -> number.longValue();
                case LocalDate date -> date.toEpochDay();
                case LocalTime time -> time.toNanoOfDay();
                case Period period -> period.toTotalMonths();
                case Duration duration -> duration.dividedBy(Duration.ofNanos(1000));
                default ->
                    instant(index).getEpochSecond() * 1_000_000 + instant(index).get(ChronoField.MICRO_OF_SECOND);
            };
        }

        @Override
        public int getNanos(int index) {
            return instant(index).get(ChronoField.NANO_OF_SECOND) % 1000;
        }

        private Instant instant(int index) {
            return values.get(index) instanceof LocalDateTime local
                    ? local.toInstant(ZoneOffset.UTC)
                    : (Instant) values.get(index);
        }

        @Override
        public double getDouble(int index, Type type) {
            return ((Number) values.get(index)).doubleValue();
        }

        @Override
        public BigDecimal getDecimal(int index, Type.Decimal type) {
            return (BigDecimal) values.get(index);
        }

        @Override
        public void getBytes(int index, Type type, ByteRange value) {
            byte[] bytes = values.get(index) instanceof String text ? text.getBytes(UTF_8) : (byte[]) values.get(index);
            // Engines give slices of larger arrays, with or without bytes after them.
            byte[] around = new byte[3 + bytes.length + (Arrays.hashCode(bytes) % 4 == 0 ? 0 : Long.BYTES)];
            Arrays.fill(around, (byte) ',');
            System.arraycopy(bytes, 0, around, 3, bytes.length);
            value.set(around, 3, bytes.length);
        }

        @Override
        public Row getNested(int index, Type type) {
            return new ListRow((List<?>) values.get(index));
        }

        @Override
        public int size() {
            return values.size();
        }
    }
}
