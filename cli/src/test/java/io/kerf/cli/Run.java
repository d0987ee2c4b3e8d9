package io.kerf.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.cases.Cases;
import io.kerf.cli.print.Screen;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** The outcome of one command, run in this JVM. */
record Run(int code, String out, String err) {
    static final Path EXAMPLES = Cases.root().resolve("examples/data");

    private static final CSVFormat CSV =
            CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL_NON_NULL).get();

    /** An argument that is a list stands for its items. */
    static Run piped(Object... arguments) {
        return run(0, arguments);
    }

    static Run onTerminal(Object... arguments) {
        return run(80, arguments);
    }

    static List<Object> source(String format, Path path, String schema, Map<String, String> options) {
        List<Object> arguments = new ArrayList<>(List.of(format, path));
        if (schema != null) {
            arguments.addAll(List.of("--schema", schema));
        }
        options.forEach((name, value) -> arguments.addAll(List.of("-o", name + "=" + value)));
        return arguments;
    }

    private static Run run(int columns, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] words = Arrays.stream(arguments)
                .flatMap(argument -> argument instanceof List<?> list ? list.stream() : Stream.of(argument))
                .map(String::valueOf)
                .toArray(String[]::new);
        int code = Main.run(new Screen(out, columns, err, 0), words);
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    Run succeeded() {
        assertThat(code).as(err).isZero();
        return this;
    }

    /** The CSV after its header, with null for NULL. */
    List<List<String>> rows() {
        try {
            return CSV.parse(new StringReader(out)).stream()
                    .skip(1)
                    .map(record -> Arrays.asList(record.values()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All that was printed, with no line breaks to get between words. */
    String prose() {
        return (out + err).replaceAll("\\s+", " ");
    }
}
