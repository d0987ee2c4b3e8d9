package io.kerf.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.cases.Cases;
import io.kerf.options.Format;
import io.kerf.options.Option;
import io.kerf.options.Vocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Holds the tables of docs/options.md to the declarations. With {@code -Dkerf.generate} it rewrites them. */
class OptionsPageTest {
    private static final String START = "<!-- The tables are generated from Vocabulary.java, by OptionsPageTest. -->\n";
    private static final String END = "\n<!-- End of the generated tables. -->";

    /** By the first option under each. */
    private static final Map<String, String> HEADINGS = Map.of(
            "splitSize", "Files and splits",
            "encoding", "Records",
            "widths", "Fields of fixedwidth",
            "sep", "Fields of delimited",
            "rowTag", "Fields of multiline",
            "trim", "Values",
            "recordTypeField", "Several record types in one file",
            "mode", "Bad records",
            "compression", "Writing");

    @Test
    void thePageListsEveryOptionAsItIsDeclared() throws IOException {
        Path path = Cases.root().resolve("docs/options.md");
        String page = Files.readString(path);
        String tables = Vocabulary.all().stream()
                .filter(option -> !option.meaning().isEmpty())
                .map(option -> heading(option) + row(option))
                .collect(joining());
        String generated = page.substring(0, page.indexOf(START)) + START + tables + page.substring(page.indexOf(END));
        if (Boolean.getBoolean("kerf.generate")) {
            Files.writeString(path, generated);
        }
        assertThat(Files.readString(path))
                .as("To bring the page up to date, run this test with -Dkerf.generate")
                .isEqualTo(generated);
    }

    private static String heading(Option<?> option) {
        return HEADINGS.containsKey(option.name())
                ? "\n## " + HEADINGS.get(option.name())
                        + "\n\n| Option | Default | Formats | Meaning |\n| --- | --- | --- | --- |\n"
                : "";
    }

    private static String row(Option<?> option) {
        String fallback =
                option.fallback() == null ? "" : option.fallback().isEmpty() ? "empty" : "`" + option.fallback() + "`";
        String formats = option.formats().size() == Format.values().length
                ? "all"
                : option.formats().stream().sorted().map(Format::toString).collect(joining(", "));
        String aliases = option.aliases().isEmpty()
                ? ""
                : option.aliases().stream().collect(joining("`, `", " Also named `", "`."));
        return "| `%s`%s | %s | %s | %s |\n"
                .formatted(
                        option.name(),
                        option.perColumn() ? " †" : "",
                        fallback,
                        formats,
                        (option.meaning() + aliases).replace("|", "\\|"));
    }
}
