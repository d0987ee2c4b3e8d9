package io.kerf.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real job, in Hadoop's local runner. */
class ExampleJobTest {
    /** Gives the seconds of each call, under the name of its file. */
    public static final class Seconds extends Mapper<LongWritable, Text, Text, LongWritable> {
        @Override
        protected void map(LongWritable offset, Text record, Context context) throws IOException, InterruptedException {
            String call = record.toString();
            context.write(
                    new Text(((FileSplit) context.getInputSplit()).getPath().getName()),
                    new LongWritable(Long.parseLong(call.substring(call.indexOf(',') + 1))));
        }
    }

    @Test
    void aJobSumsSplitAndCombinedFiles(@TempDir java.nio.file.Path folder) throws Exception {
        java.nio.file.Path input = Files.createDirectory(folder.resolve("calls"));
        Files.writeString(input.resolve("large"), "ann,2!@!".repeat(1000));
        Files.writeString(input.resolve("small-1"), "bob,30!@!");
        Files.writeString(input.resolve("small-2"), "cy,4!@!di,5");

        Configuration conf = new Configuration();
        conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
        conf.set(
                "mapreduce.jobtracker.staging.root.dir",
                folder.resolve("staging").toString());
        conf.setInt("mapreduce.task.io.sort.mb", 1);
        conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
        conf.set("kerf.lineSep", "!@!");
        try (Job job = Job.getInstance(conf)) {
            job.setInputFormatClass(DelimitedInputFormat.class);
            FileInputFormat.addInputPath(job, new Path(input.toUri()));
            FileInputFormat.setMaxInputSplitSize(job, 3000);
            job.setMapperClass(Seconds.class);
            job.setReducerClass(LongSumReducer.class);
            job.setOutputKeyClass(Text.class);
            job.setOutputValueClass(LongWritable.class);
            FileOutputFormat.setOutputPath(job, new Path(folder.resolve("out").toUri()));

            assertThat(job.waitForCompletion(false)).isTrue();
            assertThat(folder.resolve("out/part-r-00000")).hasContent("large\t2000\nsmall-1\t30\nsmall-2\t9\n");
            assertThat(job.getCounters().findCounter(TaskCounter.SHUFFLED_MAPS).getValue())
                    .as("map tasks")
                    .isEqualTo(4);
            assertThat(job.getCounters()
                            .findCounter(FileInputFormatCounter.BYTES_READ)
                            .getValue())
                    .isGreaterThanOrEqualTo(8020);
        }
    }
}
