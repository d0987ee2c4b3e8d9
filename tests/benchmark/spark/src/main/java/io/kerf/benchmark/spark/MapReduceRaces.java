package io.kerf.benchmark.spark;

import io.kerf.benchmark.Runner;
import io.kerf.mapreduce.DelimitedInputFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;

/**
 * Whole jobs in Hadoop's local runner, with its default of one task at a time. On a cluster each task has a JVM of its
 * own; here two would spend most of their time waiting for the lock on the file system's statistics.
 */
record MapReduceRaces(Track track) {
    private static final String GROUP = "benchmark";

    /** Sums the offsets and the lengths of the records. */
    public static final class Sum extends Mapper<LongWritable, Text, NullWritable, NullWritable> {
        private long offsets;
        private long bytes;

        @Override
        protected void map(LongWritable offset, Text record, Context context) {
            offsets += offset.get();
            bytes += record.getLength();
        }

        @Override
        protected void cleanup(Context context) {
            context.getCounter(GROUP, "offsets").increment(offsets);
            context.getCounter(GROUP, "bytes").increment(bytes);
        }
    }

    /**
     * Without Hadoop's native library, its own listing starts a process for each local file to learn the owner. That would
     * be nearly all of the time, and says nothing about a cluster.
     */
    public static final class CombineWithQuickListing extends CombineTextInputFormat {
        @Override
        protected List<FileStatus> listStatus(JobContext job) throws IOException {
            org.apache.hadoop.fs.Path folder = getInputPaths(job)[0];
            return List.of(folder.getFileSystem(job.getConfiguration()).listStatus(folder));
        }
    }

    void run() throws Exception {
        track.bench().race("MapReduce, lines", () -> {
            Path folder = track.files().delimited();
            return List.of(
                    job("Kerf", DelimitedInputFormat.class, folder),
                    job("TextInputFormat", TextInputFormat.class, folder).goal(1));
        });
        track.bench().race("MapReduce, 20,000 small files", () -> {
            Path folder = track.files().small();
            return List.of(
                    job("Kerf", DelimitedInputFormat.class, folder),
                    job("CombineTextInputFormat", CombineWithQuickListing.class, folder)
                            .goal(2));
        });
    }

    private static Runner job(String name, Class<? extends InputFormat<LongWritable, Text>> format, Path folder) {
        return Runner.of(name, () -> {
            Configuration conf = new Configuration();
            conf.set(
                    "hadoop.tmp.dir",
                    Path.of("target/benchmark/hadoop").toAbsolutePath().toString());
            conf.set("mapreduce.jobtracker.staging.root.dir", "${hadoop.tmp.dir}/staging");
            conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 10);
            try (Job job = Job.getInstance(conf)) {
                job.setInputFormatClass(format);
                FileInputFormat.addInputPath(job, new org.apache.hadoop.fs.Path(folder.toUri()));
                job.setMapperClass(Sum.class);
                job.setNumReduceTasks(0);
                job.setOutputFormatClass(NullOutputFormat.class);
                if (!job.waitForCompletion(false)) {
                    throw new IllegalStateException("The job with " + name + " failed");
                }
                return List.of(
                        job.getCounters().findCounter(GROUP, "offsets").getValue(),
                        job.getCounters().findCounter(GROUP, "bytes").getValue());
            }
        });
    }
}
