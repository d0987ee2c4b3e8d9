package io.kerf.write;

import static io.kerf.options.Vocabulary.ALIGN;
import static io.kerf.options.Vocabulary.QUOTE;
import static io.kerf.options.Vocabulary.SEP;
import static io.kerf.options.Vocabulary.TRIM;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.KerfException;
import io.kerf.options.Choices.Align;
import io.kerf.options.Choices.Trim;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.table.Table;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** For random tables and values: a row reads back equal, or is refused by its column and value. */
class RoundTripTest {
    private static final int TABLES = Integer.getInteger("kerf.tables", 1000);
    private static final int ROWS = 8;
    private static final Pattern REFUSAL =
            Pattern.compile("Cannot write out at row (\\d+), column (\\S+): (.*)", Pattern.DOTALL);

    @Test
    void delimitedRowsReadBackEqualOrAreRefused() {
        check(RandomTables::delimited, 0.6);
    }

    @Test
    void fixedWidthRowsReadBackEqualOrAreRefused() {
        check(RandomTables::fixedWidth, 0.25);
    }

    @Test
    void copybookRowsReadBackEqualOrAreRefused() {
        check(RandomTables::copybook, 0.25);
    }

    /** @param share of the rows that must be written, so that refusing is no way to pass */
    private static void check(Function<Dice, Table> tables, double share) {
        int written = 0;
        for (int seed = 0; seed < TABLES; seed++) {
            written += roundTrip(tables, seed);
        }
        assertThat(written).isGreaterThan((int) (share * TABLES * ROWS));
    }

    static int roundTrip(Function<Dice, Table> tables, int seed) {
        Dice dice = new Dice(seed);
        Sink sink;
        try {
            sink = new Sink(tables.apply(dice), ZoneId.of(dice.pick("UTC", "America/New_York", "Europe/Oslo")));
        } catch (KerfException refused) {
            return 0;
        }
        Schema schema = sink.table().schema();
        List<List<Object>> rows = new ArrayList<>();
        for (int i = 0; i < ROWS; i++) {
            rows.add(struct(dice, schema, sink.table().options().values().containsKey("copybook") ? 30 : 6));
        }
        try {
            byte[] bytes = writeWhatFits(sink, rows);
            List<List<Object>> back = Writes.read(sink, bytes);
            assertThat(back).hasSameSizeAs(rows);
            for (int i = 0; i < rows.size(); i++) {
                Type type = new Type.Struct(schema);
                Options options = sink.table().options();
                assertThat(excused(back.get(i), type, "", options)).isEqualTo(excused(rows.get(i), type, "", options));
            }
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError("Seed " + seed + ": " + sink + "\n" + rows, e);
        }
        return rows.size();
    }

    /** Drops each row that is refused. */
    private static byte[] writeWhatFits(Sink sink, List<List<Object>> rows) {
        while (true) {
            try {
                return Writes.write(sink, rows);
            } catch (KerfException e) {
                Matcher refusal = REFUSAL.matcher(e.getMessage());
                assertThat(refusal.matches()).as(e.getMessage()).isTrue();
                List<Object> row = rows.remove(Integer.parseInt(refusal.group(1)) - 1);
                Object value =
                        row.get(sink.table().schema().indexOf(refusal.group(2).split("\\.", -1)[0]));
                if (!(value instanceof List)) {
                    assertThat(refusal.group(3)).startsWith(shown(value) + " ");
                }
            }
        }
    }

    private static String shown(Object value) {
        if (value instanceof byte[] bytes) {
            return "X'" + HexFormat.of().withUpperCase().formatHex(bytes) + "'";
        } else if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        }
        return value == null ? "NULL" : value instanceof String text ? KerfException.quote(text) : value.toString();
    }

    private static List<Object> struct(Dice dice, Schema schema, int nullOneIn) {
        List<Object> values = new ArrayList<>();
        for (Column column : schema.columns()) {
            if (column.type() instanceof Type.Array array) {
                Schema element = new Schema(List.of(new Column("element", array.element())));
                int counter = schema.indexOf(column.name() + "_n");
                List<Object> elements = new ArrayList<>();
                for (int size = counter < 0 ? 2 : dice.below(4); size > 0; size--) {
                    elements.add(struct(dice, element, nullOneIn).get(0));
                }
                if (counter >= 0 && !dice.oneIn(30)) {
                    values.set(counter, (long) elements.size());
                }
                values.add(elements);
            } else if (dice.oneIn(nullOneIn)) {
                values.add(null);
            } else {
                values.add(
                        column.type() instanceof Type.Struct inner
                                ? struct(dice, inner.fields(), nullOneIn)
                                : dice.value(column.type()));
            }
        }
        return values;
    }

    /** A value less what may be lost: fixed-width padding, and the difference between an empty string and NULL. */
    private static Object excused(Object value, Type type, String path, Options table) {
        if (value instanceof List<?> parts) {
            List<Object> all = new ArrayList<>();
            for (int i = 0; i < parts.size(); i++) {
                Column part = type instanceof Type.Struct struct
                        ? struct.fields().column(i)
                        : new Column(path, ((Type.Array) type).element());
                all.add(excused(parts.get(i), part.type(), part.name(), table));
            }
            return all;
        } else if (!(value instanceof String || value instanceof byte[])) {
            return value;
        }
        Options options = table.forColumn(path, Map.of());
        String text = value instanceof byte[] bytes ? new String(bytes, StandardCharsets.ISO_8859_1) : (String) value;
        if (options.format() == Format.DELIMITED) {
            boolean quotes = !options.get(QUOTE).isEmpty() && !options.get(SEP).isEmpty();
            return text.isEmpty() && !quotes ? null : text;
        }
        boolean trimsLeft = value instanceof String && options.find(TRIM).orElse(null) == Trim.LEFT;
        boolean padsLeft =
                options.find(ALIGN).map(align -> align == Align.RIGHT).orElse(trimsLeft);
        String blanks = value instanceof String ? " +" : "[ @\\x00]+";
        text = text.replaceAll((padsLeft ? "^" + blanks + "|" : "") + blanks + "\\z", "");
        return text.isEmpty() ? null : text;
    }
}
