package io.kerf.cut.document;

import static io.kerf.table.document.Documents.mutate;
import static io.kerf.table.document.Documents.pick;
import static io.kerf.table.document.Documents.some;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.KerfException;
import io.kerf.plan.Slice;
import io.kerf.table.Reads;
import io.kerf.table.Scan;
import io.kerf.table.TrickleFileSystem;
import io.kerf.table.document.Documents;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Kerf's walk against Jackson's parse of the whole document. */
class JsonCursorTest {
    private static final int FILES = Integer.getInteger("kerf.files", 5000);
    private static final JsonFactory JACKSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();
    private static final Scan SCAN = Scan.all(
            Documents.table("a STRING, `é/` STRING, list ARRAY<STRING>", "jsonPath=$[*]", "mode=PERMISSIVE"),
            ZoneOffset.UTC);

    private static final String[] KEYS = {"a", "\\u0061", "é/", "\\u00E9\\/", "list", "list", "", "\\\"\\ud83d\\ude00"};
    private static final String[] TEXTS = {
        "x",
        "表😀",
        "\\\"",
        "\\\\",
        "\\b\\f\\n\\r\\t",
        "\\ud83d\\ude00",
        "\\u00e9",
        "\\u0000",
        "\177",
        "},",
        "a longer text"
    };
    private static final String[] WORDS =
            "0 -0 12 -123456789012 0.5 1.25e-3 2E+10 3e0 true false null NaN Infinity -Infinity +INF".split(" ", -1);
    private static final String[] DAMAGE =
            "{|}|[|]|,|:|\"|'|\\|\\u|\\ud83d| |\n|\f|\1|0|7|-|+|.|e|x|#|/|é|null|NaN|\"a\":".split("\\|", -1);

    private final Random random = new Random(13);

    @Test
    void wholeAndDamagedDocumentsGiveJacksonsValuesOrAreRefusedAsByJackson() {
        int refused = 0;
        for (int i = 0; i < FILES; i++) {
            // Records that come again are read by their remembered phrases.
            String record = i % 7 == 0 ? value(1) : object(0);
            String damaged = i % 5 == 0 ? record : mutate(random, record, DAMAGE);
            byte[] bytes = ("[" + String.join(",", record, record, damaged, object(0)) + "]").getBytes(UTF_8);
            Optional<List<List<Object>>> rows = read(bytes);
            assertThat(rows).as(new String(bytes, UTF_8)).isEqualTo(oracle(bytes));
            refused += rows.isEmpty() ? 1 : 0;
        }
        assertThat(refused).isBetween(FILES / 4, FILES * 3 / 4);
    }

    private String object(int depth) {
        return "{" + some(random, 5, ",", () -> spaced('"' + pick(random, KEYS) + '"') + ":" + spaced(value(depth + 1)))
                + spaced("}").stripTrailing();
    }

    private String value(int depth) {
        return switch (random.nextInt(depth < 3 ? 5 : 2)) {
            case 0 -> '"' + some(random, 4, "", () -> pick(random, TEXTS)) + '"';
            case 1 -> pick(random, WORDS);
            case 2 -> object(depth);
            default -> "[" + some(random, 4, ",", () -> spaced(value(depth + 1))) + pick(random, "]", " ]");
        };
    }

    private String spaced(String text) {
        return pick(random, "", "", " ", "\r\n\t") + text + pick(random, "", "", "", " ");
    }

    private static Optional<List<List<Object>>> read(byte[] bytes) {
        try {
            return Optional.of(Reads.rows(SCAN, List.of(Slice.whole(TrickleFileSystem.put("a.json", bytes))), 1 << 16));
        } catch (KerfException e) {
            return Optional.empty();
        }
    }

    private static Optional<List<List<Object>>> oracle(byte[] bytes) {
        List<List<Object>> rows = new ArrayList<>();
        try (JsonParser parser = JACKSON.createParser(ObjectReadContext.empty(), bytes)) {
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    rows.add(row(parser, bytes));
                }
            }
            return parser.hasCurrentToken() ? Optional.empty() : Optional.of(rows);
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }

    private static List<Object> row(JsonParser parser, byte[] bytes) {
        Map<String, Object> values = new HashMap<>();
        boolean isObject = parser.isExpectedStartObjectToken();
        for (String key; isObject && (key = parser.nextName()) != null; ) {
            if (parser.nextToken() == JsonToken.START_ARRAY && key.equals("list")) {
                List<String> list = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    list.add(text(parser, bytes));
                }
                values.put(key, list);
            } else {
                String text = text(parser, bytes);
                values.put(key, key.equals("list") ? null : text);
            }
        }
        parser.skipChildren();
        return Arrays.asList(values.get("a"), values.get("é/"), values.get("list"));
    }

    /** Half a character makes a string malformed. */
    private static String text(JsonParser parser, byte[] bytes) {
        if (parser.currentToken().isStructStart()) {
            int start = (int) parser.currentTokenLocation().getByteOffset();
            int end = (int) parser.skipChildren().currentTokenLocation().getByteOffset() + 1;
            return new String(bytes, start, end - start, UTF_8);
        }
        String text = parser.getString();
        return parser.hasToken(JsonToken.VALUE_NULL) || !UTF_8.newEncoder().canEncode(text) ? null : text;
    }
}
