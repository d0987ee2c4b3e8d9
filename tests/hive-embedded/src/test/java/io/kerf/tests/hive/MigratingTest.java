package io.kerf.tests.hive;

import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** What docs/migrating.md says of Hive's own SerDes, beside Kerf on the same file. */
class MigratingTest extends HiveTest {
    private void createOld(String columns, String serDe, String property) throws SQLException {
        sql("""
                CREATE EXTERNAL TABLE old (%s) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.%s'
                WITH SERDEPROPERTIES (%s) LOCATION '%s'""".formatted(columns, serDe, property, dir.resolve("t")));
    }

    private void createBothDelimited() throws SQLException {
        String columns = "n INT, s STRING, d DECIMAL(3,1)";
        createOld(columns, "MultiDelimitSerDe", "'field.delim'='||'");
        create(
                "t (" + columns + ")",
                "delimited",
                "sep=||",
                "quote=",
                "nullValue=\\N",
                "missingFields=null",
                "extraFields=ignore",
                "mode=PERMISSIVE");
    }

    @Test
    void theLenientOptionsGiveTheRowsOfMultiDelimitSerDe() throws Exception {
        file("t/a", "1||\"a\"||1.5\n2||\\N||x\n3||||1.5\n4||b\n5||c||1.5||more\n");
        createBothDelimited();

        for (String table : new String[] {"old", "t"}) {
            assertRows("SELECT * FROM " + table, "1|\"a\"|1.5", "2|null|null", "3||1.5", "4|b|null", "5|c|1.5");
        }
    }

    @Test
    void onlyMultiDelimitSerDeRoundsCutsAndCountsEmptyLines() throws Exception {
        file("t/a", "1.9||a||1.25\n\n2||b||1.5\n");
        createBothDelimited();

        assertRows("SELECT * FROM old", "1|a|1.3", "null|null|null", "2|b|1.5");
        assertRows("SELECT * FROM t", "null|a|null", "2|b|1.5");
    }

    @Test
    void regexSerDeKeepsBlanksAndMakesNullsOfWhatKerfReads() throws Exception {
        file("t/a", " 1a  \n22b\n");
        createOld("n INT, s STRING", "RegexSerDe", "'input.regex'='(.{2})(.{3}).*'");
        create("t (n INT, s STRING)", "fixedwidth", "positions=1-2,3-5");

        assertRows("SELECT * FROM old", "null|a  ", "null|null");
        assertRows("SELECT * FROM t", "1|a", "22|b");
    }
}
