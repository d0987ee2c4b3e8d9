package io.kerf.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * The table that most races read: three integers, two decimals, two dates and five strings. A row takes 125 bytes as a
 * fixed-width line, and about 106 as a delimited one. Row {@code n} is the same in every file.
 */
public final class Ledger {
    public static final int ROWS = 4_000_000;

    public static final List<Field> FIELDS = List.of(
            new Field("id", "BIGINT", 10),
            new Field("account", "INT", 8),
            new Field("quantity", "INT", 4),
            new Field("amount", "DECIMAL(9,2)", 11),
            new Field("rate", "DECIMAL(6,4)", 7),
            new Field("opened", "DATE", 10),
            new Field("closed", "DATE", 10),
            new Field("region", "STRING", 2),
            new Field("status", "STRING", 6),
            new Field("name", "STRING", 20),
            new Field("city", "STRING", 14),
            new Field("note", "STRING", 22));

    public static final String SCHEMA = join(field -> field.name + " " + field.type, ", ");
    public static final String WIDTHS = join(field -> "" + field.width, ",");

    /** Aggregates every column of a table {@code t}. */
    public static final String ALL_COLUMNS = "SELECT count(*), " + join(Field::aggregate, ", ") + " FROM t";
    /** Sums two columns under a filter that keeps a tenth of the rows. */
    public static final String NARROW = "SELECT sum(quantity), sum(amount) FROM t WHERE region = 'NE'";

    private static final String[] REGIONS = "NE NW SE SW NO SO EA WE CE IS".split(" ", -1);
    private static final String[] STATUSES = "open closed frozen review late".split(" ", -1);
    private static final LocalDate FIRST_DAY = LocalDate.of(2000, 1, 1);

    private Ledger() {}

    public record Field(String name, String type, int width) {
        public boolean isText() {
            return type.equals("STRING");
        }

        public String aggregate() {
            return isText() ? "sum(octet_length(" + name + "))" : (type.equals("DATE") ? "max(" : "sum(") + name + ")";
        }
    }

    /** The values of one row, as text. */
    public static String[] row(long n) {
        SplittableRandom random = new SplittableRandom(n).split();
        return new String[] {
            Long.toString(n + 1),
            Integer.toString(random.nextInt(100_000_000)),
            Integer.toString(random.nextInt(2_000)),
            BigDecimal.valueOf(random.nextLong(-20_000_000, 100_000_000), 2).toPlainString(),
            BigDecimal.valueOf(random.nextLong(200_000), 4).toPlainString(),
            FIRST_DAY.plusDays(random.nextInt(9_000)).toString(),
            FIRST_DAY.plusDays(random.nextInt(9_000)).toString(),
            REGIONS[random.nextInt(REGIONS.length)],
            STATUSES[random.nextInt(STATUSES.length)],
            words(random, 5, 18),
            words(random, 4, 12),
            words(random, 7, 22)
        };
    }

    /** Writes the rows from {@code first} up to {@code end}, each as {@code spelling} gives it. */
    public static void write(
            OutputStream out, long first, long end, Charset charset, Function<String[], String> spelling)
            throws IOException {
        for (long n = first; n < end; n++) {
            out.write(spelling.apply(row(n)).getBytes(charset));
        }
    }

    public static void write(OutputStream out, long rows, Function<String[], String> spelling) throws IOException {
        write(out, 0, rows, UTF_8, spelling);
    }

    /** A line with text padded on the right, and the rest on the left. */
    public static String fixedWidth(String[] row) {
        return fixedWidth(row, String::length);
    }

    public static String fixedWidth(String[] row, ToIntFunction<String> size) {
        StringBuilder line = new StringBuilder(128);
        for (int i = 0; i < row.length; i++) {
            Field field = FIELDS.get(i);
            int padding = field.width - size.applyAsInt(row[i]);
            line.repeat(' ', field.isText() ? 0 : padding).append(row[i]).repeat(' ', field.isText() ? padding : 0);
        }
        return line.append('\n').toString();
    }

    public static String delimited(String[] row) {
        return String.join(",", row) + "\n";
    }

    /** The select list that cuts a column of fixed-width lines into the fields, the way users do without Kerf. */
    public static String substrings(String column) {
        StringBuilder list = new StringBuilder();
        int start = 1;
        for (Field field : FIELDS) {
            String cut = "substr(" + column + ", " + start + ", " + field.width + ")";
            list.append(start == 1 ? "" : ", ")
                    .append(field.isText() ? "trim(" + cut + ")" : "CAST(" + cut + " AS " + field.type + ")")
                    .append(" AS ")
                    .append(field.name);
            start += field.width;
        }
        return list.toString();
    }

    public static String join(Function<Field, String> part, String separator) {
        return FIELDS.stream().map(part).collect(Collectors.joining(separator));
    }

    private static String words(SplittableRandom random, int shortest, int longest) {
        char[] letters = new char[random.nextInt(shortest, longest + 1)];
        for (int i = 0; i < letters.length; i++) {
            boolean space = i > 1 && i < letters.length - 2 && random.nextInt(8) == 0;
            letters[i] = space ? ' ' : (char) ((i == 0 ? 'A' : 'a') + random.nextInt(26));
        }
        return new String(letters);
    }
}
