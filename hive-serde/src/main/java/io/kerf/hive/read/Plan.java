package io.kerf.hive.read;

import io.kerf.KerfException;
import io.kerf.hive.table.Declaration;
import io.kerf.options.Format;
import java.io.IOException;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatchCtx;
import org.apache.hadoop.hive.ql.io.HiveFileFormatUtils;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.VectorPartitionDesc;
import org.apache.hadoop.mapred.JobConf;

/**
 * What the plan of a Tez or MapReduce job says of one path. Only the plan is right for each partition: the job holds a
 * mixture of the session's settings and the properties of every table that it has met.
 */
public record Plan(MapWork work, PartitionDesc partition) {
    /** Empty in a fetch task, and in Spark. */
    public static Optional<Plan> of(Path path, JobConf job) throws IOException {
        if (Fetch.isFetch(job) || job.get("hive.exec.plan", "").isEmpty()) {
            return Optional.empty();
        }
        MapWork work = job.get("hive.execution.engine", "").equals("tez")
                        && Utilities.getMergeWork(job) instanceof MapWork merged
                ? merged
                : Utilities.getMapWork(job);
        return Optional.of(
                new Plan(work, HiveFileFormatUtils.getFromPathRecursively(work.getPathToPartitionInfo(), path, null)));
    }

    public Declaration declaration(Format format) {
        Properties table = partition.getTableDesc().getProperties();
        Declaration own = Declaration.of(format, table, partition.getProperties());
        if (table.getProperty("partition_columns", "").isEmpty()) {
            // Hive lets one of the two win in a fetch task, and the other here.
            Declaration.of(format, table, null).settings().forEach((option, value) -> {
                if (!value.equals(own.settings().get(option))) {
                    throw new KerfException("Option " + option + " of " + partition.getTableName()
                            + " has one value in TBLPROPERTIES and another in SERDEPROPERTIES. Unset one of them.");
                }
            });
        }
        return own;
    }

    public String serDe() {
        return partition.getDeserializerClassName();
    }

    /** Hive takes a split's bucket from its one path, so the files of such a table are never packed together. */
    public boolean isBucketed() {
        return Integer.parseInt(partition.getTableDesc().getProperties().getProperty("bucket_count", "0")) > 0;
    }

    /** The shape of the batches, if Hive wants them. A vectorized job may still take rows from this partition. */
    Optional<VectorizedRowBatchCtx> batches() {
        VectorPartitionDesc vectorized = partition.getVectorPartitionDesc();
        return work.getVectorMode()
                        && vectorized != null
                        && vectorized.getVectorMapOperatorReadType()
                                == VectorPartitionDesc.VectorMapOperatorReadType.VECTORIZED_INPUT_FILE_FORMAT
                ? Optional.of(work.getVectorizedRowBatchCtx())
                : Optional.empty();
    }
}
