package io.kerf.table;

import static io.kerf.options.Vocabulary.HEADER;
import static io.kerf.options.Vocabulary.INFER_SCHEMA;
import static io.kerf.options.Vocabulary.MODE;
import static io.kerf.options.Vocabulary.SEP;
import static io.kerf.options.Vocabulary.TRAILER_COUNT;
import static io.kerf.options.Vocabulary.TRAILER_SUM;
import static io.kerf.options.Vocabulary.TRAILER_TYPE;

import io.kerf.KerfException;
import io.kerf.cut.Header;
import io.kerf.frame.Dialect;
import io.kerf.frame.Framing;
import io.kerf.frame.RecordStream;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.open.Input;
import io.kerf.open.Inputs;
import io.kerf.options.Options;
import io.kerf.plan.Slice;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.vector.Values;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The schema of a delimited table that declares none: names from the first file's start, types from a sample. */
final class DelimitedSchema implements Framing.Listener {
    private static final int SAMPLE_ROWS = 10_000;
    private static final int SAMPLE_FILES = 1_000;
    private static final int SAMPLE_CHARS = 16 << 20;

    private final Options options;
    private @Nullable Header first;

    private DelimitedSchema(Options options) {
        this.options = options;
    }

    static Schema of(Options options, List<SourceFile> files, Configuration conf) throws IOException {
        List<Slice> slices = files.stream()
                .filter(file -> file.length() > 0)
                .sorted(Comparator.comparing(SourceFile::path))
                .limit(SAMPLE_FILES)
                .map(Slice::whole)
                .toList();
        Schema strings = new Schema(new DelimitedSchema(options)
                .names(slices, conf).stream()
                        .map(name -> new Column(name, Type.STRING))
                        .toList());
        return options.get(INFER_SCHEMA) ? inferTypes(options, strings, slices, conf) : strings;
    }

    @Override
    public void header(Records one) {
        first = Header.of(one, Dialect.of(options));
    }

    @Override
    public void first(Records one) {
        if (first == null) {
            header(one);
        }
    }

    private List<String> names(List<Slice> slices, Configuration conf) throws IOException {
        RecordStream stream = TextFormats.records(options, Window.DEFAULT_CHUNK, false);
        try (Inputs inputs = new Inputs(slices, conf, true)) {
            for (Input input; (input = inputs.next()) != null; ) {
                stream.begin(input, inputs.slice(), false, this);
                if (first != null) {
                    return names(first, input.name());
                }
                // A first record that cannot be framed fails here.
                stream.next();
            }
        }
        throw new KerfException(
                "No file has a record from which to take the columns. Check the path, or declare a schema.");
    }

    private List<String> names(Header record, String file) {
        String quoted = KerfException.quote(record.text());
        if (!options.has(SEP) && record.likelySeparator().isPresent()) {
            throw KerfException.reading(
                    file,
                    "its first record, " + quoted + ", has no comma. Set sep="
                            + KerfException.quote(record.likelySeparator().get())
                            + ", or set sep to nothing for one column.");
        }
        List<String> cells = record.cells();
        if (!options.get(HEADER)) {
            return IntStream.range(0, cells.size()).mapToObj(i -> "_c" + i).toList();
        } else if (record.text().contains("\uFFFD")) {
            throw KerfException.reading(file, "some bytes of its header, " + quoted + ", do not decode. Set encoding.");
        } else if (cells.size() > 2 && cells.stream().skip(1).allMatch(String::isEmpty)) {
            throw KerfException.reading(
                    file,
                    "its header, " + quoted + ", names at most one of " + cells.size()
                            + " columns. If it is a title, set skipRows.");
        }
        return record.names().subList(0, cells.size() - (record.closed() ? 1 : 0));
    }

    private static Schema inferTypes(Options options, Schema strings, List<Slice> slices, Configuration conf)
            throws IOException {
        List<List<String>> samples = new ArrayList<>();
        strings.columns().forEach(column -> samples.add(new ArrayList<>()));
        // Strings have no sum, and a sample does not reach the trailer.
        Map<String, String> unchecked =
                new HashMap<>(options.with(MODE, "DROPMALFORMED").values());
        Stream.of(TRAILER_TYPE, TRAILER_COUNT, TRAILER_SUM).forEach(option -> unchecked.remove(option.name()));
        Table table = new Table(new Options(options.format(), unchecked), strings);
        long chars = 0;
        try (BatchReader reader = new Scan(table, strings, List.of(), SAMPLE_ROWS, ZoneOffset.UTC).open(slices, conf)) {
            for (int rows;
                    chars < SAMPLE_CHARS && reader.malformedRecords() < SAMPLE_ROWS && (rows = reader.next()) > 0; ) {
                for (int column = 0; column < strings.size(); column++) {
                    for (int row = 0; row < rows; row++) {
                        if (Values.get(reader.vectors().get(column), Type.STRING, row) instanceof String value) {
                            samples.get(column).add(value);
                            chars += value.length() + 1;
                        }
                    }
                }
            }
        }
        List<Column> columns = new ArrayList<>();
        for (String name : strings.names()) {
            columns.add(new Column(
                    name, TypeInference.typeOf(samples.get(columns.size()), options.forColumn(name, Map.of()))));
        }
        return new Schema(columns);
    }
}
