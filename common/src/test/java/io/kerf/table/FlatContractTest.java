package io.kerf.table;

import static io.kerf.options.Format.DELIMITED;
import static io.kerf.options.Format.FIXEDWIDTH;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.open.Compression;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import io.kerf.table.FlatOracle.Line;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract for fixedwidth and delimited, against {@link FlatOracle}. */
public class FlatContractTest {
    private static final int FILES = Integer.getInteger("kerf.contract.files", 1500);

    /** With characters that hide a separator, quote, escape or line end among their bytes. */
    private static final List<Script> SCRIPTS = List.of(
            new Script("UTF-8", "é上"),
            new Script("UTF-8", "é上"),
            new Script("GBK", "東乗丂"),
            new Script("GB18030", "東乗é"),
            new Script("Shift_JIS", "ポ表ｱ"),
            new Script("Big5", "會功"),
            new Script("EUC-JP", "上é"),
            new Script("UTF-16LE", "上Ⱒ∊簀"),
            new Script("UTF-16BE", "上Ⱒ∊簀"),
            new Script("UTF-32LE", "上Ⱒ"),
            new Script("windows-1252", "é¬¢"),
            new Script("IBM037", "é¬"));

    private final Contract contract = new Contract();

    private record Script(String charset, String letters) {}

    @ParameterizedTest
    @ValueSource(strings = {"!@!", "||", "||\n", "aab", "aba", "abab", "aaa", "~"})
    void everyShortTextSplitsExactly(String lineSep) {
        String letters =
                lineSep.chars().distinct().mapToObj(Character::toString).reduce("x", String::concat);
        Options options = Reads.options(DELIMITED, "sep=", "lineSep=" + lineSep);
        Table table = Reads.table(options, "v STRING", List.of());
        int length = letters.length() == 2 ? 10 : 7;
        for (int number = 0; number < Math.pow(letters.length(), length); number++) {
            StringBuilder text = new StringBuilder();
            for (int rest = number; text.length() < length; rest /= letters.length()) {
                text.append(letters.charAt(rest % letters.length()));
            }
            contract.check(
                    table,
                    "part",
                    text.toString().getBytes(UTF_8),
                    FlatOracle.lines(text.toString(), options, UTF_8)
                            .map(lines -> lines.stream()
                                    .map(line -> (List<Object>) new ArrayList<Object>(line.fields()))
                                    .toList()));
        }
    }

    @Test
    void delimitedOptionsSplitExactlyInCombination() {
        for (int seed = 0; seed < FILES; seed++) {
            checkDelimited(new Random(seed));
        }
        contract.assertExercised();
    }

    public void checkDelimited(Random random) {
        Script script = pick(random, SCRIPTS);
        List<String> settings = common(random, script);
        String sep = pick(random, List.of(",", ",", "|", "||", "|~|", "\t", " ", "@!", script.letters.substring(0, 1)));
        settings.addAll(List.of("sep=" + sep, "missingFields=null", "extraFields=ignore"));
        settings.add("quote=" + pick(random, List.of("\"", "\"", "'", "")));
        settings.add("escape=" + pick(random, List.of("", "", "\\")));
        settings.remove("lineSep=" + sep);
        Options options = Reads.options(DELIMITED, settings.toArray(String[]::new));
        check(
                options,
                "a STRING, b STRING, c STRING",
                text(random, options, script),
                random,
                line -> line.text().isEmpty()
                                || (line.fields().size() == 1
                                        && line.text().replace(" ", "").isEmpty())
                        ? null
                        : Arrays.copyOf(line.fields().toArray(), 3));
    }

    @Test
    void fixedWidthOptionsSplitExactlyInCombination() {
        for (int seed = 0; seed < FILES; seed++) {
            checkFixedWidth(new Random(seed));
        }
        contract.assertExercised();
    }

    public void checkFixedWidth(Random random) {
        Script script = pick(random, SCRIPTS);
        List<String> settings = common(random, script);
        settings.addAll(List.of("positions=1-2,2-4,6-", "widthUnit=chars", "header=" + random.nextBoolean()));
        Options options = Reads.options(FIXEDWIDTH, settings.toArray(String[]::new));
        check(
                options,
                "a STRING, b STRING, c STRING",
                text(random, options, script),
                random,
                line -> line.text().isEmpty()
                        ? null
                        : new Object[] {part(line.text(), 0, 2), part(line.text(), 1, 4), part(line.text(), 5, 999)});
    }

    @Test
    void linesOfOneLengthAreStillSearchedForLineEnds() {
        for (int seed = 0; seed < FILES / 5; seed++) {
            Random random = new Random(seed);
            String line =
                    "abcdefghijklmnopqrs".substring(0, 1 + random.nextInt(19)) + pick(random, List.of("\n", "\r\n"));
            StringBuilder text = new StringBuilder(line.repeat(seed % 50 == 0 ? 600 : 30));
            for (int strays = random.nextInt(3); strays > 0; strays--) {
                int at = random.nextInt(text.length() - 1);
                // The accent takes the two bytes that it replaces.
                String stray = pick(random, List.of("\n", "\r", "\t", "\u000E", "x", "é"));
                text.replace(at, at + stray.getBytes(UTF_8).length, stray);
            }
            check(
                    Reads.options(FIXEDWIDTH, "encoding=UTF-8", "positions=1-2,3-", "widthUnit=chars"),
                    "a STRING, b STRING",
                    text.toString(),
                    random,
                    row -> row.text().isEmpty()
                            ? null
                            : new Object[] {part(row.text(), 0, 2), part(row.text(), 2, 9999)});
        }
        contract.assertExercised();
    }

    @Test
    void longRunsOfQuotedFieldsReadAsShortOnesDo() {
        List<String> usual = List.of("a", "", "\"\"", "\"b\"", "\"c,\r\nd\"", "\"\"\"e\"\"\"", "\",\"\"\n\"", "\"\t\"");
        List<String> rare = List.of("5\" nail", "a\"\"", "\"f\"  ", "\"g\\\"h\"", "i\\,j", "\"k\"l", " \"m\"", "\t");
        for (int seed = 0; seed < FILES / 5; seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder();
            for (int field = 1; field <= 90; field++) {
                text.append(pick(random, random.nextInt(40) == 0 ? rare : usual))
                        .append(field % 3 > 0 ? "," : pick(random, List.of("\n", "\r\n")));
            }
            String escape = "escape=" + pick(random, List.of("", "\\"));
            check(
                    Reads.options(DELIMITED, "encoding=UTF-8", escape, "extraFields=ignore", "missingFields=null"),
                    "a STRING, b STRING, c STRING",
                    text.toString(),
                    random,
                    line -> Arrays.copyOf(line.fields().toArray(), 3));
        }
        contract.assertExercised();
    }

    @Test
    void fixedLengthsSplitExactlyBetweenSkippedBytesAndRows() {
        for (int seed = 0; seed < FILES / 5; seed++) {
            Random random = new Random(seed);
            int length = 3 + random.nextInt(6);
            int[] skips = random.ints(4, 0, 4).toArray();
            int count = random.nextInt(14);
            StringBuilder text = new StringBuilder("h".repeat(skips[0]));
            IntStream.range(0, count).forEach(n -> text.append(("%" + length + "d").formatted(n)));
            boolean partial = skips[3] == 0 && count >= skips[2] && random.nextInt(8) == 0;
            text.append(partial ? "7" : pick(random, List.of("", "\n", "\r\n", "\u001A")))
                    .append("f".repeat(skips[1]));
            Options options = Reads.options(
                    FIXEDWIDTH,
                    "widths=" + length,
                    "recordLength=" + length,
                    "skipBytes=" + skips[0],
                    "skipFooterBytes=" + skips[1],
                    "skipRows=" + skips[2],
                    "skipFooter=" + skips[3]);
            List<List<Object>> rows = IntStream.range(skips[2], count - skips[3])
                    .mapToObj(n -> List.<Object>of((long) n, (long) skips[0] + (long) n * length))
                    .toList();
            contract.check(
                    Reads.table(options, "n INT, _offset BIGINT", List.of()),
                    "part",
                    text.toString().getBytes(UTF_8),
                    partial ? Optional.empty() : Optional.of(rows));
        }
        contract.assertExercised();
    }

    @ParameterizedTest
    @ValueSource(strings = {"part.gz", "part.bz2"})
    void headersFootersAndQuotesHoldAcrossCompressedStreams(String name) throws IOException {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            Options options =
                    Reads.options(DELIMITED, "header=true", "skipRows=1", "skipFooter=" + seed % 3, "comment=#");
            StringBuilder text = new StringBuilder("\"title\nb,a\n");
            for (int n = 0; n < 12; n++) {
                text.append(pick(random, List.of("x,", "\"\n9,\",", "#\"\n\"\"\"\",")))
                        .append(n)
                        .append("\r\n");
            }
            // Each stream is a block of its own, so blocks end anywhere: in the header, in quotes, inside a CRLF.
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            for (int at = 0; at < text.length(); ) {
                try (OutputStream stream = Compression.of(name).compress(file)) {
                    int end = Math.min(text.length(), at + 1 + random.nextInt(30));
                    stream.write(text.substring(at, end).getBytes(UTF_8));
                    at = end;
                }
            }
            contract.check(
                    Reads.table(options, "a STRING, b STRING", List.of()),
                    name,
                    file.toByteArray(),
                    FlatOracle.lines(text.toString(), options, UTF_8)
                            .map(lines -> lines.stream()
                                    .map(line ->
                                            List.<Object>copyOf(line.fields().reversed()))
                                    .toList()));
        }
        if (name.endsWith("bz2")) {
            contract.assertExercised();
        }
    }

    /** @param cut gives a record's values, or null if it is no row */
    private void check(Options options, String schema, String text, Random random, Function<Line, Object[]> cut) {
        Charset charset = options.get(Vocabulary.ENCODING);
        String mark = charset.name().startsWith("UTF") && random.nextBoolean() ? "\uFEFF" : "";
        // The end-of-file mark is the byte 0x1A, which in EBCDIC is another character.
        String whole = text + (random.nextInt(8) == 0 && !charset.name().equals("IBM037") ? "\u001A" : "");
        Optional<List<List<Object>>> expected = FlatOracle.lines(whole, options, charset)
                .map(lines -> lines.stream()
                        .filter(line -> cut.apply(line) != null && !FlatOracle.isStray(line.text(), options))
                        .<List<Object>>map(line -> {
                            List<Object> row = new ArrayList<>(Arrays.asList(cut.apply(line)));
                            row.add((long) (mark + whole.substring(0, line.start())).getBytes(charset).length);
                            return row;
                        })
                        .toList());
        contract.check(
                Reads.table(options, schema + ", _offset BIGINT", List.of()),
                "part",
                (mark + whole).getBytes(charset),
                expected);
    }

    private static List<String> common(Random random, Script script) {
        List<String> settings = new ArrayList<>(List.of("encoding=" + script.charset));
        if (random.nextBoolean()) {
            settings.add("lineSep=" + pick(random, List.of("!@!", "||", "||\n", "~", "\r\n", "aa", "0")));
        }
        settings.add("comment=" + pick(random, List.of("", "", "#", "--")));
        settings.add("skipRows=" + pick(random, List.of(0, 0, 1, 2)));
        settings.add("skipFooter=" + pick(random, List.of(0, 0, 1, 3)));
        if (random.nextBoolean()) {
            settings.add("emptyRows=" + pick(random, List.of("keep", "skip")));
        }
        settings.add("maxRecordSize=" + pick(random, List.of(24, 48, 4000)));
        return settings;
    }

    /** Mostly well-formed fields of awkward characters, with some debris between them. */
    private static String text(Random random, Options options, Script script) {
        String quote = options.get(Vocabulary.QUOTE);
        String sep = options.get(Vocabulary.SEP);
        List<String> ends = options.find(Vocabulary.LINE_SEP)
                .map(end -> List.of(end, end, end, end + "\n", end + "\r\n"))
                .orElse(List.of("\n", "\n", "\r\n", "\r"));
        List<String> pieces =
                new ArrayList<>(List.of("a", "b", "0", " ", "|", "!", "@", "~", "#", "-", "\\", "\n", "\r", sep));
        script.letters.chars().forEach(c -> pieces.add(Character.toString(c)));
        StringBuilder text = new StringBuilder();
        int rarity = pick(random, List.of(4, 4, 40));
        for (int fields = random.nextInt(random.nextInt(4) == 0 ? 100 : 24); fields > 0; fields--) {
            boolean quoted = random.nextInt(rarity) == 0;
            text.append(quoted ? quote : "");
            for (int n = random.nextInt(4); n > 0; n--) {
                int kind = random.nextInt(quoted ? 6 : 40);
                text.append(
                        kind == 0
                                ? pick(random, ends)
                                : kind == 1 ? quote.repeat(quoted ? 2 : 1) : pick(random, pieces));
            }
            text.append(quoted ? quote : "").append(random.nextInt(12) == 0 ? " " : "");
            text.append(random.nextBoolean() ? sep : pick(random, ends));
        }
        return text.substring(0, Math.max(0, text.length() - random.nextInt(2)));
    }

    private static String part(String text, int from, int to) {
        String value = text.substring(Math.min(from, text.length()), Math.min(to, text.length()))
                .replaceAll("\\A +| +\\z", "");
        return value.isEmpty() ? null : value;
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
