package io.kerf.spark.scan;

import io.kerf.schema.Schema;
import io.kerf.spark.bridge.Filters;
import io.kerf.spark.bridge.Scala;
import io.kerf.spark.bridge.Types;
import io.kerf.table.Scan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.BasePredicate;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Predicate$;
import org.apache.spark.sql.catalyst.expressions.PythonUDF;
import org.apache.spark.sql.connector.expressions.filter.Predicate;
import org.apache.spark.sql.connector.read.SupportsPushDownLimit;
import org.apache.spark.sql.execution.datasources.DataSourceStrategy$;
import org.apache.spark.sql.execution.datasources.InMemoryFileIndex;
import org.apache.spark.sql.execution.datasources.NoopCache$;
import org.apache.spark.sql.execution.datasources.PartitionSpec;
import org.apache.spark.sql.execution.datasources.v2.FileScanBuilder;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import scala.Option;
import scala.collection.Seq;
import scala.collection.immutable.Map$;

/**
 * Takes a query's columns, filters and limit. With Catalyst's own filters, any condition can prune partitions. Spark 3.5
 * gives those only to a FileScanBuilder, so this is one, over an index that it never uses.
 */
final class KerfScanBuilder extends FileScanBuilder implements SupportsPushDownLimit {
    private final KerfTable table;
    private final List<io.kerf.filter.Filter> filters = new ArrayList<>();
    private final List<Filter> pushed = new ArrayList<>();
    private final List<Expression> pruning = new ArrayList<>();
    private Partitions partitions;
    private StructType output;
    private long limit = Long.MAX_VALUE;

    KerfScanBuilder(KerfTable table) {
        super(table.request().spark(), emptyIndex(table.request().spark()), new StructType());
        this.table = table;
        partitions = table.partitions();
        output = table.schema();
    }

    private static InMemoryFileIndex emptyIndex(SparkSession spark) {
        return Scala.construct(
                InMemoryFileIndex.class,
                spark,
                Scala.toSeq(List.of()),
                Map$.MODULE$.empty(),
                Option.empty(),
                NoopCache$.MODULE$,
                Option.apply(PartitionSpec.emptySpec()),
                Option.empty());
    }

    @Override
    public void pruneColumns(StructType required) {
        output = required;
    }

    @Override
    public boolean pushLimit(int rows) {
        limit = rows;
        return true;
    }

    /** The signature under Scala 2.12. */
    @Override
    public Seq<Expression> pushFilters(Seq<Expression> conditions) {
        return Scala.toSeq(push(Scala.toList(conditions)));
    }

    /** The signature under Scala 2.13. */
    public scala.collection.immutable.Seq<Expression> pushFilters(
            scala.collection.immutable.Seq<Expression> conditions) {
        return Scala.toSeq(push(Scala.toList(conditions)));
    }

    @Override
    public Predicate[] pushedFilters() {
        return pushed.stream().map(Filter::toV2).toArray(Predicate[]::new);
    }

    /** Returns the conditions that Spark must still apply: all but those on partitions. */
    private List<Expression> push(List<Expression> conditions) {
        Filters translator = new Filters(dataColumns(table.schema()));
        List<Expression> left = new ArrayList<>();
        for (Expression condition : conditions) {
            if (prunesPartitions(condition)) {
                BasePredicate test = Predicate$.MODULE$.createInterpreted(bind(condition));
                test.initialize(0);
                partitions = partitions.where(test::eval);
                pruning.add(condition);
                continue;
            }
            left.add(condition);
            Option<Filter> simple = DataSourceStrategy$.MODULE$.translateFilter(condition, false);
            if (simple.isDefined()) {
                translator.translate(simple.get()).ifPresent(filter -> {
                    filters.add(filter);
                    pushed.add(simple.get());
                });
            }
        }
        return left;
    }

    private boolean prunesPartitions(Expression condition) {
        return condition.deterministic()
                && !condition.references().isEmpty()
                && !condition.exists(part -> part instanceof PythonUDF
                        || (part instanceof AttributeReference column && !partitions.isColumn(column.name())));
    }

    private Expression bind(Expression expression) {
        return expression instanceof AttributeReference column
                ? new BoundReference(partitions.columns().fieldIndex(column.name()), column.dataType(), true)
                : expression.mapChildren(this::bind);
    }

    private Schema dataColumns(StructType columns) {
        Schema all = table.table().schema();
        return Types.select(
                all,
                new StructType(Arrays.stream(columns.fields())
                        .filter(field -> !partitions.isColumn(field.name()) && all.indexOf(field.name()) >= 0)
                        .toArray(StructField[]::new)));
    }

    @Override
    public KerfScan build() {
        Scan scan = new Scan(
                table.table(),
                dataColumns(output),
                List.copyOf(filters),
                limit,
                table.request().zone());
        String description = "Format: %s, Files: %d of %d, PartitionFilters: %s, PushedFilters: %s, %sReadSchema: %s"
                .formatted(
                        table.table().options().format(),
                        partitions.files().size(),
                        table.partitions().files().size(),
                        pruning,
                        pushed,
                        limit == Long.MAX_VALUE ? "" : "PushedLimit: " + limit + ", ",
                        output.catalogString());
        return new KerfScan(new KerfBatch(table, scan, output, partitions), description);
    }
}
