package io.kerf.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.kerf.cases.Cases;
import io.kerf.options.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Public files that other systems wrote are read, and written again with the same layout. */
class CorpusTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            fixed-width/ghcn-daily-us/USC00411885.dly                  | layout=layout.csv column.month.zeroPad=true
            fixed-width/ghcn-daily-us/USC00411885.dly                  | layout=layout.csv column.month.zeroPad=true nullValue=-9999 trim=none
            fixed-width/census-2010-geo/ilgeo2010_excerpt.pl           | layout=census2010_geo_schema.csv trim=right
            mainframe/carddemo/dailytran.txt                           | copybook=CVTRA06Y.cpy encoding=US-ASCII lineSep=\\n
            mainframe/carddemo/AWS.M2.CARDDEMO.DALYTRAN.PS             | copybook=CVTRA06Y.cpy recordLength=350
            mainframe/carddemo/AWS.M2.CARDDEMO.ACCTDATA.PS             | copybook=CVACT01Y.cpy
            mainframe/aws-mdu-vb/COBVBFM2.EBCDIC.txt                   | copybook=COBVBFM2.cpy recordPrefix=rdw trim=none
            """)
    void aFileIsWrittenBackWithTheSameBytes(String name, String options) throws IOException {
        Sink sink = sink(name, options);
        byte[] original = Files.readAllBytes(file(name));

        byte[] written = Writes.write(sink, Writes.read(sink, original));

        assertThat(Arrays.mismatch(written, original))
                .as("the first byte that differs")
                .isEqualTo(-1);
    }

    /** These hold what no value keeps: a sign of C on an unsigned field, a second line feed, or bytes that no field uses. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            mainframe/cobrix-01-occurs/example.bin                    | copybook=test1_copybook.cob recordLength=2202 trim=none
            mainframe/cobrix-06-types/INTEGR.TYPES.NOV28.DATA.dat     | copybook=test6_copybook.cob floatFormat=ieee
            mainframe/cobrix-09-codepages/TRAN.APR14.NPT.DATA.dat     | copybook=test9_copybook.cob encoding=IBM500
            mainframe/cobrix-16-fixed-segments/ENTITY.DB.AUG12.DATA.FIX.LEN.dat | copybook=test16_fix_len_segments.cob recordLength=64 trim=none
            fixed-width/nacha-a/20110805A.ach                         | layout=layout-records.csv recordTypeField=record_type recordType=5,6
            """)
    void aFileIsWrittenBackWithTheSameRows(String name, String options) throws IOException {
        Sink sink = sink(name, options);
        List<List<Object>> rows = Writes.read(sink, Files.readAllBytes(file(name)));

        assertThat(Writes.read(sink, Writes.write(sink, rows))).isNotEmpty().isEqualTo(rows);
    }

    private static Path file(String name) {
        assumeTrue(Cases.corpusFolder().isPresent(), "kerf.corpus is not set");
        return Cases.corpusFolder().orElseThrow().resolve(name);
    }

    private static Sink sink(String name, String options) {
        String folder = Matcher.quoteReplacement(file(name).getParent() + "/");
        String[] settings = Stream.of(options.split(" "))
                .map(setting -> setting.replaceFirst("^(layout|copybook)=", "$0" + folder))
                .toArray(String[]::new);
        return Writes.sink(Format.FIXEDWIDTH, null, settings);
    }
}
