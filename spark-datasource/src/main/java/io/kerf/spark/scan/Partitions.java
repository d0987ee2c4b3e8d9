package io.kerf.spark.scan;

import io.kerf.KerfException;
import io.kerf.options.Vocabulary;
import io.kerf.plan.ListedFile;
import io.kerf.plan.Listing;
import io.kerf.plan.SourceFile;
import io.kerf.spark.bridge.Request;
import io.kerf.spark.bridge.Scala;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.PartitionPath;
import org.apache.spark.sql.execution.datasources.PartitionSpec;
import org.apache.spark.sql.execution.datasources.PartitioningAwareFileIndex;
import org.apache.spark.sql.execution.datasources.PartitioningUtils$;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.Tuple2;

/**
 * A table's files, and the partition that each is in.
 *
 * @param values of the partition columns, for the folder of every file; empty if there are no such columns
 */
public record Partitions(List<ListedFile> files, StructType columns, Map<String, InternalRow> values) {

    /** Lists with Kerf, and leaves the names and types of partitions to Spark, so that they are as in its formats. */
    public static Partitions discover(
            Request request, List<String> paths, CaseInsensitiveStringMap given, @Nullable StructType declared) {
        Listing listing = Listing.of(paths, request.options(), request.zone(), request.hadoop());
        Set<String> folders = listing.files().stream().map(ListedFile::folder).collect(Collectors.toSet());
        if (request.options().get(Vocabulary.RECURSIVE_FILE_LOOKUP)
                || folders.stream().noneMatch(folder -> folder.contains("="))) {
            return new Partitions(listing.files(), new StructType(), Map.of());
        }
        SQLConf sql = request.sql();
        ZoneId zone = request.options().find(Vocabulary.TIME_ZONE).orElse(request.zone());
        PartitionSpec spec = (PartitionSpec) Scala.call(
                PartitioningUtils$.MODULE$,
                "parsePartitions",
                Scala.toSeq(folders.stream().sorted().map(Path::new).toList()),
                sql.partitionColumnTypeInferenceEnabled(),
                Scala.toSeq(bases(request, listing, given.get("basePath"))).toSet(),
                Option.apply(declared),
                sql.caseSensitiveAnalysis(),
                sql.validatePartitionColumns(),
                zone,
                given.getBoolean("ignoreInvalidPartitionPaths", false));
        return of(listing.files(), spec);
    }

    /**
     * The files that Spark has listed for a table, empty ones included, as each is a row of {@code wholefile}. Spark
     * lists subfolders too, and then passes over their files without a word. Here they are refused.
     */
    public static Partitions of(Request request, PartitioningAwareFileIndex index) {
        List<FileStatus> all = Scala.<Tuple2<Path, FileStatus>>callForList(index, "leafFiles").stream()
                .map(Tuple2::_2)
                .toList();
        List<FileStatus> passedOver = new ArrayList<>(all);
        passedOver.removeAll(new HashSet<>(Scala.<FileStatus>callForList(index, "allFiles")));
        List<ListedFile> strays = request.select(passedOver);
        if (!strays.isEmpty()) {
            throw KerfException.reading(
                    strays.get(0).file().path(),
                    "it is in a subfolder of the table's location. To read such files, set recursiveFileLookup=true."
                            + " To leave them out, start the subfolder's name with _.");
        }
        return of(request.select(all), index.partitionSpec());
    }

    private static Partitions of(List<ListedFile> files, PartitionSpec spec) {
        Map<String, InternalRow> values = new HashMap<>();
        for (PartitionPath partition : Scala.<PartitionPath>callForList(spec, "partitions")) {
            // Only a root, such as a bucket, is spelt with a last slash.
            values.put(partition.path().toString().replaceFirst("/$", ""), partition.values());
        }
        Partitions partitions = new Partitions(files, spec.partitionColumns(), values);
        if (partitions.isPartitioned()) {
            for (ListedFile listed : files) {
                if (!values.containsKey(listed.folder())) {
                    throw KerfException.reading(
                            listed.file().path(),
                            "it is not directly in a partition's folder. Move it into one, or read the files with"
                                    + " recursiveFileLookup=true and without partition columns.");
                }
            }
        }
        return partitions;
    }

    /** The folders above the partitions. A root that is a file stands for its folder. */
    private static List<Path> bases(Request request, Listing listing, @Nullable String basePath) {
        if (basePath == null) {
            Map<String, String> folderOf = listing.files().stream()
                    .collect(Collectors.toMap(listed -> listed.file().path(), ListedFile::folder));
            return listing.roots().stream()
                    .map(root -> folderOf.getOrDefault(root, root))
                    .distinct()
                    .map(Path::new)
                    .toList();
        }
        Path base = new Path(basePath);
        try {
            base = base.getFileSystem(request.hadoop()).makeQualified(base);
        } catch (IOException e) {
            throw KerfException.reading(basePath, "this basePath cannot be reached (" + e.getMessage() + ").", e);
        }
        String prefix = base.isRoot() ? base.toString() : base + "/";
        for (String root : listing.roots()) {
            if (!(root + "/").startsWith(prefix)) {
                throw KerfException.reading(root, "it is not under " + base + ". Set basePath to a folder above it.");
            }
        }
        return List.of(base);
    }

    public List<SourceFile> sourceFiles() {
        return files.stream().map(ListedFile::file).toList();
    }

    /** The same partitions, with only their files of no bytes. */
    public Partitions emptyFiles() {
        return new Partitions(
                files.stream().filter(listed -> listed.file().length() == 0).toList(), columns, values);
    }

    public boolean isColumn(String name) {
        return List.of(columns.fieldNames()).contains(name);
    }

    boolean isPartitioned() {
        return columns.fields().length > 0;
    }

    /** The partitions whose values pass a test. */
    Partitions where(Predicate<InternalRow> test) {
        if (!isPartitioned()) {
            return this;
        }
        Map<String, InternalRow> kept = new HashMap<>(values);
        kept.values().removeIf(test.negate());
        return new Partitions(
                files.stream()
                        .filter(listed -> kept.containsKey(listed.folder()))
                        .toList(),
                columns,
                kept);
    }
}
