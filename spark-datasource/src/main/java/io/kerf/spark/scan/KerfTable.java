package io.kerf.spark.scan;

import io.kerf.spark.bridge.Request;
import io.kerf.spark.bridge.Types;
import io.kerf.table.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.MetadataColumn;
import org.apache.spark.sql.connector.catalog.SupportsMetadataColumns;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;

/**
 * Listed files, with what it takes to read them.
 *
 * @param schema Spark's view: the table's columns, then those of the partitions
 */
@SuppressWarnings("deprecation") // Spark 3.5 still needs schema().
public record KerfTable(String name, Request request, Table table, Partitions partitions, StructType schema)
        implements SupportsRead, SupportsMetadataColumns {

    /** The table of {@code spark.read}. A declared schema may have the partition columns anywhere, or not at all. */
    public static KerfTable load(
            Request request, List<String> paths, CaseInsensitiveStringMap given, @Nullable StructType declared) {
        Partitions partitions = Partitions.discover(request, paths, given, declared);
        StructType data = declared == null
                ? null
                : new StructType(dataFields(declared.asNullable(), partitions).toArray(StructField[]::new));
        Table table = request.table(data, partitions::sourceFiles);
        // A declared field says more than Kerf's type does: a comment, a collation, the units of an interval.
        Stream<StructField> columns = dataFields(Types.toSpark(table.schema()), partitions)
                .map(field -> data != null && List.of(data.fieldNames()).contains(field.name())
                        ? data.apply(field.name())
                        : field);
        StructType schema = new StructType(
                Stream.concat(columns, Arrays.stream(partitions.columns().fields()))
                        .toArray(StructField[]::new));
        String more = paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "";
        String name = request.options().format() + (paths.isEmpty() ? "" : " " + paths.get(0)) + more;
        return new KerfTable(name, request, table, partitions, schema);
    }

    private static Stream<StructField> dataFields(StructType all, Partitions partitions) {
        return Arrays.stream(all.fields())
                .filter(field ->
                        Arrays.stream(partitions.columns().fieldNames()).noneMatch(field.name()::equalsIgnoreCase));
    }

    @Override
    public Set<TableCapability> capabilities() {
        return Set.of(TableCapability.BATCH_READ);
    }

    @Override
    public MetadataColumn[] metadataColumns() {
        return new MetadataColumn[] {new FileMetadata()};
    }

    /** Spark makes the query's own session active while it plans, but not while it loads a table. */
    @Override
    public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
        Request ofQuery = new Request(SparkSession.active(), request.options(), request.hadoop());
        return new KerfScanBuilder(new KerfTable(name, ofQuery, table, partitions, schema));
    }

    /** Spark hashes and prints plans often, which must not walk a million files. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** Equal tables let Spark reuse a shuffle or a broadcast. */
    @Override
    public boolean equals(Object other) {
        return other instanceof KerfTable that
                && name.equals(that.name)
                && schema.equals(that.schema)
                && table.equals(that.table)
                && partitions.equals(that.partitions);
    }

    @Override
    public String toString() {
        return name;
    }
}
