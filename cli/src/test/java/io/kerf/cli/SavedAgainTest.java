package io.kerf.cli;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The examples as people, Windows and spreadsheets save them. None may be misread in silence. */
class SavedAgainTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final Example PAYMENTS = new Example(
            "payments.csv",
            "delimited",
            List.of("--schema=account INT, paid DATE, amount DECIMAL(9,2), memo STRING", "-oheader=true"));
    private static final Example ACCOUNTS = new Example(
            "accounts.txt", "fixedwidth", List.of("-olayout=" + Run.EXAMPLES.resolve("accounts-layout.csv")));
    private static final Example CALLS = new Example(
            "calls.txt",
            "delimited",
            List.of("--schema=account INT, started TIMESTAMP, seconds INT, topic STRING", "-osep=||", "-olineSep=!@!"));

    record Example(String file, String format, List<String> arguments) {
        Run cat(Path path, List<String> options) {
            return Run.piped(
                    "cat",
                    format,
                    path,
                    arguments,
                    options.stream().map("-o"::concat).toList());
        }
    }

    /** If options are needed, reading without them must fail and name the first. */
    record Variant(String name, UnaryOperator<String> edit, Charset charset, List<String> needed) {
        Variant(String name, UnaryOperator<String> edit, String... needed) {
            this(name, edit, UTF_8, List.of(needed));
        }

        Path save(Example example, Path folder) throws IOException {
            String text = edit.apply(Files.readString(Run.EXAMPLES.resolve(example.file())));
            return Files.writeString(folder.resolve("März 2026 (copie) é.txt"), text, charset);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    @TempDir
    Path folder;

    static Stream<Variant> ofAnyText() {
        return Stream.of(
                new Variant("spaces and accents in the path", text -> text),
                new Variant("a byte-order mark", text -> "\uFEFF" + text),
                new Variant("UTF-16LE", text -> "\uFEFF" + text, UTF_16LE, List.of()),
                new Variant("UTF-16BE", text -> "\uFEFF" + text, UTF_16BE, List.of()),
                new Variant("UTF-16 with no mark", text -> text, UTF_16LE, List.of("encoding=UTF-16LE")),
                new Variant("no final newline", String::stripTrailing),
                new Variant("another final newline", text -> text + "\r\n"));
    }

    static Stream<Variant> ofLines() {
        return Stream.of(
                new Variant("CRLF", text -> text.replace("\n", "\r\n")),
                new Variant("CR", text -> text.replace("\n", "\r")),
                new Variant("empty rows", text -> text.replace("\n", "\n\n")));
    }

    static Stream<Variant> ofPayments() {
        UnaryOperator<String> semicolons = text -> text.replaceAll(",(?! )", ";");
        Stream<Variant> own = Stream.of(
                new Variant("Windows-1252", text -> text, WINDOWS, List.of("encoding=windows-1252")),
                new Variant(
                        "a header in capitals",
                        text -> text.replaceFirst(
                                ".*", text.lines().findFirst().orElseThrow().toUpperCase(Locale.ROOT))),
                new Variant("blanks in the header", text -> text.replace("account,paid,", " account , paid,")),
                new Variant("a title", text -> "Payments in March\n" + text, "skipRows=1"),
                new Variant("a padded title", text -> "Payments in March,,,\n,,,\n" + text, "skipRows=2"),
                new Variant("a sep line", text -> "sep=;\n" + semicolons.apply(text), "skipRows=1", "sep=;"),
                new Variant("semicolons", semicolons, "sep=;"),
                new Variant(
                        "semicolons and decimal commas",
                        text -> semicolons.apply(text).replace('.', ','),
                        "sep=;",
                        "decimalSeparator=,"),
                new Variant("grouped digits", text -> text.replace("1999.00", "\"1,999.00\""), "groupingSeparator=,"),
                new Variant(
                        "day first", text -> text.replaceAll("2026-03-(..)", "$1/03/2026"), "dateFormat=dd/MM/yyyy"),
                new Variant("month first", text -> text.replaceAll("2026-03-0?(\\d+)", "3/$1/26"), "dateFormat=M/d/yy"),
                new Variant(
                        "month by name",
                        text -> text.replaceAll("2026-03-(..)", "$1-Mar-2026"),
                        "dateFormat=dd-MMM-yyyy"));
        return Stream.of(ofAnyText(), ofLines(), own).flatMap(some -> some);
    }

    static Stream<Arguments> all() {
        Variant title = new Variant("a title", text -> "Accounts\n" + text, "header=true");
        return Stream.of(
                        ofPayments().map(variant -> Arguments.of(PAYMENTS, variant)),
                        Stream.concat(ofAnyText(), ofLines()).map(variant -> Arguments.of(ACCOUNTS, variant)),
                        Stream.of(Arguments.of(ACCOUNTS, title)),
                        ofAnyText().map(variant -> Arguments.of(CALLS, variant)))
                .flatMap(some -> some);
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("all")
    void itGivesTheSameRowsOrNamesTheOptionThatDoes(Example example, Variant variant) throws IOException {
        Path file = variant.save(example, folder);
        String original = example.cat(Run.EXAMPLES.resolve(example.file()), List.of())
                .succeeded()
                .out();
        assertThat(example.cat(file, variant.needed()).succeeded().out()).isEqualTo(original);
        if (!variant.needed().isEmpty()) {
            Run refused = example.cat(file, List.of());
            assertThat(refused.code()).isEqualTo(1);
            assertThat(refused.err()).contains(variant.needed().getFirst().split("=", 2)[0]);
        }
    }

    @ParameterizedTest
    @MethodSource("ofPayments")
    void inferFindsTheWayToTheSameRows(Variant variant) throws IOException {
        assertThat(Inferred.from(variant.save(PAYMENTS, folder)).rows())
                .isEqualTo(PAYMENTS.cat(Run.EXAMPLES.resolve(PAYMENTS.file()), List.of())
                        .rows());
    }
}
