package io.kerf.frame.document;

import io.kerf.KerfException;
import java.util.LinkedHashSet;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Compares one file's keys with a path. If the path leads nowhere, it can say what the file has instead. */
final class JsonMatches {
    private static final int MOST_KEYS = 10;
    private static final JsonFactory FACTORY = new JsonFactory();

    private final JsonPath path;
    /** The keys that stood where the path's own was sought, at the deepest level reached. */
    private final Set<String> otherKeys = new LinkedHashSet<>();
    /** The most steps of the path that have matched. */
    private int matched;

    JsonMatches(JsonPath path) {
        this.path = path;
    }

    /** Whether a key, as it is written, is the one that this step names. */
    boolean isKey(int step, String quoted) {
        String key = unquote(quoted);
        boolean matches = key.equalsIgnoreCase(path.steps().get(step).key());
        if (matches) {
            reach(step + 1);
        } else if (matched == step && otherKeys.size() < MOST_KEYS) {
            otherKeys.add(KerfException.quote(key));
        }
        return matches;
    }

    /** Notes that this many steps have matched. */
    void reach(int steps) {
        if (steps > matched) {
            matched = steps;
            otherKeys.clear();
        }
    }

    /** At a file's end, fails if other keys stood wherever one of the path's was sought. */
    void requireMatch(String file) {
        if (!otherKeys.isEmpty()) {
            throw KerfException.reading(
                    file,
                    "nothing in it matches " + path + ". In place of "
                            + path.steps().get(matched).key()
                            + " it has the keys " + String.join(", ", otherKeys)
                            + ". Correct jsonPath, or set mode=PERMISSIVE to read such a file as empty.");
        }
    }

    private static String unquote(String key) {
        if (key.indexOf('\\') < 0) {
            return key.substring(1, key.length() - 1);
        }
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), key)) {
            parser.nextToken();
            return parser.getString();
        } catch (JacksonException e) {
            return key;
        }
    }
}
