package io.kerf.spark.bridge;

import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import io.kerf.plan.ListedFile;
import io.kerf.plan.Listing;
import io.kerf.plan.Sizing;
import io.kerf.plan.SourceFile;
import io.kerf.table.Table;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A use of a format in a session: Kerf's options, checked, and the settings around them.
 *
 * @param hadoop the session's Hadoop settings, under those given as options
 */
public record Request(SparkSession spark, Options options, Configuration hadoop) {
    /** Options that Spark acts on itself, or adds. */
    private static final Pattern SPARKS = Pattern.compile(
            "paths?|basePath|ignoreInvalidPartitionPaths|returning_batch|serialization\\.format|__.*"
                    + "|maxRecordsPerFile|partitionOverwriteMode"
                    + "|max(Files|Bytes)PerTrigger|maxFileAge|maxCachedFiles|discardCachedInputRatio|latestFirst"
                    + "|fileNameOnly|cleanSource|sourceArchiveDir|checkpointLocation|queryName|retention",
            Pattern.CASE_INSENSITIVE);

    /** Spark hands options to Hadoop too, which is how one table gets its own credentials or block size. */
    private static final Pattern HADOOPS = Pattern.compile("(fs|dfs|io|ipc|hadoop|mapred|mapreduce|spark)\\..+");

    public static Request of(SparkSession spark, Format format, Map<String, String> given) {
        Options options = options(format, given);
        if (spark.sessionState().conf().ignoreMissingFiles() && !options.has(Vocabulary.IGNORE_MISSING_FILES)) {
            options = options.with(Vocabulary.IGNORE_MISSING_FILES, "true");
        }
        Configuration hadoop = spark.sessionState().newHadoopConf();
        given.forEach((key, value) -> {
            if (value != null && HADOOPS.matcher(key).matches()) {
                hadoop.set(key, value);
            }
        });
        return new Request(spark, options, hadoop);
    }

    /** Kerf's share of the options. A null value, which is Python's None, leaves an option unset. */
    public static Options options(Format format, Map<String, String> given) {
        Map<String, String> own = new LinkedHashMap<>(given);
        own.entrySet()
                .removeIf(option -> option.getValue() == null
                        || SPARKS.matcher(option.getKey()).matches()
                        || HADOOPS.matcher(option.getKey()).matches());
        return new Options(format, own);
    }

    /** Defines the table, from its columns without those of its partitions, or else from its options and files. */
    public Table table(@Nullable StructType declared, Supplier<List<SourceFile>> files) {
        return Table.define(options, declared == null ? null : Types.toKerf(declared), hadoop, files);
    }

    /** Of the files that Spark has listed, those that are the table's. */
    public List<ListedFile> select(List<FileStatus> files) {
        return Listing.select(files, options, zone(), hadoop);
    }

    public SQLConf sql() {
        return spark.sessionState().conf();
    }

    public ZoneId zone() {
        return DateTimeUtils.getZoneId(sql().sessionLocalTimeZone());
    }

    public Sizing sizing() {
        SQLConf sql = sql();
        scala.Option<Object> wanted = sql.filesMinPartitionNum().isDefined()
                ? sql.filesMinPartitionNum()
                : sql.getConf(SQLConf.LEAF_NODE_DEFAULT_PARALLELISM());
        int cores = wanted.isDefined()
                ? (Integer) wanted.get()
                : spark.sparkContext().defaultParallelism();
        return new Sizing(1, sql.filesMaxPartitionBytes(), cores);
    }
}
