package io.kerf.layout;

import static io.kerf.layout.Layouts.places;
import static io.kerf.layout.Layouts.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.KerfException;
import io.kerf.schema.Schema;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTableTest {
    private static final String TYPED = """
            name,start,length,type,record
            kind,1,1,,
            batch,2,3,INT,H
            amount,2,5,INT,D
            amount,4,7,INT,E
            amount,2,9,BIGINT,T
            memo,11,4,,"D,E"
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,start,length,type\nid,1,6,int\namount,7,9,\"decimal(9,2)\"\n",
                "name,start,length,type,note\r\nid,1,6,INT,\"two\r\nlines\"\r\namount,7,9,DECIMAL(9,2),6\" wide",
                "\uFEFFsep=;\nName;Start;Width;Type\nid;1,0;6,00;Int\namount;7;9;DECIMAL(9,2)\n;;;\n\u001A",
                "Accounts, version 3\n\nCOLUMN\tSTART\tEND\tTYPE\n\t\t\t\nid\t1\t6\tint\namount\t7.0\t15.0\tdecimal(9, 2)",
                ",name , start, length, type\n, id, 0, 6, int\n, \"amount\" , 6, 9, decimal(9, 2)",
                "name,start,end,type\nid,0,6,int\namount,6,15,decimal(9,2)",
                "name,start,end,type\nid,0,5,int\namount,6,14,decimal(9,2)",
                "name|start|end|length|type|size\nid|1|6|6|int|4\n||||more notes|\namount|7|15|9|decimal(9,2)|8",
                "name,start,length,type\nid,1,6,int\nFILLER,16,1\nfiller,17,1\n,18,1\namount,7,9,decimal(9,2)"
            })
    void everyExportOfOneTableGivesTheSameLayout(String text) {
        Layout layout = table(text, null);
        assertThat(places(layout)).isEqualTo("id@0+6 amount@6+9");
        assertThat(layout.schema()).isEqualTo(Schema.parse("id INT, amount DECIMAL(9,2)"));
    }

    @Test
    void valueOptionsComeFromColumnsOfTheirName() {
        Layout layout = table("name,start,length,type,Date Format,implied_decimals\nd,1,8,date,ddMMyyyy,TRUE", null);
        assertThat(((Item.Field) layout.item("D")).options())
                .isEqualTo(Map.of("dateFormat", "ddMMyyyy", "impliedDecimals", "TRUE"));
    }

    @Test
    void aDeclaredSchemaPicksColumnsByNameAndItsTypesWin() {
        Layout layout = table("name,start,length\nA,1,1\nB,2,2\nC,4,3", "c INT, _offset BIGINT, a STRING");
        assertThat(places(layout)).isEqualTo("C@3+3 A@0+1");
        assertThat(layout.schema()).isEqualTo(Schema.parse("c INT, a STRING"));
        assertThat(layout.length()).isEqualTo(6);
        assertThatThrownBy(() -> table("name,start,length\namount,1,1", "amout INT"))
                .hasMessageContaining("Did you mean amount?");
    }

    @Test
    void theSchemaIsTheCommonFieldsThoseOfTheKeptCodesAndTheParents() {
        Layout layout = table(TYPED, null, "recordTypeField", "kind", "recordType", "D,E", "parents", "H");
        assertThat(layout.schema())
                .isEqualTo(
                        Schema.parse("kind STRING, amount INT, memo STRING, parent_h STRUCT<kind:STRING,batch:INT>"));
        assertThat(layout.item("amount")).isInstanceOf(Item.Choice.class);
    }

    @Test
    void recordTypesThatCannotBeMeantAreRefused() {
        assertThatThrownBy(() -> table(TYPED, null)).hasMessageContaining("Set recordTypeField");
        assertThatThrownBy(() -> table(TYPED, null, "recordTypeField", "kind"))
                .hasMessageContaining("amount the types [INT, BIGINT]");
        assertThatThrownBy(() -> table(TYPED, null, "recordTypeField", "kind", "recordType", "d"))
                .hasMessageContaining("record type d, but the layout fields.csv has D");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            field,from,to/a,1,2                       | no row names the columns name, start and length
            name,start,length                         | line 1: no field follows
            Title//name,start,length/a,1,2/b,x,2      | line 5: the start of "b" is "x"
            name,start,length,n/a,1,2,"x/y"/b,3,6.5   | line 4: the length of "b" is "6.5"
            name,start,length/a,1,0                   | line 2: the field would have a length of 0
            name,start,length,end/a,1,2,3             | line 2: a field of length 2 that starts at 1 ends at 2, not at 3
            name,start,end/a,0,4/b,10,12              | Give lengths
            name,start,length/a,1,2/A,3,2             | line 3: line 2 has a field named a too
            name,start,length,type/a,1,2,number       | line 2: the type of a is not SQL
            name,start,length,sign/a,1,2,yes          | line 2: option sign cannot be "yes"
            name,start,length,dateFromat/a,1,2,yyMMdd | Did you mean dateFormat?
            name,start,length,tpye/a,1,2,int          | Did you mean type?
            name,start,length/a,1,2/"b,3,2/c,5,1      | line 3: a quote is never closed
            name,start,length/_file,1,2               | Rename the field
            """)
    void aBadTableIsRefusedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> table(text.replace('/', '\n'), null))
                .isInstanceOf(KerfException.class)
                .hasMessageContainingAll("fields.csv", message);
    }
}
