package io.kerf.benchmark.spark;

import static io.kerf.benchmark.Ledger.ALL_COLUMNS;

import io.kerf.benchmark.Bench;
import io.kerf.benchmark.LedgerFiles;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.plan.Listing;
import io.kerf.plan.Sizing;
import io.kerf.plan.Split;
import io.kerf.schema.Schema;
import io.kerf.table.Planner;
import io.kerf.table.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Floods of files: listing and packing them, and opening them where that is slow. */
record PlanningRaces(Track track) {
    /** Spark waits for each open in turn, so all 20,000 would take it minutes. */
    private static final int SLOW_FILES = 1000;

    void run() throws Exception {
        Bench bench = track.bench();
        Configuration conf = track.spark().sparkContext().hadoopConfiguration();
        conf.set("fs.cluster.impl", SimulatedCluster.class.getName());
        conf.set("fs.slow.impl", SlowFileSystem.class.getName());

        bench.limit("Planning 100,000 files", 0.5, () -> () -> plan("cluster:/100", 100_000, conf));
        bench.limit("Planning a million files", 5, () -> () -> plan("cluster:/1000", 1_000_000, conf));
        bench.limit("Planning a glob over 20,000 files", 1, () -> {
            String glob = track.files().small() + "/*.csv";
            return () -> plan(glob, LedgerFiles.SMALL_FILES, conf);
        });
        bench.race("1,000 small files at 20 ms an open", () -> {
            String folder = "slow:" + someSmallFiles();
            return List.of(
                    track.query(
                            "Kerf", ALL_COLUMNS, () -> track.reader("delimited").load(folder)),
                    track.query(
                                    "Spark csv",
                                    ALL_COLUMNS,
                                    () -> track.reader("csv").load(folder))
                            .goal(5));
        });
    }

    private Path someSmallFiles() throws Exception {
        Path all = track.files().small();
        return track.bench().path("slow", folder -> {
            Files.createDirectory(folder);
            for (int n = 0; n < SLOW_FILES; n++) {
                Files.copy(all.resolve("part-" + n + ".csv"), folder.resolve("part-" + n + ".csv"));
            }
        });
    }

    private static int plan(String path, int expectedFiles, Configuration conf) {
        Table table = new Table(new Options(Format.DELIMITED, Map.of()), Schema.parse("line STRING"));
        Listing listing = Listing.of(List.of(path), table.options(), ZoneOffset.UTC, conf);
        List<Split> splits = Planner.splits(table, listing.files(), Sizing.of(conf, Track.CORES), conf);
        int planned = splits.stream().mapToInt(split -> split.slices().size()).sum();
        if (planned != expectedFiles) {
            throw new IllegalStateException(path + " was planned as " + planned + " files");
        }
        return splits.size();
    }
}
