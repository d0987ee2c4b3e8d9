package io.kerf.table;

import static io.kerf.options.Format.FIXEDWIDTH;
import static io.kerf.table.Mainframe.hex;
import static io.kerf.table.Mainframe.join;
import static io.kerf.table.Mainframe.rdw;
import static io.kerf.table.Mainframe.read;
import static io.kerf.table.Mainframe.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CopybookRecordsTest {
    private static final String COUNTED = "01 R. 05 N PIC 9. 05 A PIC XX OCCURS 1 TO 3 DEPENDING ON N. 05 Z PIC 9.";
    private static final String OVERLAID = """
            01 R.
               05 KIND PIC X.
               05 WORD PIC X(3).
               05 SUMS REDEFINES WORD.
                  10 N PIC 9.
                  10 D PIC 9 OCCURS 0 TO 2 DEPENDING ON N.
               05 Z PIC 9.
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rdw    | 0005 0000 C1 0008 0000 C1C2      | byte 5: the prefix 00 08 00 00 gives a record of 4 bytes, but the file ends after 2
            rdw    | 0005 0000 C1 0005                | byte 5: the prefix 00 05 is not whole
            rdw    | 0005 0000 C1 0003 0000           | byte 5: the prefix 00 03 00 00 is not a record descriptor word
            rdw    | 0000 0100 C1                     | such as le:2:2
            rdw    | 0005 0100 C1                     | spanned record
            rdw    | 000D 0000 0005 0000 C1 0004 0000 | starts a block of 2 records. Set recordPrefix=bdw
            bdw    | 0009 0000 0006 0000 C1C2         | byte 4: the prefix 00 06 00 00 gives a record that runs past the end of its block
            bdw    | 000E 0000 0005 0000 C1           | byte 9: the file ends inside a block that should end at byte 14
            bdw    | C1C2 C3C4 0005                   | ends inside a block
            bdw    | 0009 0001 0005 0000 C1           | is not a block descriptor word
            be:0:4 | 7FFFFFFF C1                      | raise maxRecordSize
            be:0:8 | FFFFFFFFFFFFFFFF C1              | no length that a record can have
            be:0:9 | 00                               | expected rdw, bdw, or be or le
            """)
    void aBadPrefixFailsInEveryMode(String prefix, String bytes, String message) {
        assertThatThrownBy(() -> Reads.read(
                        FIXEDWIDTH,
                        "a STRING",
                        hex(bytes),
                        "positions=1-",
                        "encoding=IBM037",
                        "recordPrefix=" + prefix,
                        "mode=PERMISSIVE"))
                .isInstanceOf(KerfException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aCountOutOfRangeIsLocatedEvenIfNoQueryReadsItsArray() {
        byte[] bytes = join(rdw(text("1ab7")), rdw(text("4abcdefgh7")));
        assertThatThrownBy(() -> read(COUNTED, "z INT", bytes, "recordPrefix=rdw"))
                .hasMessageContaining("at byte 12, column n: the count is 4, but a OCCURS 1 TO 3 times");
        assertThat(read(COUNTED, null, bytes, "recordPrefix=rdw", "mode=PERMISSIVE"))
                .hasToString("[[1, [ab], 7], [4, null, null]]");
        assertThat(read(COUNTED, null, bytes, "recordPrefix=rdw", "mode=DROPMALFORMED"))
                .hasToString("[[1, [ab], 7]]");
    }

    @Test
    void aBadCountIsFatalWhereItGivesTheRecordsLength() {
        assertThatThrownBy(() -> read(COUNTED, null, text("1ab70ab7"), "mode=PERMISSIVE"))
                .hasMessageContainingAll("at byte 4", "rests on n", "the count is 0");
        assertThatThrownBy(() -> read(COUNTED, null, text("1ab72ab"), "mode=PERMISSIVE"))
                .hasMessageContaining("at byte 4: the file ends 3 bytes into a record of 6");
        assertThat(read(COUNTED, null, text("1ab72abcd8\r\n"))).hasToString("[[1, [ab], 7], [2, [ab, cd], 8]]");
    }

    @Test
    void onlyALineMayLackTheElementsThatItsCountGivesIt() {
        assertThatThrownBy(() -> read(COUNTED, null, rdw(text("3abcd")), "recordPrefix=rdw"))
                .hasMessageContaining("too few for the elements");
        assertThat(read(COUNTED, null, text("3abcd\n"), "lineSep=\\n")).hasToString("[[3, [ab, cd, null], null]]");
    }

    @Test
    void branchesAreNullWhereTheyDoNotDecode() {
        assertThat(read(OVERLAID, null, text("Wabc1S2452S1x 3")))
                .hasToString("[[W, abc, [null, null], 1], [S, 245, [2, [4, 5]], 2], [S, 1x, [1, [null]], 3]]");
    }

    @Test
    void aChosenBranchIsStrictAndTheOthersAreNull() {
        String[] settings = {"recordTypeField=kind", "redefines=W:word,S:sums"};
        assertThat(read(OVERLAID, null, text("W1231S2452?1x 3"), settings))
                .hasToString("[[W, 123, null, 1], [S, null, [2, [4, 5]], 2], [?, 1x, [1, [null]], 3]]");
        assertThatThrownBy(() -> read(OVERLAID, null, text("W1231S1x 3"), settings))
                .hasMessageContaining("at byte 5, column sums.d: \"x\"");
    }

    @Test
    void aCopybookOfTextCountsCharactersInUtf8Lines() {
        String copybook = "01 R. 05 G OCCURS 2. 10 A PIC XX. 10 N PIC 9.";
        String[] settings = {"encoding=UTF-8", "lineSep=\\n"};
        assertThat(read(copybook, null, "é上1cö2\n".getBytes(UTF_8), settings)).hasToString("[[[[é上, 1], [cö, 2]]]]");
        assertThatThrownBy(() -> read(copybook, null, "é1cd2\n".getBytes(UTF_8), settings))
                .hasMessageContaining("widthUnit");
    }

    @Test
    void aLengthThatCannotBeTheCopybooksIsRefused() {
        assertThatThrownBy(() -> read("01 R. 05 A PIC X(4).", null, text("abc"), "recordLength=3"))
                .hasMessageContaining("end at position 4, but recordLength is 3");
        assertThatThrownBy(() -> read("01 R. 05 A PIC X(4).", null, text("abcd\nefgh\n")))
                .hasMessageContaining("set lineSep");
        assertThatThrownBy(() -> read("01 R. 05 A PIC X OCCURS 99999999.", null, rdw(text("a")), "recordPrefix=rdw"))
                .hasMessageContaining("Raise maxRecordSize");
    }
}
