package io.kerf.spark;

import io.kerf.spark.bridge.Scala;
import io.kerf.spark.write.SafeOverwriteProtocol;
import java.util.List;
import org.apache.spark.sql.ExperimentalMethods;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.SQLHadoopMapReduceCommitProtocol;
import org.apache.spark.sql.internal.SQLConf;

/**
 * The two things that a V1 format cannot do for itself. They are added to a session when it first needs them, and not
 * by an extension, because Spark looks for those only at start-up: never after ADD JAR, nor in PySpark 3.5.
 */
final class SessionSetup {
    private SessionSetup() {}

    static synchronized void prepare(SparkSession spark) {
        ExperimentalMethods methods = spark.experimental();
        List<Object> rules = Scala.callForList(methods, "extraOptimizations");
        if (rules.stream().noneMatch(UseKerfScan.class::isInstance)) {
            rules.add(new UseKerfScan());
            Scala.call(methods, "extraOptimizations_$eq", Scala.toSeq(rules));
        }

        // A protocol that the user chose, such as one for S3, stays.
        SQLConf sql = spark.sessionState().conf();
        if (sql.fileCommitProtocolClass().equals(SQLHadoopMapReduceCommitProtocol.class.getName())) {
            sql.setConfString(SQLConf.FILE_COMMIT_PROTOCOL_CLASS().key(), SafeOverwriteProtocol.class.getName());
        }
    }
}
