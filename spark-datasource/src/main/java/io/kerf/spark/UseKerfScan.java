package io.kerf.spark;

import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import io.kerf.spark.bridge.Request;
import io.kerf.spark.bridge.Scala;
import io.kerf.spark.scan.KerfTable;
import io.kerf.spark.scan.Partitions;
import io.kerf.spark.scan.WithEmptyFiles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.SubqueryExpression;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.rules.Rule;
import org.apache.spark.sql.catalyst.trees.TreePattern;
import org.apache.spark.sql.execution.datasources.CatalogFileIndex;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.PartitioningAwareFileIndex;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2Relation;
import org.apache.spark.sql.execution.datasources.v2.V2ScanRelationPushDown$;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import scala.Option;

/**
 * Gives catalog tables the scan of {@code spark.read}, over the files that Spark listed for them. Spark's own scan of a
 * V1 format charges 4 MB for each file, knows nothing of {@code splitSize} or {@code recordsPerSplit}, and prunes no
 * nested fields. Streams and bucketed tables keep it, as their plans depend on it.
 */
final class UseKerfScan extends Rule<LogicalPlan> {
    private static final Logger LOG = LoggerFactory.getLogger(UseKerfScan.class);

    private volatile boolean warnedOfSize;

    @Override
    @SuppressWarnings("ReferenceEquality") // A tree without changes is the same object.
    public LogicalPlan apply(LogicalPlan plan) {
        LogicalPlan replaced = replace(plan);
        // This rule runs after the one that builds V2 scans.
        return replaced == plan ? plan : V2ScanRelationPushDown$.MODULE$.apply(replaced);
    }

    private LogicalPlan replace(LogicalPlan plan) {
        if (plan instanceof LogicalRelation relation
                && relation.relation() instanceof HadoopFsRelation files
                && files.fileFormat() instanceof KerfFileFormat format) {
            // Under a filter on partitions, Spark has already swapped the catalog's index for one of those that pass.
            Object index = files.location() instanceof CatalogFileIndex catalog
                    ? Scala.call(catalog, "filterPartitions", Scala.toSeq(List.of()))
                    : files.location();
            if (index instanceof PartitioningAwareFileIndex listed) {
                return replace(relation, files, format.request(files.sparkSession(), files.options()), listed);
            }
        }
        LogicalPlan replaced = plan.mapChildren(this::replace);
        return plan.containsPattern(TreePattern.PLAN_EXPRESSION())
                ? replaced.mapExpressions(this::replaceInSubqueries)
                : replaced;
    }

    /** A join prunes partitions through a late copy of its other side, and only while the copy still equals that side. */
    private Expression replaceInSubqueries(Expression expression) {
        return expression instanceof SubqueryExpression subquery
                ? subquery.withNewPlan(apply(subquery.plan()))
                : expression.mapChildren(this::replaceInSubqueries);
    }

    private LogicalPlan replace(
            LogicalRelation relation, HadoopFsRelation files, Request request, PartitioningAwareFileIndex index) {
        Partitions listed = Partitions.of(request, index);
        Options options = request.options();
        boolean sized = options.has(Vocabulary.SPLIT_SIZE) || options.has(Vocabulary.RECORDS_PER_SPLIT);
        // Kerf's scan tells a file's partition by its folder, but a catalog may give several partitions one folder.
        boolean sharesFolders = listed.values().size()
                < Scala.callForList(index.partitionSpec(), "partitions").size();
        if (!relation.isStreaming()
                && !sharesFolders
                && (sized || files.bucketSpec().isEmpty())) {
            return withKerfsScan(relation, files, request, listed);
        }

        if (sized && !warnedOfSize) {
            warnedOfSize = true;
            LOG.warn("Spark plans the tasks of this scan, so splitSize and recordsPerSplit have no effect. Set"
                    + " spark.sql.files.maxPartitionBytes instead.");
        }
        Partitions empty = listed.emptyFiles();
        boolean emptyFilesMatter = options.format() == Format.WHOLEFILE || options.has(Vocabulary.TRAILER_TYPE);
        return emptyFilesMatter && !empty.files().isEmpty()
                ? withIndex(relation, files, new WithEmptyFiles(index, empty))
                : relation;
    }

    private static LogicalPlan withKerfsScan(
            LogicalRelation relation, HadoopFsRelation files, Request request, Partitions listed) {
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

    private static LogicalPlan withIndex(LogicalRelation relation, HadoopFsRelation files, WithEmptyFiles index) {
        // The relation has more fields in Spark 4, so its own copy method does not link.
        Object[] fields = new Object[relation.productArity()];
        Arrays.setAll(fields, relation::productElement);
        fields[0] = new HadoopFsRelation(
                index,
                files.partitionSchema(),
                files.dataSchema(),
                files.bucketSpec(),
                files.fileFormat(),
                files.options(),
                files.sparkSession());
        return relation.makeCopy(fields);
    }
}
