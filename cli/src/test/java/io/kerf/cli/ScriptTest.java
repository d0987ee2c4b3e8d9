package io.kerf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.cli.sql.Script;
import io.kerf.cli.sql.Script.Statement;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
    @Test
    void onlyASemicolonOutsideQuotesAndCommentsEndsAStatement() {
        Script script = Script.parse("""
                \uFEFF-- it's a comment;
                SELECT ';', "\\";", `a;\\`, r'\\' /* ; */;;
                /* another */ SELECT 2 -- ;
                + 1
                """);
        assertThat(script.statements())
                .containsExactly(
                        new Statement("SELECT ';', \"\\\";\", `a;\\`, r'\\' /* ; */", 2),
                        new Statement("SELECT 2 -- ;\n+ 1", 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT 1", "SELECT ';", "SELECT 1; /* ;", "SELECT '\\"})
    void anOpenStatementIsNotComplete(String text) {
        assertThat(Script.parse(text).complete()).isFalse();
        assertThat(Script.parse("SELECT 1; -- done").complete()).isTrue();
    }

    @Test
    void theScriptsFolderStaysText() {
        assertThat(Script.locate("'${scriptDir}/x'", Path.of("/it's ${a};")))
                .isEqualTo("'/it\\'s \\u0024{a}\\u003b/x'");
    }
}
