package io.kerf.table.document;

import static io.kerf.table.document.Documents.assertFatal;
import static io.kerf.table.document.Documents.pick;
import static io.kerf.table.document.Documents.read;
import static io.kerf.table.document.Documents.some;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.kerf.table.Contract;
import io.kerf.table.Table;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventsTest {
    private static final String START = "startPattern=^\\d+ ";
    private static final String FIELDS = "fieldPattern=(?s)(?<n>\\d+) (?<logLevel>[A-Z]+)(?: (?<message>.*))?";

    @Test
    void everyEventComesOnceAtEveryCut() {
        Random random = new Random(3);
        Contract contract = new Contract();
        for (int i = 0; i < Integer.getInteger("kerf.files", 150); i++) {
            String text = some(random, 70, "", () -> pick(random, "\n", "\n1 ", "\r\n22 ", "\r\n", "3 ", "é", " at x"));
            List<String> events = Stream.of(text.split("(?<=\n)(?=\\d+ )", -1))
                    .map(event -> event.replaceFirst("\r?\n\\z", ""))
                    .toList();
            int limit = i % 2 == 0 ? 1000 : 12 + random.nextInt(30);
            boolean fits = events.stream().allMatch(event -> event.getBytes(UTF_8).length <= limit);
            List<List<Object>> rows = events.stream()
                    .filter(event -> !event.isBlank())
                    .map(List::<Object>of)
                    .toList();
            Table table = Documents.table(null, START, "maxRecordSize=" + limit);
            contract.check(table, "app.log", text.getBytes(UTF_8), fits ? Optional.of(rows) : Optional.empty());
        }
        contract.assertExercised();
    }

    @Test
    void groupsFillColumnsWhateverTheirCaseAndUnderscores() {
        String log = "1 INFO café 😀\r\n2 ERROR boom\n  at a\n3 WARN";
        assertThat(read("message STRING, log_level STRING, N INT, host STRING, _offset BIGINT", log, START, FIELDS))
                .isEqualTo(
                        "[[café 😀, INFO, 1, null, 0], [boom\n  at a, ERROR, 2, null, 19], [null, WARN, 3, null, 39]]");
        assertThat(Documents.table(null, START, FIELDS).schema().names()).containsExactly("n", "logLevel", "message");
    }

    @Test
    void otherEncodingsReadTheSame() {
        String log = "1 É\n2 INFO é\n à\n";
        String start = "startPattern=^\\d [ÉI]";
        assertThat(read(null, log.getBytes(ISO_8859_1), start, "encoding=latin1"))
                .isEqualTo(read(null, log.getBytes(UTF_16), start))
                .isEqualTo("[[1 É], [2 INFO é\n à]]");
    }

    @Test
    void eventThatDoesNotMatchFollowsTheMode() {
        String log = "banner\n1 INFO a\n";
        assertThatThrownBy(() -> read("n INT", log, START, FIELDS))
                .hasMessageContainingAll("doc.txt at byte 0", "fieldPattern does not match", "\"banner\"");
        assertThat(read("n INT, _corrupt_record STRING", log, START, FIELDS, "mode=PERMISSIVE"))
                .isEqualTo("[[null, banner], [1, null]]");
        assertThat(read("n INT", log, START, FIELDS, "mode=DROPMALFORMED")).isEqualTo("[[1]]");
    }

    @Test
    void byteThatDoesNotDecodeSpoilsOnlyItsField() {
        byte[] log = "1 INFO é\n".getBytes(ISO_8859_1);
        assertThat(read("n INT, message STRING", log, START, FIELDS, "mode=PERMISSIVE"))
                .isEqualTo("[[1, null]]");
    }

    @Test
    void regexThatOverflowsTheStackOrNeverEndsFails() {
        String log = "1 a\n2 " + "ab".repeat(100_000) + "\n3 a\n";
        assertFatal("fieldPattern overflows the stack", "m STRING", log, START, "fieldPattern=(?<m>(.|\\n)*)");
        assertFatal("startPattern overflows the stack", null, log, "startPattern=^\\d (a|b)*$");
        assertThatThrownBy(() -> read("m STRING", "1 " + "a".repeat(500), START, "fieldPattern=(?<m>.*.*.*.*.*.*)b"))
                .hasMessageContainingAll("doc.txt", "backtracks");
    }

    @Test
    void columnsThatNoGroupCanFillAreRefused() {
        assertThatThrownBy(() -> Documents.table("n INT, mesage STRING", START, FIELDS))
                .hasMessageContaining("Did you mean message?");
        assertThatThrownBy(() -> Documents.table("a INT, b INT", START)).hasMessageContaining("Set fieldPattern");
        assertThatThrownBy(() -> Documents.table("n ARRAY<INT>", START, FIELDS)).hasMessageContaining("only text");
        assertThatThrownBy(() -> Documents.table(null)).hasMessageContainingAll("rowTag", "jsonPath", "startPattern");
    }
}
