package io.kerf.tests.spark;

import static io.kerf.tests.spark.Sparks.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.spark.bridge.Scala;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.execution.datasources.v2.BatchScanExec;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;

/** HDFS with three datanodes in two racks, and two executors in JVMs of their own. The tests that kill come last. */
@Timeout(180)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterTest {
    private static final int BLOCK = 16 << 10;
    private static final int RECORDS = 30_000;
    // Only names, which need no look-up: every datanode listens on 127.0.0.1. The third number is the rack.
    private static final List<String> HOSTS = List.of("127.0.1.1", "127.0.1.2", "127.0.2.1");
    private static final String ANSWER = RECORDS + "|" + RECORDS + "|" + (long) RECORDS * (RECORDS - 1) / 2;

    private static MiniDFSCluster cluster;
    private static DistributedFileSystem hdfs;
    private static SparkSession spark;

    @BeforeAll
    static void start() throws IOException {
        Configuration conf = new Configuration();
        conf.setInt("dfs.namenode.fs-limits.min-block-size", BLOCK);
        conf.setBoolean("dfs.namenode.redundancy.considerLoad", false);
        cluster = new MiniDFSCluster.Builder(conf, Sparks.scratch().toFile())
                .numDataNodes(3)
                .hosts(HOSTS.toArray(String[]::new))
                .racks(new String[] {"/a", "/a", "/b"})
                .build();
        hdfs = cluster.getFileSystem();
        try (OutputStream out = hdfs.create(new Path("/large/a.txt"), true, 4096, (short) 2, BLOCK)) {
            out.write(IntStream.range(0, RECORDS)
                    .mapToObj(i -> i + "||" + "x".repeat(i % 23) + "!@!")
                    .collect(joining())
                    .getBytes(UTF_8));
        }
        SparkHome.install();
        spark = Sparks.start(Map.of(
                "spark.master", "local-cluster[2,1,512]",
                "spark.executor.memory", "512m",
                "spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
                "spark.jars", SparkHome.KERF_JAR.toString(),
                "spark.serializer", "org.apache.spark.serializer.KryoSerializer",
                "spark.locality.wait", "0",
                "spark.scheduler.minRegisteredResourcesRatio", "1",
                "spark.hadoop.fs.defaultFS", hdfs.getUri().toString()));
    }

    @AfterAll
    static void stop() {
        Sparks.stop();
        cluster.shutdown();
    }

    private static DataFrameReader reader() {
        return spark.read()
                .format("delimited")
                .schema("n INT, s STRING")
                .options(Map.of("sep", "||", "lineSep", "!@!", "quote", ""));
    }

    private static List<String> answer(Dataset<Row> table) {
        return lines(table.selectExpr("count(*)", "count(DISTINCT n)", "sum(n)"));
    }

    private static List<Set<String>> hostsOfTasks(Dataset<Row> table) {
        return Scala.toList(((BatchScanExec) Sparks.scan(table)).inputPartitions()).stream()
                .map(InputPartition::preferredLocations)
                .map(Set::of)
                .toList();
    }

    @Test
    @Order(1)
    void recordsThatStraddleBlocksComeOnceFromTasksThatNameTheBlocksHosts() throws IOException {
        Dataset<Row> table = reader().option("splitSize", BLOCK).load("/large");
        assertThat(answer(table)).containsExactly(ANSWER);

        List<Row> starts = table.selectExpr("spark_partition_id()", "_metadata.file_block_start")
                .distinct()
                .collectAsList();
        List<Set<String>> hosts = hostsOfTasks(table);
        assertThat(starts).hasSizeGreaterThan(30);
        for (Row start : starts) {
            BlockLocation block = hdfs.getFileBlockLocations(new Path("/large/a.txt"), start.getLong(1), 1)[0];
            assertThat(hosts.get(start.getInt(0))).containsExactlyInAnyOrder(block.getHosts());
        }
    }

    @Test
    @Order(2)
    void smallFilesArePackedByHostThenByRack() throws IOException {
        // Each host fills two tasks. What is left over on the two hosts of one rack fills one more.
        int[] filesOnHost = {10, 10, 8};
        for (int host = 0, n = 0; host < 3; host++) {
            for (int i = 0; i < filesOnHost[host]; i++) {
                writeOn(
                        host,
                        "/small/%d-%s.txt".formatted(i, HOSTS.get(host)),
                        "%03d||%s!@!".formatted(n++, "x".repeat(BLOCK - 8)));
            }
        }
        Dataset<Row> table = reader().option("splitSize", 4 * BLOCK).load("/small");
        List<Set<String>> hosts = hostsOfTasks(table);
        List<Set<String>> holders = new ArrayList<>();
        for (Row task : table.selectExpr(
                        "spark_partition_id() AS task", "regexp_extract(input_file_name(), '-(127.*).txt') AS host")
                .groupBy("task")
                .agg(Map.of("host", "collect_set"))
                .collectAsList()) {
            Set<String> holding = Set.copyOf(task.getList(1));
            assertThat(hosts.get(task.getInt(0))).isNotEmpty().isSubsetOf(holding);
            holders.add(holding);
        }
        assertThat(holders).filteredOn(holding -> holding.size() == 1).hasSizeGreaterThanOrEqualTo(6);
        assertThat(holders)
                .allSatisfy(holding -> assertThat(
                                holding.stream().map(host -> host.charAt(6)).collect(toSet()))
                        .as("racks")
                        .hasSize(1));
    }

    private static void writeOn(int host, String path, String text) throws IOException {
        InetSocketAddress[] favoured = {cluster.getDataNodes().get(host).getXferAddress()};
        try (OutputStream out = hdfs.create(
                new Path(path), FsPermission.getFileDefault(), true, 4096, (short) 1, BLOCK, null, favoured)) {
            out.write(text.getBytes(UTF_8));
        }
    }

    @Test
    @Order(3)
    void executorsWriteAndStreamWithALayoutThatOnlyTheDriverHas() {
        String layout =
                Sparks.write(Sparks.scratch().resolve("layout.csv"), "name,start,length,type\nn,1,6,INT\ns,7,23,\n");
        spark.sql("CREATE TABLE copy USING fixedwidth OPTIONS (layout 'file://" + layout + "') LOCATION '/copy'");
        reader().load("/large").write().mode("overwrite").insertInto("copy");
        assertThat(answer(spark.table("copy"))).containsExactly(ANSWER);
        assertThat(hostsOfTasks(spark.table("copy")))
                .allSatisfy(hosts -> assertThat(hosts).isNotEmpty().isSubsetOf(HOSTS));

        spark.conf().set("spark.sql.optimizer.excludedRules", "io.kerf.spark.UseKerfScan");
        assertThat(answer(spark.table("copy"))).containsExactly(ANSWER);
        spark.conf().unset("spark.sql.optimizer.excludedRules");
    }

    @Test
    @Order(3)
    void aFileThatIsStillOpenIsReadPastItsLastWholeBlock() throws IOException {
        try (FSDataOutputStream out = hdfs.create(new Path("/open/a.txt"), true, 4096, (short) 3, BLOCK)) {
            out.write(("1||" + "x".repeat(BLOCK) + "!@!2||y!@!").getBytes(UTF_8));
            out.hflush();
            assertThat(lines(reader().load("/open").selectExpr("n", "length(s)")))
                    .containsExactly("1|" + BLOCK, "2|1");
        }
    }

    @Test
    @Order(4)
    void killingAnExecutorInMidScanGivesTheSameAnswer() {
        int failedTasks = scanWhile(() -> ProcessHandle.current()
                .children()
                .filter(child -> Arrays.toString(child.info().arguments().orElseThrow())
                        .contains("CoarseGrainedExecutorBackend"))
                .findFirst()
                .orElseThrow()
                .destroyForcibly());
        assertThat(failedTasks).isPositive();
    }

    @Test
    @Order(5)
    void killingADatanodeInMidScanGivesTheSameAnswer() {
        // With two replicas and two racks, the lone host of its rack holds a copy of every block.
        scanWhile(() -> cluster.stopDataNode(2));
        assertThat(cluster.getDataNodes()).hasSize(2);
    }

    /** Runs the accident after the third task, checks the answer, and returns the number of tasks that failed. */
    private static int scanWhile(Runnable accident) {
        CompletableFuture<Void> underWay = new CompletableFuture<>();
        AtomicInteger ended = new AtomicInteger();
        AtomicInteger failed = new AtomicInteger();
        SparkListener listener = new SparkListener() {
            @Override
            public void onTaskEnd(SparkListenerTaskEnd end) {
                failed.addAndGet(end.taskInfo().failed() ? 1 : 0);
                if (ended.incrementAndGet() == 3) {
                    underWay.complete(null);
                }
            }
        };
        spark.sparkContext().addSparkListener(listener);
        Dataset<Row> slowed = reader().option("splitSize", BLOCK)
                .load("/large")
                .where(
                        "n % 500 <> 0 OR reflect('java.util.concurrent.locks.LockSupport', 'parkNanos', 40000000L) <> ''");
        CompletableFuture<List<String>> result = CompletableFuture.supplyAsync(() -> answer(slowed));
        CompletableFuture.anyOf(underWay, result).join();
        assertThat(result).isNotDone();
        accident.run();
        assertThat(result.join()).containsExactly(ANSWER);
        spark.sparkContext().removeSparkListener(listener);
        return failed.get();
    }
}
