package io.kerf.cli.infer;

import io.kerf.options.Format;
import io.kerf.options.Vocabulary;
import java.util.Comparator;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Finds the records of JSON text. */
final class Json {
    private Json() {}

    static Optional<Proposal> propose(String text, Draft draft) {
        String start = text.stripLeading();
        if (!start.startsWith("{") && !start.startsWith("[")) {
            return Optional.empty();
        }
        Shape top = new Shape("$");
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), text)) {
            while (parser.nextToken() != null) {
                read(parser, top);
            }
        } catch (JacksonException _) {
            // The sample may end anywhere. But a log line, too, can start with a bracket.
            if (top.weight() < 4) {
                return Optional.empty();
            }
        }
        Located records = top.occurrences > 1 && top.items == null ? new Located("$", top) : find("$", top);
        if (!records.path().equals("$[*]") && 2 * records.shape().weight() < top.weight()) {
            records = new Located("$", top);
        } else if (records.path().contains(".")) {
            draft.doubt("The records are taken from the largest array. For others, change jsonPath and the schema.");
        }
        draft.set(Vocabulary.JSON_PATH, records.path());
        return Optional.of(draft.finish(Format.MULTILINE, records.shape().columns(draft)));
    }

    private record Located(String path, Shape shape) {}

    /** The items of the largest array that only objects lead to. */
    private static Located find(String path, Shape shape) {
        if (shape.items != null) {
            return new Located(path + "[*]", shape.items);
        }
        return shape.fields.values().stream()
                .map(field -> find(path + step(field.name), field))
                .filter(found ->
                        found.path().endsWith("[*]") && !found.shape().fields.isEmpty())
                .max(Comparator.comparingLong(found -> found.shape().weight()))
                .orElse(new Located(path, shape));
    }

    private static String step(String key) {
        return key.matches("[\\p{L}\\p{N}_-]+") ? "." + key : "['" + key + "']";
    }

    private static void read(JsonParser parser, Shape shape) {
        shape.occurrences++;
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                Shape field = shape.field(parser.currentName());
                parser.nextToken();
                read(parser, field);
            }
        } else if (token == JsonToken.START_ARRAY) {
            Shape items = shape.items();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                read(parser, items);
            }
        } else if (token != JsonToken.VALUE_NULL) {
            shape.values.add(parser.getString());
            shape.quoted |= token == JsonToken.VALUE_STRING;
        }
    }
}
