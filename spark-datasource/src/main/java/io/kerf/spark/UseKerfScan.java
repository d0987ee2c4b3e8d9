package io.kerf.spark;

import io.kerf.spark.bridge.Request;
import io.kerf.spark.bridge.Scala;
import io.kerf.spark.scan.KerfTable;
import io.kerf.spark.scan.Partitions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.rules.Rule;
import org.apache.spark.sql.execution.datasources.CatalogFileIndex;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.PartitioningAwareFileIndex;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2Relation;
import org.apache.spark.sql.execution.datasources.v2.V2ScanRelationPushDown$;
import scala.Option;

/**
 * Gives catalog tables and views the scan of {@code spark.read}, over the files that Spark listed for them. Spark's own
 * scan of a V1 format charges 4 MB for each file, knows nothing of {@code splitSize} or {@code recordsPerSplit}, and
 * prunes no nested fields. Streams and bucketed tables keep it, as their plans depend on it.
 */
final class UseKerfScan extends Rule<LogicalPlan> {
    @Override
    @SuppressWarnings("ReferenceEquality") // A tree without changes is the same object.
    public LogicalPlan apply(LogicalPlan plan) {
        LogicalPlan replaced = replace(plan);
        // This rule runs after the one that builds V2 scans.
        return replaced == plan ? plan : V2ScanRelationPushDown$.MODULE$.apply(replaced);
    }

    private static LogicalPlan replace(LogicalPlan plan) {
        if (plan instanceof LogicalRelation relation
                && !relation.isStreaming()
                && relation.relation() instanceof HadoopFsRelation files
                && files.fileFormat() instanceof KerfFileFormat format
                && files.bucketSpec().isEmpty()) {
            Object index = files.location() instanceof CatalogFileIndex catalog
                    ? Scala.call(catalog, "filterPartitions", Scala.toSeq(List.of()))
                    : files.location();
            if (index instanceof PartitioningAwareFileIndex listed) {
                return replace(relation, files, format.request(files.sparkSession(), files.options()), listed);
            }
        }
        return plan.mapChildren(UseKerfScan::replace);
    }

    private static LogicalPlan replace(
            LogicalRelation relation, HadoopFsRelation files, Request request, PartitioningAwareFileIndex index) {
        Partitions listed = Partitions.of(request, index);
        // The catalog may spell or type the partition columns otherwise than an index with no folders does.
        Partitions partitions = new Partitions(listed.files(), files.partitionSchema(), listed.values());
        String name = relation.catalogTable().isDefined()
                ? relation.catalogTable().get().qualifiedName()
                : files.fileFormat().toString();
        KerfTable table = new KerfTable(
                name,
                request,
                request.table(files.dataSchema(), partitions::sourceFiles),
                partitions,
                relation.schema());
        Map<String, Attribute> output = Scala.<Attribute>callForList(relation, "output").stream()
                .collect(Collectors.toMap(Attribute::name, column -> column));
        return DataSourceV2Relation.create(table, Option.empty(), Option.empty())
                .mapExpressions(column -> output.get(((Attribute) column).name()));
    }
}
