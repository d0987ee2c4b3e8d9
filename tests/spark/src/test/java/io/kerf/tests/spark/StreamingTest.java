package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.assertFails;
import static io.kerf.tests.spark.Sparks.lines;
import static io.kerf.tests.spark.Sparks.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.DataStreamReader;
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

    @Test
    void aFileOfNoBytesIsARowOfWholefile() throws Exception {
        SparkSession spark = Sparks.local();
        write(folder.resolve("day=1/a.txt"), "ash");
        write(folder.resolve("day=1/b.txt"), "");
        write(folder.resolve("day=2/c.txt"), "");
        drain(spark.readStream().format("wholefile").schema("length BIGINT"), "lengths");
        assertThat(lines(spark.table("lengths"))).containsExactly("0|1", "0|2", "3|1");
    }

    @Test
    void aFileOfNoBytesFailsItsTrailerCheck() {
        write(folder.resolve("a.txt"), "D,7\nT,1\n");
        write(folder.resolve("lost.txt"), "");
        DataStreamReader reader = Sparks.local()
                .readStream()
                .format("delimited")
                .schema("kind STRING, n INT")
                .options(Map.of("recordTypeField", "kind", "recordType", "D", "trailerType", "T", "trailerCount", "n"));
        assertFails(() -> drain(reader, "checked")).contains("lost.txt", "trailer");
    }

    private void drain(DataStreamReader reader, String table) throws Exception {
        reader.load(folder.toString())
                .writeStream()
                .queryName(table)
                .format("memory")
                .trigger(Trigger.AvailableNow())
                .start()
                .awaitTermination();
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
