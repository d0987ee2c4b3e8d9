package io.kerf.table.document;

import static io.kerf.table.document.Documents.pick;
import static io.kerf.table.document.Documents.some;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import io.kerf.table.Contract;
import io.kerf.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random documents against Gson. */
class JsonContractTest {
    private static final int FILES = Integer.getInteger("kerf.files", 80);

    private final Random random = new Random(7);
    private final Contract contract = new Contract();
    private boolean pretty;
    private int ids;
    private int longest;

    @ParameterizedTest
    @ValueSource(strings = {"$", "$[*]", "$.rows[*]", "$[*].rows[*]"})
    void everyObjectComesOnceAtEveryCut(String path) {
        for (int i = 0; i < FILES; i++) {
            List<String> documents = documents(path, this::object);
            List<List<Object>> rows = new ArrayList<>();
            for (JsonElement record : select(path, documents)) {
                var object = record.getAsJsonObject();
                List<Long> numbers = object.getAsJsonArray("k").asList().stream()
                        .map(JsonElement::getAsLong)
                        .toList();
                rows.add(Arrays.asList(
                        object.get("n").getAsLong(), object.get("s").getAsString(), numbers));
            }
            byte[] bytes = String.join(space(), documents).getBytes(UTF_8);
            contract.check(table("n INT, s STRING, k ARRAY<INT>", path, i), "doc.json", bytes, Optional.of(rows));
        }
        contract.assertExercised();
    }

    @ParameterizedTest
    @ValueSource(strings = {"$", "$[*]"})
    void valuesOfEveryKindComeOnceAtEveryCut(String path) {
        for (int i = 0; i < FILES; i++) {
            List<String> records = new ArrayList<>();
            List<String> documents = documents(path, () -> {
                records.add(measured(value(0)));
                return records.getLast();
            });
            List<List<Object>> rows = records.stream().map(List::<Object>of).toList();
            byte[] bytes = String.join(" ", documents).getBytes(UTF_8);
            contract.check(table(null, path, i), "doc.json", bytes, Optional.of(rows));
        }
        contract.assertExercised();
    }

    @ParameterizedTest
    @ValueSource(strings = {"$[*]", "$.rows[*]"})
    void documentThatIsCutShortFailsAtEveryCut(String path) {
        for (int i = 0; i < FILES; i++) {
            String text = documents(path, () -> measured(value(0))).getFirst();
            int from = random.nextInt(text.length());
            int end = i % 2 == 0 ? from : text.indexOf(pick(random, "]", "}", ","), from) + 1;
            String start = text.substring(0, Math.clamp(end, 1, text.length() - 1));
            contract.check(table(null, path, i), "doc.json", start.getBytes(UTF_8), Optional.empty());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"$", "$[*]"})
    void damagedDocumentGivesOneOutcomeAtEveryCut(String path) {
        for (int i = 0; i < FILES; i++) {
            String text = String.join("\n", documents(path, () -> measured(value(0))));
            Documents.checkDamaged(contract, table(null, path, i), text, "[]{},\"\\", random);
        }
    }

    /** The tightest limit that the document allows gives a sync the least to go on. */
    private Table table(String schema, String path, int index) {
        return Documents.table(schema, "jsonPath=" + path, "maxRecordSize=" + (index % 4 == 0 ? "16m" : longest));
    }

    private List<String> documents(String path, Supplier<String> record) {
        pretty = random.nextBoolean();
        longest = 32;
        Supplier<String> array = () -> "[" + space() + some(random, 14, space() + "," + space(), record) + "]";
        Supplier<String> holder = () -> "{\"before\":[" + value(0) + "]," + space() + "\"rows\"" + space() + ":"
                + array.get() + ",\"after\":{\"rows\":[" + object() + "]}}";
        List<String> documents = new ArrayList<>();
        for (int count = path.equals("$") ? 12 : 1 + random.nextInt(4) / 2; count > 0; count--) {
            documents.add(
                    switch (path) {
                        case "$" -> record.get();
                        case "$[*]" -> array.get();
                        case "$.rows[*]" -> holder.get();
                        default -> "[" + holder.get() + "," + holder.get() + "]";
                    });
        }
        return documents;
    }

    private String object() {
        return measured("{" + space() + "\"x\":" + value(1) + ",\"n\":" + ++ids + "," + space() + "\"s\":" + string()
                + ",\"k\":[" + some(random, 3, ",", () -> "" + random.nextInt(99)) + "]" + space() + "}");
    }

    private String value(int depth) {
        return switch (random.nextInt(depth < 3 ? 5 : 2)) {
            case 0 -> string();
            case 1 -> pick(random, "1", "-2.5e3", "true", "null");
            case 2 -> "{" + some(random, 3, ",", () -> pick(random, "\"n\"", string()) + ":" + value(depth + 1)) + "}";
            default -> "[" + some(random, 4, "," + space(), () -> value(depth + 1)) + "]";
        };
    }

    private String string() {
        Supplier<String> part =
                () -> pick(random, "},{", "]", "[", ",", ":", " ", "\\\"", "\\\\", "a", "é", "\\u00e9\\n");
        return measured('"' + some(random, 4, "", part) + '"');
    }

    private String measured(String text) {
        longest = Math.max(longest, text.getBytes(UTF_8).length);
        return text;
    }

    private String space() {
        return pretty ? pick(random, "\n  ", " ", "\r\n") : "";
    }

    private static List<JsonElement> select(String path, List<String> documents) {
        List<JsonElement> values =
                documents.stream().map(JsonParser::parseString).toList();
        for (String step : path.substring(1).splitWithDelimiters("\\[\\*]", 0)) {
            if (step.equals("[*]")) {
                values = values.stream()
                        .flatMap(value -> value.getAsJsonArray().asList().stream())
                        .toList();
            } else if (!step.isEmpty()) {
                values = values.stream()
                        .map(value -> value.getAsJsonObject().get(step.substring(1)))
                        .toList();
            }
        }
        return values;
    }
}
