package io.kerf.cli;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What {@code kerf infer --json} says of a file. */
record Inferred(Path path, Proposed proposed, String doubts) {
    record Proposed(String format, String schema, Map<String, String> options) {}

    static Inferred from(Path path) {
        Run run = Run.piped("infer", path, "--json").succeeded();
        return new Inferred(
                path, new Gson().fromJson(run.out(), Proposed.class), run.err().replaceAll("\\s+", " "));
    }

    Run cat() {
        return Run.piped("cat", Run.source(proposed.format(), path, proposed.schema(), proposed.options()));
    }

    List<List<String>> rows() {
        return cat().succeeded().rows();
    }
}
