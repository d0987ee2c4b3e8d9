package io.kerf.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.cut.Fields;
import io.kerf.decode.Decoder;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Simple;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import io.kerf.vector.Vector;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the narrowest type whose real decoder takes all of a column's sample, and loses nothing of it. */
public final class TypeInference {
    private static final Pattern LEADING_ZERO = Pattern.compile("[-+]?0[0-9].*");
    private static final Pattern TRUTH = Pattern.compile("(?i)true|false");
    private static final Pattern NOT_SIGNIFICANT = Pattern.compile("[eE].*|^[^1-9]+|[^0-9]");
    private static final int DIGITS_OF_A_DOUBLE = 17;

    private TypeInference() {}

    /**
     * STRING if no other type fits, if every value is NULL, or if a number has leading zeros and so may be a code.
     *
     * @param options as the column sees them
     */
    public static Type typeOf(List<String> sample, Options options) {
        String nullValue = options.get(Vocabulary.NULL_VALUE);
        List<String> values = sample.stream()
                .map(String::trim)
                .filter(value -> !value.isEmpty() && !value.equals(nullValue))
                .distinct()
                .toList();
        List<Type> candidates = new ArrayList<>(List.of(Simple.DATE, Type.Timestamp.INSTANT));
        if (values.stream().allMatch(TRUTH.asMatchPredicate())) {
            candidates.add(Simple.BOOLEAN);
        }
        if (values.stream().noneMatch(LEADING_ZERO.asMatchPredicate())) {
            candidates.addAll(List.of(Simple.INT, Simple.BIGINT));
            boolean whole = values.stream().allMatch(value -> value.matches("[-+]?[0-9]+"));
            if (!whole
                    && values.stream()
                            .allMatch(value -> NOT_SIGNIFICANT
                                            .matcher(value)
                                            .replaceAll("")
                                            .length()
                                    <= DIGITS_OF_A_DOUBLE)) {
                candidates.add(Simple.DOUBLE);
            }
            IntStream.rangeClosed(0, 30).forEach(scale -> candidates.add(new Type.Decimal(38, scale)));
        }
        return candidates.stream()
                .filter(type -> fits(values, type, options))
                .findFirst()
                .orElse(Type.STRING);
    }

    /** Whether every value decodes as the type, and not all of them as NULL. */
    public static boolean fits(List<String> values, Type type, Options options) {
        Decoder decoder = Decoder.ofText(type, options, ZoneOffset.UTC);
        Vector vector = Vector.of(type);
        Fields field = new Fields();
        Scratch text = new Scratch();
        AtomicBoolean rejected = new AtomicBoolean();
        boolean anyValue = false;
        for (int i = 0; i < values.size() && !rejected.get(); i++) {
            byte[] bytes = values.get(i).getBytes(UTF_8);
            text.clear();
            text.append(bytes, 0, bytes.length);
            field.reset(text.bytes, 1, Encoding.UTF8);
            field.starts[0] = text.end - bytes.length;
            field.ends[0] = text.end;
            vector.reset(1);
            decoder.decode(field, vector, (row, reason) -> rejected.set(true));
            anyValue |= !vector.nulls[0];
        }
        return anyValue && !rejected.get();
    }
}
