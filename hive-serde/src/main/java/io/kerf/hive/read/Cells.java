package io.kerf.hive.read;

import io.kerf.hive.table.Declaration;
import io.kerf.vector.Vector;
import java.time.ZoneId;
import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** One row of a batch, as the list that Hive's standard inspector reads. A value is made only when it is asked for. */
public final class Cells extends AbstractList<@Nullable Object> {
    private final Declaration declaration;
    private final @Nullable Cell[] cells;
    int row;

    /** Takes each column's values, or null for a column that is not read. */
    Cells(Declaration declaration, IntFunction<@Nullable Vector> vectors, Configuration conf) {
        this.declaration = declaration;
        List<TypeInfo> types = declaration.typeInfos();
        ZoneId zone = Declaration.sessionZone(conf);
        cells = new Cell[types.size()];
        for (int i = 0; i < cells.length; i++) {
            Vector vector = vectors.apply(i);
            cells[i] = vector == null ? null : Cell.of(vector, types.get(i), zone);
        }
    }

    /** What the row was decoded with. */
    public Declaration declaration() {
        return declaration;
    }

    @Override
    public @Nullable Object get(int column) {
        Cell cell = cells[column];
        return cell == null ? null : cell.get(row);
    }

    @Override
    public int size() {
        return cells.length;
    }
}
