package io.kerf.spark.scan;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.spark.sql.catalyst.CatalystTypeConverters;
import org.apache.spark.sql.catalyst.util.QuotingUtils;
import org.apache.spark.sql.connector.expressions.Expressions;
import org.apache.spark.sql.connector.expressions.NamedReference;
import org.apache.spark.sql.connector.metric.CustomMetric;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.Statistics;
import org.apache.spark.sql.connector.read.SupportsReportStatistics;
import org.apache.spark.sql.connector.read.SupportsRuntimeFiltering;
import org.apache.spark.sql.sources.EqualTo;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.In;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** What the optimizer sees of a scan: its columns, its size, and the partitions that a join may still prune. */
final class KerfScan implements SupportsReportStatistics, SupportsRuntimeFiltering {
    /** The types whose values are equal in Java exactly when they are in SQL. */
    private static final Set<DataType> JOIN_KEYS = Set.of(
            DataTypes.BooleanType,
            DataTypes.ByteType,
            DataTypes.ShortType,
            DataTypes.IntegerType,
            DataTypes.LongType,
            DataTypes.DateType,
            DataTypes.StringType);

    private final KerfBatch planned;
    private final String description;
    private Partitions partitions;

    KerfScan(KerfBatch planned, String description) {
        this.planned = planned;
        this.description = description;
        partitions = planned.partitions();
    }

    @Override
    public StructType readSchema() {
        return planned.output();
    }

    @Override
    public Batch toBatch() {
        return new KerfBatch(planned.table(), planned.scan(), planned.output(), partitions);
    }

    @Override
    public ColumnarSupportMode columnarSupportMode() {
        return ColumnarSupportMode.SUPPORTED;
    }

    @Override
    public CustomMetric[] supportedCustomMetrics() {
        return Metrics.declared();
    }

    /** As Spark estimates for its own files: their size, scaled to the columns that are read. */
    @Override
    public Statistics estimateStatistics() {
        long bytes = planned.partitions().files().stream()
                .mapToLong(listed -> listed.file().length())
                .sum();
        double share = Math.max(1.0, planned.output().defaultSize())
                / Math.max(1, planned.table().schema().defaultSize());
        double factor = planned.table().request().sql().fileCompressionFactor();
        return new Size(OptionalLong.of((long) Math.ceil(bytes * share * factor)), OptionalLong.empty());
    }

    private record Size(OptionalLong sizeInBytes, OptionalLong numRows) implements Statistics {}

    @Override
    public NamedReference[] filterAttributes() {
        return joinKeys().stream()
                .map(key -> Expressions.column(QuotingUtils.quoteIdentifier(key.name())))
                .toArray(NamedReference[]::new);
    }

    /** A join gives the values that it found, and in Spark 4 a scalar subquery gives its one. */
    @Override
    public void filter(Filter[] filters) {
        for (Filter filter : filters) {
            if (filter instanceof In in) {
                keep(in.attribute(), new HashSet<>(Arrays.asList(in.values())));
            } else if (filter instanceof EqualTo equal) {
                keep(equal.attribute(), Collections.singleton(equal.value()));
            }
        }
    }

    private void keep(String attribute, Set<Object> wanted) {
        for (StructField key : joinKeys()) {
            if (attribute.equals(QuotingUtils.quoteIfNeeded(key.name()))) {
                int ordinal = partitions.columns().fieldIndex(key.name());
                partitions = partitions.where(row -> wanted.contains(
                        CatalystTypeConverters.convertToScala(row.get(ordinal, key.dataType()), key.dataType())));
            }
        }
    }

    private List<StructField> joinKeys() {
        return Arrays.stream(planned.output().fields())
                .filter(field -> partitions.isColumn(field.name()) && JOIN_KEYS.contains(field.dataType()))
                .toList();
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof KerfScan that && planned.equals(that.planned);
    }

    @Override
    public int hashCode() {
        return planned.hashCode();
    }
}
