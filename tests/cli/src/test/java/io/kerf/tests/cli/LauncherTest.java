package io.kerf.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    @TempDir
    Path folder;

    @Test
    void itRunsThroughALinkAndReadsAnAccentedPathInTheCLocale() throws Exception {
        Files.writeString(folder.resolve("a é.csv"), "茶,1\n");
        assertThat(Shell.run(folder, "ln -s \"$ROOT/kerf\" link; LC_ALL=C ./link cat delimited 'a é.csv'")
                        .quietly())
                .isEqualTo("_c0,_c1\n茶,1\n");
    }

    @Test
    void theExitCodeTellsBadDataFromBadArguments() throws Exception {
        Files.writeString(folder.resolve("data"), "x\n");
        assertThat(Shell.run(folder, "kerf check delimited data --schema 'n INT'")
                        .code())
                .isEqualTo(1);
        assertThat(Shell.run(folder, "kerf check delimited").code()).isEqualTo(2);
    }

    @Test
    void aClosedPipeEndsItQuietly() throws Exception {
        Files.writeString(folder.resolve("data"), "a,b\n".repeat(1_000_000));
        assertThat(Shell.run(folder, "kerf cat delimited data | head -n 1")).isEqualTo(new Shell(141, "_c0,_c1\n", ""));
    }

    @Test
    void hadoopsConfigurationNamesTheFileSystem() throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("store")).resolve("data"), "a,b\n");
        Files.writeString(Files.createDirectory(folder.resolve("conf")).resolve("core-site.xml"), """
                <configuration>
                  <property><name>fs.defaultFS</name><value>viewfs://test/</value></property>
                  <property><name>fs.viewfs.mounttable.test.link./landing</name><value>%s</value></property>
                </configuration>
                """.formatted(
                        folder.resolve("store").toUri()));
        assertThat(Shell.run(folder, "HADOOP_CONF_DIR=conf kerf cat delimited /landing")
                        .quietly())
                .isEqualTo("_c0,_c1\na,b\n");
    }

    @Test
    void theCompletionScriptCompletesCommands() throws Exception {
        String command = "source <(kerf completion); COMP_LINE='kerf sp' COMP_WORDS=(kerf sp) COMP_CWORD=1;"
                + " _complete_kerf || true; echo \"${COMPREPLY[@]}\"";
        assertThat(Shell.run(folder, command).out()).isEqualTo("splits\n");
    }

    @Test
    void withASmallHeapItRefusesWhatWouldNotFitInAny() throws Exception {
        try (var out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("endless.gz")))) {
            out.write("x".repeat(16 << 20).getBytes(UTF_8));
        }
        Files.write(folder.resolve("prefixed"), new byte[] {0x7F, -1, -1, -1, 'x'});
        Files.writeString(folder.resolve("deep.json"), "{\"a\":" + "[".repeat(1_000_000) + "]".repeat(1_000_000) + "}");
        String kerf = "KERF_JAVA_OPTS=-Xmx256m kerf cat --schema 'a STRING' ";

        // 256 members of 16 MiB each.
        assertThat(Shell.run(folder, "for i in {1..256}; do cat endless.gz; done >4g.gz; " + kerf + "delimited 4g.gz")
                        .err())
                .hasLineCount(1)
                .contains("maxRecordSize");
        assertThat(Shell.run(folder, kerf + "fixedwidth prefixed -o positions=1- -o recordPrefix=be:0:4")
                        .err())
                .hasLineCount(1)
                .contains("maxRecordSize");
        assertThat(Shell.run(folder, kerf + "multiline deep.json -o 'jsonPath=$'")
                        .err())
                .hasLineCount(1)
                .containsPattern("^Cannot read .*json.*(deep|nest)");
    }
}
