package io.kerf.cli.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.vector.Vector;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** RFC 4180 with a header and LF. NULL is an empty field, and the empty string is {@code ""}. */
final class CsvPrinter implements RowPrinter {
    private static final int FLUSH_AT = 1 << 16;
    private static final int LONGEST_NUMBER = 24;

    private final Screen screen;
    private byte[] buffer = new byte[2 * FLUSH_AT];
    private int length;
    private boolean worthPrinting;

    CsvPrinter(Screen screen, List<String> columns) {
        this.screen = screen;
        for (int i = 0; i < columns.size(); i++) {
            value(columns.get(i));
            end(i == columns.size() - 1);
        }
    }

    @Override
    public void row(List<@Nullable Object> values) {
        worthPrinting = true;
        for (int i = 0; i < values.size(); i++) {
            value(values.get(i));
            end(i == values.size() - 1);
        }
    }

    /** Writes the common types straight from the vectors, with no object for a field. */
    @Override
    public void batch(Schema schema, List<Vector> vectors, int rows, ZoneId zone) {
        worthPrinting = true;
        Vector[] columns = vectors.toArray(Vector[]::new);
        Type[] types = new Type[columns.length];
        Arrays.setAll(types, i -> schema.column(i).type());
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < columns.length; i++) {
                if (!columns[i].nulls[row]) {
                    field(columns[i], types[i], row, zone);
                }
                end(i == columns.length - 1);
            }
        }
    }

    private void field(Vector vector, Type type, int row, ZoneId zone) {
        if (type instanceof Type.Text && vector instanceof Vector.Bytes bytes) {
            text(bytes.data, bytes.starts[row], bytes.lengths[row]);
        } else if (!(vector instanceof Vector.Longs longs)) {
            value(Cells.of(vector, type, row, zone));
        } else if (type == Simple.INT || type == Simple.BIGINT || type == Simple.SMALLINT) {
            number(longs.values[row], 0);
        } else if (type instanceof Type.Decimal decimal) {
            number(longs.values[row], decimal.scale());
        } else if (type == Simple.DATE) {
            date(LocalDate.ofEpochDay(longs.values[row]));
        } else {
            value(Cells.of(vector, type, row, zone));
        }
    }

    private void value(@Nullable Object value) {
        if (value != null) {
            byte[] bytes = Cells.text(value).getBytes(UTF_8);
            text(bytes, 0, bytes.length);
        }
    }

    private void text(byte[] bytes, int start, int count) {
        int quotes = 0;
        boolean plain = count > 0;
        for (int i = start; i < start + count; i++) {
            byte b = bytes[i];
            if (b <= ',' && (b == ',' || b == '"' || b == '\n' || b == '\r')) {
                plain = false;
                quotes += b == '"' ? 1 : 0;
            }
        }
        reserve(Math.addExact(count, quotes + 2));
        if (plain) {
            System.arraycopy(bytes, start, buffer, length, count);
            length += count;
            return;
        }
        buffer[length++] = '"';
        for (int i = start; i < start + count; i++) {
            buffer[length++] = bytes[i];
            if (bytes[i] == '"') {
                buffer[length++] = '"';
            }
        }
        buffer[length++] = '"';
    }

    private void number(long unscaled, int scale) {
        reserve(LONGEST_NUMBER);
        int limit = length + LONGEST_NUMBER;
        int at = limit;
        // Negative, as Long.MIN_VALUE has no opposite.
        long rest = unscaled > 0 ? -unscaled : unscaled;
        for (int digits = 0; rest != 0 || digits <= scale; digits++, rest /= 10) {
            if (digits == scale && scale > 0) {
                buffer[--at] = '.';
            }
            buffer[--at] = (byte) ('0' - rest % 10);
        }
        if (unscaled < 0) {
            buffer[--at] = '-';
        }
        System.arraycopy(buffer, at, buffer, length, limit - at);
        length += limit - at;
    }

    private void date(LocalDate date) {
        if (date.getYear() < 1000 || date.getYear() > 9999) {
            value(date);
            return;
        }
        // The two spare digits make room for the hyphens.
        number(date.getYear() * 1_000_000L + date.getMonthValue() * 1000L + date.getDayOfMonth(), 0);
        buffer[length - 6] = '-';
        buffer[length - 3] = '-';
    }

    private void end(boolean ofRow) {
        reserve(1);
        buffer[length++] = (byte) (ofRow ? '\n' : ',');
        if (ofRow && length >= FLUSH_AT) {
            close();
        }
    }

    private void reserve(int count) {
        if (count > buffer.length - length) {
            buffer = Arrays.copyOf(buffer, Math.addExact(length + FLUSH_AT, Math.max(count, length / 2)));
        }
    }

    @Override
    public void finish() {
        worthPrinting = true;
    }

    @Override
    public void close() {
        if (worthPrinting && length > 0) {
            int count = length;
            length = 0;
            screen.write(buffer, count);
        }
    }
}
