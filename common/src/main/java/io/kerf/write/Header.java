package io.kerf.write;

import static io.kerf.options.Vocabulary.COMMENT;
import static io.kerf.options.Vocabulary.ENCODING;
import static io.kerf.options.Vocabulary.ESCAPE;
import static io.kerf.options.Vocabulary.LINE_SEP;
import static io.kerf.options.Vocabulary.MAX_RECORD_SIZE;
import static io.kerf.options.Vocabulary.POSITIONS;
import static io.kerf.options.Vocabulary.QUOTE;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.RECORD_PREFIX;
import static io.kerf.options.Vocabulary.SEP;
import static io.kerf.options.Vocabulary.WIDTH_UNIT;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.layout.Item;
import io.kerf.layout.Layout;
import io.kerf.layout.Place;
import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The columns' names as a row of strings, with an encoder that has the table's framing but none of its value options. */
record Header(RecordEncoder encoder, List<String> names) implements Row {
    private static final List<Option<?>> FRAMING =
            List.of(ENCODING, LINE_SEP, RECORD_LENGTH, RECORD_PREFIX, COMMENT, MAX_RECORD_SIZE, SEP, QUOTE, ESCAPE);

    static Header ofDelimited(Options options, Schema data, Encoding encoding) {
        return new Header(
                new DelimitedEncoder(framing(options), strings(data.names()), encoding, ZoneOffset.UTC), data.names());
    }

    /** A reader passes over this header, so a name is cut to its field, and left out if it would overlap another. */
    static Header ofFixedWidth(Options options, Layout layout, Encoding encoding) {
        boolean countsBytes = !FixedWidthEncoder.countsCharacters(options, encoding);
        List<String> columns = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<String> ranges = new ArrayList<>();
        int end = 0;
        for (Item item : layout.columns().stream()
                .sorted(Comparator.comparingInt(Item::offset))
                .toList()) {
            if (item.offset() >= end) {
                boolean open = item.length() == Place.OPEN;
                end = open ? Integer.MAX_VALUE : item.offset() + item.length();
                ranges.add((item.offset() + 1) + "-" + (open ? "" : end));
                columns.add(item.name());
                int room = Math.min(end, Limit.of(options).bytes()) - item.offset();
                names.add(cut(item.name().strip(), room, countsBytes, encoding));
            }
        }
        Options own = framing(options)
                .with(POSITIONS, String.join(",", ranges))
                .with(WIDTH_UNIT, countsBytes ? "bytes" : "chars");
        Schema schema = strings(columns);
        return new Header(new FixedWidthEncoder(own, Layout.of(own, schema), schema, encoding, ZoneOffset.UTC), names);
    }

    private static String cut(String name, int room, boolean countsBytes, Encoding encoding) {
        String cut = name;
        while ((countsBytes ? cut.getBytes(encoding.charset()).length : cut.codePointCount(0, cut.length())) > room) {
            cut = cut.substring(0, cut.offsetByCodePoints(cut.length(), -1));
        }
        // A record of blanks would not be taken for the header.
        return cut.isEmpty() ? "_" : cut;
    }

    private static Options framing(Options options) {
        return new Options(
                options.format(),
                FRAMING.stream()
                        .filter(options::has)
                        .collect(Collectors.toMap(
                                Option::name, option -> options.values().get(option.name()))));
    }

    private static Schema strings(List<String> names) {
        return new Schema(
                names.stream().map(name -> new Column(name, Type.STRING)).toList());
    }

    @Override
    public boolean isNull(int index) {
        return false;
    }

    @Override
    public void getBytes(int index, Type type, ByteRange value) {
        value.set(names.get(index).getBytes(UTF_8));
    }

    @Override
    public int size() {
        return names.size();
    }

    @Override
    public long getLong(int index, Type type) {
        throw new UnsupportedOperationException();
    }

    @Override
    public double getDouble(int index, Type type) {
        throw new UnsupportedOperationException();
    }

    @Override
    public BigDecimal getDecimal(int index, Type.Decimal type) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Row getNested(int index, Type type) {
        throw new UnsupportedOperationException();
    }
}
