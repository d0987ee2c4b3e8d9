package io.kerf.layout;

import static io.kerf.layout.Layouts.places;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionsTest {
    @Test
    void widthsFollowEachOtherAndLineageTakesNone() {
        Layout layout = Layouts.of("a INT, _file STRING, b STRING", "widths", "6, 20");
        assertThat(places(layout)).isEqualTo("a@0+6 b@6+20");
        assertThat(layout.length()).isEqualTo(26);
        assertThat(layout.closed()).isTrue();
    }

    @Test
    void positionsMayOverlapLeaveGapsAndRunToTheEnd() {
        Layout layout = Layouts.of("a INT, b STRING, c STRING, d STRING", "positions", "1-6,3,31-50,51-");
        assertThat(places(layout)).isEqualTo("a@0+6 b@2+1 c@30+20 d@50+-1");
        assertThat(layout.openEnded()).isTrue();
        assertThat(layout.closed()).isFalse();
    }

    @Test
    void aParentColumnTakesNoPosition() {
        Layout layout = Layouts.of(
                "t STRING, parent_h STRUCT<n:STRING>, n INT", "widths", "1,4", "recordTypeField", "t", "parents", "H");
        assertThat(places(layout)).isEqualTo("t@0+1 parent_h@0+5 n@1+4");
        assertThat(layout.parentCode("PARENT_H")).contains("H");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a INT, b INT      | widths    | 1                   | has 1 entry, but the schema has 2 columns. Column b
            a INT             | widths    | 1,2                 | has 2 entries, but the schema has 1 column
            a INT             | widths    | 0                   | "0" for column a
            a INT             | widths    | 1-6                 | set positions
            a INT, b INT      | widths    | 999999999,999999999 | less than 1g
            a INT             | positions | 0-5                 | count from 1
            a INT             | positions | 6-5                 | not before the first
            a INT             | positions | 1:5                 | such as 7-26
            a ARRAY<INT>      | widths    | 1                   | need a copybook
                              | widths    | 1                   | needs a schema
            a INT             | trim      | both                | Set widths
            """)
    void badDefinitionsSayWhatToChange(String schema, String option, String value, String message) {
        assertThatThrownBy(() -> Layouts.of(schema, option, value))
                .isInstanceOf(KerfException.class)
                .hasMessageContaining(message);
    }
}
