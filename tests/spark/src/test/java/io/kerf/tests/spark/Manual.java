package io.kerf.tests.spark;

import io.kerf.cases.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** The examples on the pages that show Spark. */
final class Manual {
    static final String README = "README.md";
    static final String SPARK = "docs/spark.md";

    private Manual() {}

    static List<String> examples(String page, String language) throws IOException {
        return Pattern.compile("^```" + language + "\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE)
                .matcher(Files.readString(Cases.root().resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
