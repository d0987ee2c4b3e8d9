package io.kerf.spark;

import io.kerf.KerfException;
import io.kerf.options.Format;
import io.kerf.spark.bridge.Request;
import io.kerf.spark.bridge.Scala;
import io.kerf.spark.scan.KerfTable;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.v2.FileDataSourceV2;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;

/** A format under its short name. Spark makes one of these for each look-up of any format, so it must cost nothing. */
public abstract class KerfSource implements FileDataSourceV2 {
    private final Format format;
    private final Class<? extends FileFormat> fallback;
    private @Nullable Table loaded;

    private KerfSource(Format format, Class<? extends FileFormat> fallback) {
        this.format = format;
        this.fallback = fallback;
    }

    public static final class FixedWidth extends KerfSource {
        public FixedWidth() {
            super(Format.FIXEDWIDTH, KerfFileFormat.FixedWidth.class);
        }
    }

    public static final class Delimited extends KerfSource {
        public Delimited() {
            super(Format.DELIMITED, KerfFileFormat.Delimited.class);
        }
    }

    public static final class MultiLine extends KerfSource {
        public MultiLine() {
            super(Format.MULTILINE, KerfFileFormat.MultiLine.class);
        }
    }

    public static final class WholeFile extends KerfSource {
        public WholeFile() {
            super(Format.WHOLEFILE, KerfFileFormat.WholeFile.class);
        }
    }

    public static final class SequenceFile extends KerfSource {
        public SequenceFile() {
            super(Format.SEQUENCEFILE, KerfFileFormat.SequenceFile.class);
        }
    }

    @Override
    public String shortName() {
        return format.toString();
    }

    /** Spark asks this before it plans any query or write that uses the fallback. */
    @Override
    public Class<? extends FileFormat> fallbackFileFormat() {
        SessionSetup.prepare(SparkSession.active());
        return fallback;
    }

    @Override
    public Table getTable(CaseInsensitiveStringMap options) {
        return getTable(options, null);
    }

    @Override
    public Table getTable(CaseInsensitiveStringMap options, @Nullable StructType schema) {
        Request request = Request.of(SparkSession.active(), format, options.asCaseSensitiveMap());
        List<String> paths = Scala.callForList(this, "getPaths", options);
        if (paths.isEmpty()) {
            throw new KerfException("There is no path to read. Give load() a file, a folder or a glob.");
        }
        return isStreamOutput(request, paths)
                ? new LeftToFallback(shortName(), new StructType(), Set.of())
                : KerfTable.load(request, paths, options, schema);
    }

    /** A stream's folder may hold the files of failed batches. Only its log, which Spark reads, tells them apart. */
    private static boolean isStreamOutput(Request request, List<String> paths) {
        if (paths.size() > 1 || paths.get(0).isEmpty() || request.sql().fileStreamSinkMetadataIgnored()) {
            return false;
        }
        Path log = new Path(paths.get(0), "_spark_metadata");
        try {
            return log.getFileSystem(request.hadoop()).exists(log);
        } catch (IOException e) {
            // The path is a file or a glob, or else the listing reports what is wrong with it.
            return false;
        }
    }

    /** Spark turns to the fallback for a table that cannot be read. */
    @SuppressWarnings("deprecation") // Spark 3.5 still needs schema().
    private record LeftToFallback(String name, StructType schema, Set<TableCapability> capabilities) implements Table {}

    // The trait's private field, under the names that Scala gives its accessors.

    @Override
    public @Nullable Table org$apache$spark$sql$execution$datasources$v2$FileDataSourceV2$$t() {
        return loaded;
    }

    @Override
    public void org$apache$spark$sql$execution$datasources$v2$FileDataSourceV2$$t_$eq(Table table) {
        loaded = table;
    }
}
