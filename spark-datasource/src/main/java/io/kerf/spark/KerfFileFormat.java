package io.kerf.spark;

import io.kerf.options.Format;
import io.kerf.plan.ListedFile;
import io.kerf.schema.Schema;
import io.kerf.spark.bridge.Request;
import io.kerf.spark.bridge.Scala;
import io.kerf.spark.bridge.Types;
import io.kerf.spark.scan.FileReader;
import io.kerf.spark.write.SafeOverwriteProtocol;
import io.kerf.spark.write.WriterFactory;
import io.kerf.table.Table;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import scala.Function1;
import scala.Option;
import scala.collection.Iterator;
import scala.collection.Seq;
import scala.collection.immutable.Map;

/**
 * A format for catalog tables, streams and writes, which Spark plans itself. A method with a {@code Seq} is declared
 * twice, as Scala 2.12 and 2.13 mean different classes by that name.
 */
public abstract class KerfFileFormat implements FileFormat, DataSourceRegister {
    private final Format format;

    private KerfFileFormat(Format format) {
        this.format = format;
    }

    public static final class FixedWidth extends KerfFileFormat {
        public FixedWidth() {
            super(Format.FIXEDWIDTH);
        }
    }

    public static final class Delimited extends KerfFileFormat {
        public Delimited() {
            super(Format.DELIMITED);
        }
    }

    public static final class MultiLine extends KerfFileFormat {
        public MultiLine() {
            super(Format.MULTILINE);
        }
    }

    public static final class WholeFile extends KerfFileFormat {
        public WholeFile() {
            super(Format.WHOLEFILE);
        }
    }

    public static final class SequenceFile extends KerfFileFormat {
        public SequenceFile() {
            super(Format.SEQUENCEFILE);
        }
    }

    Request request(SparkSession spark, Map<String, String> options) {
        return Request.of(spark, format, Scala.toMap(options));
    }

    @Override
    public Option<StructType> inferSchema(SparkSession spark, Map<String, String> options, Seq<FileStatus> files) {
        Request request = request(spark, options);
        Table table = request.table(
                null,
                () -> request.select(Scala.toList(files)).stream()
                        .map(ListedFile::file)
                        .toList());
        return Option.apply(Types.toSpark(table.schema()));
    }

    public Option<StructType> inferSchema(
            SparkSession spark, Map<String, String> options, scala.collection.immutable.Seq<FileStatus> files) {
        return inferSchema(spark, options, (Seq<FileStatus>) files);
    }

    @Override
    public boolean supportBatch(SparkSession spark, StructType schema) {
        return true;
    }

    @Override
    public boolean isSplitable(SparkSession spark, Map<String, String> options, Path path) {
        Table table = new Table(Request.options(format, Scala.toMap(options)), new Schema(List.of()));
        return table.whyNotSplittable(path.toString()).isEmpty();
    }

    @Override
    public Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
            SparkSession spark,
            StructType dataSchema,
            StructType partitionSchema,
            StructType requiredSchema,
            Seq<Filter> filters,
            Map<String, String> options,
            Configuration hadoop) {
        Request request = request(spark, options);
        boolean batches = Boolean.parseBoolean(Scala.toMap(options).get("returning_batch"));
        Table table = request.table(dataSchema, List::of);
        return new FileReader(request, table, requiredSchema, partitionSchema, Scala.toList(filters), batches);
    }

    public Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
            SparkSession spark,
            StructType dataSchema,
            StructType partitionSchema,
            StructType requiredSchema,
            scala.collection.immutable.Seq<Filter> filters,
            Map<String, String> options,
            Configuration hadoop) {
        return buildReaderWithPartitionValues(
                spark, dataSchema, partitionSchema, requiredSchema, (Seq<Filter>) filters, options, hadoop);
    }

    @Override
    public OutputWriterFactory prepareWrite(
            SparkSession spark, Job job, Map<String, String> options, StructType dataSchema) {
        SafeOverwriteProtocol.protect(job);
        return new WriterFactory(request(spark, options), dataSchema);
    }

    @Override
    public String shortName() {
        return format.toString();
    }

    /**
     * Spark describes a write, in the session that runs it, before it chooses a commit protocol. That is the only call
     * which a format gets in time if that session was not the active one when the format was looked up.
     */
    @Override
    public String toString() {
        Option<SparkSession> active = SparkSession.getActiveSession();
        if (active.isDefined()) {
            SessionSetup.prepare(active.get());
        }
        return shortName();
    }

    /** Spark finds a cached table by comparing relations, and so their formats. */
    @Override
    public boolean equals(Object other) {
        return other instanceof KerfFileFormat that && format == that.format;
    }

    @Override
    public int hashCode() {
        return format.hashCode();
    }
}
