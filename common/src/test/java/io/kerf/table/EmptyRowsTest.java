package io.kerf.table;

import static io.kerf.options.Format.DELIMITED;
import static io.kerf.options.Format.FIXEDWIDTH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.write.Sink;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmptyRowsTest {
    private static final String SCHEMA = "n INT, s STRING";
    private static final List<Object> ONE = List.of(1L, "a");
    private static final List<Object> TWO = List.of(2L, "b");
    private static final List<Object> NULLS = Arrays.asList(null, null);

    @ParameterizedTest
    @ValueSource(strings = {"1,a\n,", "1,a\r\n,\r\n,\r\n", "1,a\n,\n\n\n\u001A"})
    void aFileThatEndsInSeparatorsNamesBothReadings(String text) {
        assertThatThrownBy(() -> Reads.read(DELIMITED, SCHEMA, text))
                .isInstanceOf(KerfException.class)
                .hasMessageContainingAll("at byte", "has no values", "emptyRows=skip", "emptyRows=keep");
    }

    @Test
    void aFixedWidthFileThatEndsInBlanksDoesToo() {
        assertThatThrownBy(() -> Reads.read(FIXEDWIDTH, SCHEMA, "1a\n  \n", "widths=1,1"))
                .hasMessageContaining("emptyRows=skip");
        assertThat(Reads.read(FIXEDWIDTH, SCHEMA, "1a\n \n2b\n  \n", "widths=1,1", "emptyRows=skip"))
                .containsExactly(ONE, TWO);
    }

    @Test
    void blanksThatFallShortOfTheLayoutAreNoRowUnlessKept() {
        String text = "1a  \n  \n2b\n \n";
        assertThat(Reads.read(FIXEDWIDTH, SCHEMA, text, "widths=1,3")).containsExactly(ONE, TWO);
        assertThat(Reads.read(FIXEDWIDTH, SCHEMA, text, "widths=1,3", "emptyRows=keep"))
                .containsExactly(ONE, NULLS, TWO, NULLS);
    }

    @Test
    void skippingGivesTheCleanFilesRowsAroundAHeaderAndAFooter() {
        String sheet = ";\r\nn;s\r\n1;a\r\n;\r\n2;b\r\nTotal;\r\n;\r\n;\r\n";
        assertThat(Reads.read(DELIMITED, SCHEMA, sheet, "sep=;", "header=true", "skipFooter=1", "emptyRows=skip"))
                .containsExactly(ONE, TWO);
        assertThat(Reads.read(DELIMITED, "s STRING", "n,s\n,\n1,a\n,\n", "header=true", "emptyRows=skip"))
                .containsExactly(List.of("a"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"emptyRows=keep", "mode=PERMISSIVE", "mode=DROPMALFORMED"})
    void keepingGivesRowsOfNulls(String setting) {
        assertThat(Reads.read(DELIMITED, SCHEMA, "1,a\n,\n", setting)).containsExactly(ONE, NULLS);
    }

    @Test
    void sparseDataAndOtherDialectsAreNotInDoubt() {
        assertThat(Reads.read(DELIMITED, SCHEMA, "1,a\n,\n2,b\n")).containsExactly(ONE, NULLS, TWO);
        assertThat(Reads.read(DELIMITED, SCHEMA, "1||a\n||\n", "sep=||")).containsExactly(ONE, NULLS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"part-00003-1f0c-c000.csv", "part-r-00000", "000000_0", "000012_0_copy_1", "2_000000_0"})
    void aFileThatAnEngineWroteOpensWhole(String name) {
        SourceFile file = TrickleFileSystem.put(name, "1,a\n,\n".getBytes(UTF_8));
        Table table = Reads.table(Reads.options(DELIMITED), SCHEMA, List.of(file));
        assertThat(Reads.rows(Scan.all(table, ZoneOffset.UTC), List.of(Slice.whole(file))))
                .containsExactly(ONE, NULLS);
    }

    @Test
    void aNameWithADateIsNotTakenForAnEngines() {
        SourceFile file = TrickleFileSystem.put("202601_1.csv", "1,a\n,\n".getBytes(UTF_8));
        Table table = Reads.table(Reads.options(DELIMITED), SCHEMA, List.of(file));
        assertThatThrownBy(() -> Reads.rows(Scan.all(table, ZoneOffset.UTC), List.of(Slice.whole(file))))
                .hasMessageContaining("emptyRows");
    }

    @Test
    void aTableThatSkipsThemRefusesWrites() {
        Table table = Reads.table(Reads.options(DELIMITED, "emptyRows=skip"), SCHEMA, List.of());
        assertThatThrownBy(() -> new Sink(table, ZoneOffset.UTC)).hasMessageContaining("would not read back");
    }
}
