package io.kerf.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.kerf.KerfException;
import io.kerf.options.Format;
import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.table.FlatContractTest;
import io.kerf.table.Reads;
import io.kerf.table.Scan;
import io.kerf.table.Table;
import io.kerf.table.TrickleFileSystem;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;

/**
 * What tests/fuzz feeds with Jazzer. Any input must give an oracle's rows or a KerfException. Where no oracle exists, the
 * file read whole is the oracle of the file read in slices. An input is text parts between form feeds, then a file.
 */
public enum Target {
    /** A format, a schema, lines of name=value, a file. */
    OPTIONS {
        @Override
        void run(byte[] input) {
            String[] parts = parts(input, 4);
            Map<String, String> values = new HashMap<>();
            parts[2].lines()
                    .map(line -> (line + "=").split("=", 2))
                    .forEach(pair -> values.put(pair[0], pair[1].replaceFirst("=$", "")));
            // Paths would leave the fuzzer's files, and a regex may take as long as it likes.
            List<Option<?>> barred =
                    List.of(Vocabulary.LAYOUT, Vocabulary.COPYBOOK, Vocabulary.START_PATTERN, Vocabulary.FIELD_PATTERN);
            values.keySet()
                    .removeIf(
                            name -> Options.named(name).filter(barred::contains).isPresent());
            read(
                    () -> new Options(Format.named(parts[0]), values),
                    parts[1].isEmpty() ? null : parts[1],
                    "part",
                    parts[3]);
        }
    },
    LAYOUTS {
        @Override
        void run(byte[] input) {
            described("layout", parts(input, 3));
        }
    },
    COPYBOOKS {
        @Override
        void run(byte[] input) {
            described("copybook", parts(input, 3));
        }
    },
    /** The framers and cutters of the flat formats, against the contract's oracle. */
    FLAT {
        @Override
        void run(byte[] input) {
            Random choices = new Random() {
                private static final long serialVersionUID = 1L;
                private int at;

                @Override
                public int nextInt(int bound) {
                    return at < input.length ? (input[at++] & 0xFF) % bound : bound - 1;
                }

                @Override
                public boolean nextBoolean() {
                    return nextInt(2) == 0;
                }
            };
            if (choices.nextInt(3) > 0) {
                new FlatContractTest().checkDelimited(choices);
            } else {
                new FlatContractTest().checkFixedWidth(choices);
            }
        }
    },
    /** A type, lines of options, a value. */
    DECODERS {
        @Override
        void run(byte[] input) {
            String[] parts = parts(input, 3);
            String[] settings = ("sep=\nlineSep=\\x7F\n" + parts[1])
                    .lines()
                    .filter(line -> line.contains("="))
                    .toArray(String[]::new);
            Object rows = read(() -> Reads.options(Format.DELIMITED, settings), "v " + parts[0], "part", parts[2]);
            if (parts[1].isEmpty()
                    && parts[2].matches("-?[0-9]{1,60}(\\.[0-9]{1,60})?")
                    && rows instanceof List<?> list) {
                Object value = ((List<?>) list.getFirst()).getFirst();
                switch (value) {
                    case BigDecimal _, Long _ ->
                        assertThat(new BigDecimal(value.toString())).isEqualByComparingTo(parts[2]);
                    case Double number -> assertThat(number).isEqualTo(Double.valueOf(parts[2]));
                    case null, default -> {}
                }
            }
        }
    },
    /** The option that finds records, a schema, a document. */
    DOCUMENTS {
        @Override
        void run(byte[] input) {
            String[] parts = parts(input, 3);
            if (parts[0].matches("(rowTag|jsonPath)=.*|startPattern=\\^\\w+")) {
                read(
                        () -> Reads.options(Format.MULTILINE, parts[0]),
                        parts[1].isEmpty() ? null : parts[1],
                        "part",
                        parts[2]);
            }
        }
    },
    /** A file's extension, its bytes. */
    CODECS {
        @Override
        void run(byte[] input) {
            String[] parts = parts(input, 2);
            if (parts[0].matches("[a-z0-9.]+")) {
                read(
                        () -> Reads.options(Format.DELIMITED, "sep=", "encoding=ISO-8859-1", "maxRecordSize=64k"),
                        "v STRING",
                        "part." + parts[0],
                        parts[1]);
            }
        }
    };

    private static final int MOST_ROWS = 2_000;
    private static final String FAILS = "fails";

    /** Every slice checks its bzip2 blocks, but only a reader of a whole stream can check the sum over them. */
    private static final String ONLY_WHOLE = "fails, but slices may give the rows";

    abstract void run(byte[] input);

    public static void fuzzerTestOneInput(byte[] input) {
        valueOf(System.getProperty("target").toUpperCase(Locale.ROOT)).run(input);
    }

    /** Each byte is one char. */
    private static String[] parts(byte[] input, int count) {
        return Arrays.stream(Arrays.copyOf(new String(input, ISO_8859_1).split("\f", count), count))
                .map(part -> part == null ? "" : part)
                .toArray(String[]::new);
    }

    /** A description, lines of options, a file. */
    private static void described(String option, String[] parts) {
        String[] settings = (parts[1] + "\n" + option + "=x")
                .lines()
                .filter(line -> line.contains("="))
                .toArray(String[]::new);
        String text = new String(parts[0].getBytes(ISO_8859_1), UTF_8);
        read(
                () -> {
                    Map<String, String> values = new HashMap<>(
                            Reads.options(Format.FIXEDWIDTH, settings).values());
                    values.put(Vocabulary.LAYOUT_TEXT.name(), text);
                    return new Options(Format.FIXEDWIDTH, values);
                },
                null,
                "part",
                parts[2]);
    }

    private static Object read(Supplier<Options> options, String schema, String name, String contents) {
        SourceFile file = TrickleFileSystem.put(name, contents.getBytes(ISO_8859_1));
        Table table;
        try {
            table = Reads.table(options.get(), schema, List.of(file));
        } catch (KerfException e) {
            return FAILS;
        }
        Scan scan = new Scan(table, table.schema(), List.of(), MOST_ROWS, ZoneOffset.UTC);
        Object whole = outcome(scan, List.of(Slice.whole(file)), 4096);
        if (!whole.equals(ONLY_WHOLE) && !(whole instanceof List<?> rows && rows.size() == MOST_ROWS)) {
            // With no limit, which could end the read just before a fault that the larger buffer had reached.
            Object sliced = outcome(Scan.all(table, ZoneOffset.UTC), Reads.tiles(file, 1 + file.length() / 9), 7);
            assertThat(show(sliced.equals(ONLY_WHOLE) ? FAILS : sliced))
                    .as("%s in slices", table)
                    .isEqualTo(show(whole));
        }
        return whole;
    }

    private static Object outcome(Scan scan, List<Slice> slices, int chunk) {
        try {
            return Reads.rows(scan, slices, chunk);
        } catch (KerfException e) {
            return e.getMessage().matches("(?s).*bz2.*the stream's checksum.*") ? ONLY_WHOLE : FAILS;
        }
    }

    private static String show(Object value) {
        return switch (value) {
            case List<?> list -> list.stream().map(Target::show).toList().toString();
            case byte[] bytes -> Arrays.toString(bytes);
            case null, default -> String.valueOf(value);
        };
    }
}
