package io.kerf.typed;

import static io.kerf.options.Vocabulary.RECORD_TYPE;
import static io.kerf.options.Vocabulary.RECORD_TYPE_FIELD;
import static io.kerf.options.Vocabulary.TRAILER_TYPE;

import io.kerf.cut.Cutter;
import io.kerf.cut.FlatCutter;
import io.kerf.cut.RecordTypes;
import io.kerf.cut.Rows;
import io.kerf.cut.Source;
import io.kerf.decode.ColumnReader;
import io.kerf.frame.Records;
import io.kerf.layout.Layout;
import io.kerf.options.Options;
import io.kerf.text.Encoding;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Shows another cutter only the records of the kept types. */
public final class TypedCutter implements Cutter {
    private final FlatCutter inner;
    private final @Nullable Layout layout;
    private final Records records;
    private final RecordTypes types;
    private final ColumnReader.Context context;
    private final CodeReader codes;
    private final BitSet keptTypes = new BitSet();
    private final Map<String, Parent> parents = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Optional<Trailers> trailers;
    private final Rows all = new Rows();
    private final boolean[] kept = new boolean[Records.CAPACITY];
    private Encoding lastEncoding = Encoding.UTF8;

    /**
     * @param types the same that the inner cutter looks at
     * @param layout that of a fixed-width table
     */
    public TypedCutter(
            FlatCutter inner,
            @Nullable Layout layout,
            Records records,
            RecordTypes types,
            ColumnReader.Context context) {
        this.inner = inner;
        this.layout = layout;
        this.records = records;
        this.types = types;
        this.context = context;
        Options options = context.options();
        codes = new CodeReader(
                options.get(RECORD_TYPE_FIELD).stream()
                        .map(name -> inner.fixedValue(name, List.of(), RECORD_TYPE_FIELD.name()))
                        .toList(),
                types);
        options.find(RECORD_TYPE).orElse(List.of()).forEach(code -> keptTypes.set(types.number(code)));
        trailers = options.find(TRAILER_TYPE).map(unused -> new Trailers(options, inner, records, types, context));
    }

    @Override
    public void begin(String file, Encoding encoding) {
        if (!encoding.equals(lastEncoding)) {
            lastEncoding = encoding;
            codes.forget();
        }
        inner.begin(file, encoding);
        parents.values().forEach(parent -> parent.begin(file, encoding));
        trailers.ifPresent(checker -> checker.begin(file));
    }

    @Override
    public void header(Records one) {
        inner.header(one);
    }

    @Override
    public void first(Records one) {
        inner.first(one);
        parents.values().forEach(parent -> parent.first(one));
    }

    @Override
    public Source source(String column) {
        String code = layout == null ? null : layout.parentCode(column).orElse(null);
        if (layout == null || code == null) {
            return inner.source(column);
        }
        return parents.computeIfAbsent(
                column, key -> new Parent(column, code, context.options(), layout, records, types, context.faults()));
    }

    @Override
    public int batchSize() {
        return inner.batchSize();
    }

    @Override
    public void inspect(Rows rows) {
        all.select(records, false);
        inner.survey(all);
        codes.classify(all);
        boolean keepsAll = keptTypes.isEmpty();
        for (int row = 0; row < all.count; row++) {
            kept[all.ids[row]] = keepsAll || keptTypes.get(types.of[all.ids[row]]);
        }
        rows.retainRecords(record -> !records.isEmpty(record) && kept[record]);
        trailers.ifPresent(checker -> checker.survey(all, kept));
        inner.inspect(rows);
        parents.values().forEach(parent -> parent.follow(all, kept));
        trailers.ifPresent(checker -> checker.tally(all));
    }

    @Override
    public void end() {
        trailers.ifPresent(Trailers::end);
    }
}
