package io.kerf.tests.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.hive.DelimitedInputFormat;
import io.kerf.hive.table.Packed;
import java.io.InvalidClassException;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.FetchOperator;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.io.HiveInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;

/** What Hive does only for a jar on its own classpath. */
class InstalledTest extends HiveTest {
    @Test
    void storedAsNamesEachFormat() throws Exception {
        file("data/f", "1,ash\n");
        String location = " LOCATION '" + dir.resolve("data") + "'";
        sql("CREATE EXTERNAL TABLE a (n INT, s STRING) STORED AS FIXEDWIDTH" + location
                + " TBLPROPERTIES ('kerf.positions'='1-1,3-5')");
        sql("CREATE EXTERNAL TABLE b (n INT, s STRING) STORED AS DELIMITED" + location);
        sql("CREATE EXTERNAL TABLE c STORED AS WHOLEFILE" + location);
        sql("CREATE EXTERNAL TABLE d STORED AS MULTILINE" + location + " TBLPROPERTIES ('kerf.startPattern'='^1')");

        assertRows("SELECT * FROM a", "1|ash");
        assertRows("SELECT * FROM b", "1|ash");
        assertRows("SELECT length FROM c", "6");
        assertRows("SELECT substr(`value`, 1, 5) FROM d", "1,ash");
    }

    @Test
    void scansAreVectorizedWithDecimal64() throws Exception {
        file("t/f", "1.25\n2.50\n");
        create("t (d DECIMAL(9,2))", "delimited");

        assertThat(String.join("\n", rows("EXPLAIN VECTORIZATION DETAIL SELECT sum(d) FROM t")))
                .contains(
                        "hive.vectorized.use.vectorized.input.format IS true",
                        "featureSupportInUse: [DECIMAL_64]",
                        "d:decimal(9,2)/DECIMAL_64");
        assertRows("SELECT sum(d) FROM t", "3.75");
    }

    @Test
    void theRowsAreRightWithPartsOfVectorizationOff() throws Exception {
        file("t/f", "1.25\n\n-2.50\n");
        create("t (d DECIMAL(9,2))", "delimited");

        for (String setting : new String[] {
            "hive.vectorized.input.format.supports.enabled=",
            "hive.vectorized.use.vectorized.input.format=false",
            "hive.vectorized.execution.enabled=false"
        }) {
            sql("SET " + setting);
            try {
                assertRows("SELECT sum(d), count(*) FROM t", "-1.25|3");
            } finally {
                sql("RESET " + setting.split("=", 2)[0]);
            }
        }
    }

    @Test
    void malformedRecordsReachTezsCounters() throws Exception {
        file("t/f", "1\nx\n3\ny\n");
        create("t (n INT)", "delimited", "mode=DROPMALFORMED", "splitSize=3", "quote=");
        sql("SET hive.exec.post.hooks=" + CounterHook.class.getName());
        try {
            assertRows("SELECT sum(n) FROM t", "4");
        } finally {
            sql("SET hive.exec.post.hooks=");
        }

        assertThat(CounterHook.malformed).isEqualTo(2);
    }

    @Test
    void theOriginalFilesOfAnInsertOnlyTableAreReadWithoutItsDeltas() throws Exception {
        file("t/000000_0", "1\n");
        file("t/_SUCCESS", "");
        file("t/delta_0000001_0000001_0000/000000_0", "2\n");
        JobConf table = new JobConf();
        table.set("columns", "n");
        table.set("columns.types", "int");
        JobConf job = HiveInputFormat.createConfForMmOriginalsSplit(table, List.of(new Path(dir + "/t")));

        assertThat(new DelimitedInputFormat().getSplits(job, 1))
                .extracting(String::valueOf)
                .containsExactly("file:" + dir + "/t/000000_0:0+2");
        job.set(FetchOperator.FETCH_OPERATOR_DIRECTORY_LIST, dir + "/t");
        assertThat(new DelimitedInputFormat().getSplits(job, 1))
                .extracting(String::valueOf)
                .containsExactly("file:" + dir + "/t/000000_0:0+1");
    }

    @Test
    void aSettingCannotMakeTheServerLoadOtherClasses() {
        byte[] foreign = Packed.pack(URI.create("file:/a"));
        assertThatThrownBy(() -> Packed.unpack(foreign, Object.class)).isInstanceOf(InvalidClassException.class);
    }

    public static final class CounterHook implements ExecuteWithHookContext {
        static long malformed;

        @Override
        public void run(HookContext context) {
            malformed = ((TezTask) context.getQueryPlan().getRootTasks().getFirst())
                    .getTezCounters()
                    .findCounter("Kerf", "MALFORMED_RECORDS")
                    .getValue();
        }
    }
}
