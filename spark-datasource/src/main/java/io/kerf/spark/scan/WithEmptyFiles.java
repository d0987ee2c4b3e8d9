package io.kerf.spark.scan;

import io.kerf.plan.ListedFile;
import io.kerf.plan.SourceFile;
import io.kerf.spark.bridge.Scala;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.execution.datasources.FileIndex;
import org.apache.spark.sql.execution.datasources.PartitionDirectory;
import org.apache.spark.sql.execution.datasources.PartitionDirectory$;
import org.apache.spark.sql.types.StructType;
import scala.collection.immutable.Seq;

/**
 * Spark's index, with the files of no bytes that it keeps from its scan. Such a file is a row of {@code wholefile}, and
 * lacks its trailer. Neither kind of table splits, so Spark makes one piece of each file.
 */
public record WithEmptyFiles(FileIndex index, Partitions empty) implements FileIndex {
    /** The signature under Scala 2.13. */
    public Seq<PartitionDirectory> listFiles(Seq<Expression> partitionFilters, Seq<Expression> dataFilters) {
        List<PartitionDirectory> folders = Scala.callForList(index, "listFiles", partitionFilters, dataFilters);
        Set<InternalRow> wanted = new HashSet<>();
        folders.forEach(folder -> wanted.add(folder.values()));
        for (ListedFile listed : empty.where(wanted::contains).files()) {
            SourceFile file = listed.file();
            FileStatus[] status = {new FileStatus(0, false, 0, 0, file.modificationTime(), new Path(file.path()))};
            folders.add(PartitionDirectory$.MODULE$.apply(
                    empty.values().getOrDefault(listed.folder(), InternalRow.empty()), status));
        }
        return Scala.toSeq(folders);
    }

    /** The signature under Scala 2.12. */
    @Override
    public scala.collection.Seq<PartitionDirectory> listFiles(
            scala.collection.Seq<Expression> partitionFilters, scala.collection.Seq<Expression> dataFilters) {
        return listFiles(Scala.toSeq(Scala.toList(partitionFilters)), Scala.toSeq(Scala.toList(dataFilters)));
    }

    /** The return type of Scala 2.13. The compiler's bridge has that of 2.12. */
    @Override
    public Seq<Path> rootPaths() {
        return Scala.toSeq(Scala.<Path>callForList(index, "rootPaths"));
    }

    @Override
    public String[] inputFiles() {
        return index.inputFiles();
    }

    @Override
    public void refresh() {
        index.refresh();
    }

    @Override
    public long sizeInBytes() {
        return index.sizeInBytes();
    }

    @Override
    public StructType partitionSchema() {
        return index.partitionSchema();
    }
}
