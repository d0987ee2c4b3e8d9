package io.kerf.cli.print;

import io.kerf.schema.Schema;
import io.kerf.vector.Vector;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints one result as its rows arrive, in bounded memory. */
public sealed interface RowPrinter extends AutoCloseable permits CsvPrinter, TablePrinter {
    enum Style {
        TABLE,
        CSV
    }

    /** A printer in the style that was asked for, or else in the one that suits the screen. */
    static RowPrinter of(Screen screen, @Nullable Style style, List<String> columns) {
        return screen.showsTables(style) ? new TablePrinter(screen, columns) : new CsvPrinter(screen, columns);
    }

    /** Takes values of the kinds that {@link Cells} spells. */
    void row(List<@Nullable Object> values);

    default void batch(Schema schema, List<Vector> vectors, int rows, ZoneId zone) {
        for (int row = 0; row < rows; row++) {
            List<@Nullable Object> values = new ArrayList<>();
            for (int i = 0; i < vectors.size(); i++) {
                values.add(Cells.of(vectors.get(i), schema.column(i).type(), row, zone));
            }
            row(values);
        }
    }

    /** Says that no row is missing. Closing without this prints the rows so far, and nothing if there are none. */
    void finish();

    @Override
    void close();
}
