package io.kerf.write;

import static io.kerf.write.Writes.row;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.options.Format;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Another implementation reads what Kerf writes. */
class DuckDbTest {
    private static final String SCHEMA =
            "id BIGINT, note STRING, amount DECIMAL(9,2), ratio DOUBLE, ok BOOLEAN, day DATE, moment TIMESTAMP_NTZ";
    private static final List<Class<?>> CLASSES = List.of(
            Long.class,
            String.class,
            BigDecimal.class,
            Double.class,
            Boolean.class,
            LocalDate.class,
            LocalDateTime.class);

    @ParameterizedTest
    @CsvSource({"',',none", "||,gzip", "';',zstd"})
    void duckDbReadsDelimitedOutput(String sep, String compression, @TempDir Path folder)
            throws IOException, SQLException {
        List<List<Object>> rows = new ArrayList<>();
        for (String note :
                List.of("plain", "a,b;c||d", "ends in |", "say \"hi\"", "two\nlines", "cr\r\nlf", " é表😀 ", "", "\\")) {
            long n = rows.size();
            rows.add(row(
                    n - 3,
                    note,
                    BigDecimal.valueOf(7 - 500 * n, 2),
                    Math.pow(-1e-3, n - 3.0),
                    n % 2 == 0,
                    LocalDate.of(1969, 12, 28).plusDays(n),
                    LocalDateTime.of(2026, 3, 1, 13, 0).plusNanos(n * n * 250_000)));
        }
        rows.add(row(null, null, null, null, null, null, null));
        Sink sink = Writes.sink(Format.DELIMITED, SCHEMA, "header=true", "sep=" + sep, "compression=" + compression);
        Path file = Files.write(folder.resolve("part" + sink.extension()), Writes.write(sink, rows));

        assertThat(readByDuckDb(file, sep)).isEqualTo(rows);
    }

    private static List<List<Object>> readByDuckDb(Path file, String sep) throws SQLException {
        List<List<Object>> rows = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement settings = connection.createStatement()) {
            settings.execute("SET autoinstall_known_extensions = false");
            try (PreparedStatement query = connection.prepareStatement("SELECT id, note, amount, ratio, ok, day, moment"
                    + " FROM read_csv(?, delim = ?, allow_quoted_nulls = false, types = {'amount': 'DECIMAL(9,2)'})")) {
                query.setString(1, file.toString());
                query.setString(2, sep);
                try (ResultSet result = query.executeQuery()) {
                    while (result.next()) {
                        List<Object> values = new ArrayList<>();
                        for (Class<?> type : CLASSES) {
                            int column = values.size() + 1;
                            values.add(result.getObject(column) == null ? null : result.getObject(column, type));
                        }
                        rows.add(values);
                    }
                }
            }
        }
        return rows;
    }
}
