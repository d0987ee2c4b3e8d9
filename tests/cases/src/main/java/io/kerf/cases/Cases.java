package io.kerf.cases;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the cases, by the system properties {@code kerf.root} and {@code kerf.corpus} that the build sets. */
public final class Cases {
    private Cases() {}

    /** The repository's root. */
    public static Path root() {
        return Path.of(Objects.requireNonNull(System.getProperty("kerf.root"), "kerf.root is not set"));
    }

    /** The folder of public test files, if the build names one. */
    public static Optional<Path> corpusFolder() {
        String folder = System.getProperty("kerf.corpus", "");
        return folder.isEmpty()
                ? Optional.empty()
                : Optional.of(root().resolve(folder).normalize());
    }

    /** The project's own cases. Each reads the whole of a directory. */
    public static List<Case> bundled() {
        return foldersWith("case.json", root().resolve("tests/cases/src/main/resources/cases")).stream()
                .map(folder -> parse(
                        json(folder.resolve("case.json")).getAsJsonObject(),
                        folder.resolve("..").normalize().getFileName().toString(),
                        folder.getFileName().toString(),
                        folder,
                        "data"))
                .toList();
    }

    /** The checks of the corpus, or none without one. Each queries one file, in a folder that holds others. */
    public static List<Case> corpus() {
        List<Case> cases = new ArrayList<>();
        for (Path set :
                corpusFolder().map(top -> foldersWith("checks.json", top)).orElse(List.of())) {
            for (JsonElement element : json(set.resolve("checks.json")).getAsJsonArray()) {
                JsonObject check = element.getAsJsonObject();
                String name = set.getFileName() + "/" + text(check, "name");
                cases.add(parse(check, text(check, "needs"), name, set, text(check, "path")));
            }
        }
        return cases;
    }

    public static JsonElement json(Path file) {
        try {
            return JsonParser.parseString(Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> foldersWith(String file, Path top) {
        try (Stream<Path> paths = Files.walk(top, 2)) {
            return paths.filter(path -> Files.exists(path.resolve(file)))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Case parse(JsonObject json, String group, String name, Path folder, String path) {
        Map<String, String> options = new LinkedHashMap<>();
        json.getAsJsonObject("options")
                .asMap()
                .forEach((key, value) -> options.put(key, value.getAsString().replace("{dir}", folder.toString())));
        return new Case(
                group,
                name,
                text(json, "format"),
                folder.resolve(path),
                json.get("schema").isJsonNull() ? null : text(json, "schema"),
                options,
                json.has("sql") ? text(json, "sql") : Case.WHOLE_TABLE,
                items(json, "rows").map(row -> values(row.getAsJsonArray())).toList(),
                items(json, "error").map(JsonElement::getAsString).toList());
    }

    private static String text(JsonObject json, String key) {
        return json.get(key).getAsString();
    }

    private static Stream<JsonElement> items(JsonObject json, String key) {
        return json.has(key) ? json.getAsJsonArray(key).asList().stream() : Stream.empty();
    }

    private static List<@Nullable Object> values(JsonArray row) {
        List<@Nullable Object> values = new ArrayList<>();
        for (JsonElement value : row) {
            if (value.isJsonNull()) {
                values.add(null);
            } else {
                values.add(value.getAsJsonPrimitive().isNumber() ? value.getAsBigDecimal() : value.getAsString());
            }
        }
        return values;
    }
}
