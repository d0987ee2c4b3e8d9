package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.lines;
import static io.kerf.tests.spark.Sparks.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamingTest {
    @TempDir
    Path folder;

    @Test
    void aRestartedStreamReadsEachFileOnceAndOnlyItsCommittedOutputIsRead() throws Exception {
        SparkSession spark = Sparks.local();
        write(folder.resolve("in/day=1/a.txt"), "HEAD\n01ash\n02elm\n");
        write(folder.resolve("in/day=1/b.txt"), "HEAD\n03oak\n");
        copyNewFiles(spark);
        write(folder.resolve("in/day=2/c.txt"), "HEAD\n04fir\n");
        copyNewFiles(spark);
        write(folder.resolve("out/part-of-a-failed-batch.csv"), "9||ghost||9\n");

        assertThat(lines(spark.read()
                        .format("delimited")
                        .schema("id INT, tree STRING, day INT")
                        .option("sep", "||")
                        .load(folder + "/out")))
                .containsExactly("1|ash|1", "2|elm|1", "3|oak|1", "4|fir|2");
    }

    private void copyNewFiles(SparkSession spark) throws Exception {
        spark.readStream()
                .format("fixedwidth")
                .schema("id INT, tree STRING")
                .option("widths", "2,3")
                .option("skipRows", 1)
                .option("maxFilesPerTrigger", 1)
                .load(folder + "/in")
                .writeStream()
                .queryName("copy")
                .format("delimited")
                .option("sep", "||")
                .option("checkpointLocation", folder + "/checkpoint")
                .trigger(Trigger.AvailableNow())
                .start(folder + "/out")
                .awaitTermination();
    }
}
