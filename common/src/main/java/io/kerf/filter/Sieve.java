package io.kerf.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.filter.Filter.Operator;
import io.kerf.schema.Type;
import io.kerf.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A filter, bound to the vectors of one reader. */
public interface Sieve {
    /** Clears the mark of each row that cannot match. */
    void apply(int count, boolean[] keep);

    /** A column, and the way to fill its vector for the current rows. */
    record Operand(Type type, Vector vector, Runnable decode) {}

    /** Empty if the filter can reject nothing here. */
    static Optional<Sieve> of(Filter filter, Function<String, Optional<Operand>> columns) {
        if (filter instanceof Filter.And and) {
            List<Sieve> parts = bind(and.parts(), columns);
            return parts.isEmpty()
                    ? Optional.empty()
                    : Optional.of((count, keep) -> parts.forEach(part -> part.apply(count, keep)));
        } else if (filter instanceof Filter.Or or) {
            List<Sieve> parts = bind(or.parts(), columns);
            return parts.size() < or.parts().size() ? Optional.empty() : Optional.of(anyOf(parts));
        } else if (filter instanceof Filter.IsNull isNull) {
            return columns.apply(isNull.column()).map(operand -> isNull(operand, isNull.wanted()));
        } else if (filter instanceof Filter.In in) {
            return columns.apply(in.column())
                    .flatMap(operand -> Literals.of(in.literals(), operand.type, operand.vector)
                            .map(literals -> in(operand, literals, in.literals().size())));
        }
        Filter.Compare compare = (Filter.Compare) filter;
        return columns.apply(compare.column())
                .flatMap(operand -> compare(operand, compare.operator(), compare.literal()));
    }

    private static List<Sieve> bind(List<Filter> filters, Function<String, Optional<Operand>> columns) {
        List<Sieve> sieves = new ArrayList<>();
        filters.forEach(filter -> of(filter, columns).ifPresent(sieves::add));
        return sieves;
    }

    private static Sieve anyOf(List<Sieve> parts) {
        return (count, keep) -> {
            boolean[] any = new boolean[count];
            for (Sieve part : parts) {
                boolean[] passed = Arrays.copyOf(keep, count);
                part.apply(count, passed);
                for (int row = 0; row < count; row++) {
                    any[row] |= passed[row];
                }
            }
            System.arraycopy(any, 0, keep, 0, count);
        };
    }

    private static Sieve isNull(Operand operand, boolean wanted) {
        return (count, keep) -> {
            operand.decode.run();
            for (int row = 0; (wanted || operand.vector.hasNulls) && row < count; row++) {
                keep[row] &= operand.vector.nulls[row] == wanted;
            }
        };
    }

    private static Optional<Sieve> compare(Operand operand, Operator operator, Object literal) {
        // One bit each for below, at, above and unsure.
        int outcomes = switch (operator) {
            case LESS -> 0b1001;
            case LESS_OR_EQUAL -> 0b1011;
            case EQUAL -> 0b1010;
            case NOT_EQUAL -> 0b1101;
            case GREATER_OR_EQUAL -> 0b1110;
            case GREATER -> 0b1100;
            case STARTS_WITH -> 0;
        };
        if (operator == Operator.STARTS_WITH) {
            return operand.type.equals(Type.STRING) && literal instanceof String prefix
                    ? Optional.of(startsWith(operand, prefix.getBytes(UTF_8)))
                    : Optional.empty();
        }
        return Literals.of(List.of(literal), operand.type, operand.vector).map(literals -> (count, keep) -> {
            operand.decode.run();
            boolean[] nulls = operand.vector.nulls;
            for (int row = 0; row < count; row++) {
                keep[row] &= !nulls[row] && (outcomes >> (literals.compare(row, 0) + 1) & 1) != 0;
            }
        });
    }

    private static Sieve startsWith(Operand operand, byte[] prefix) {
        Vector.Bytes texts = (Vector.Bytes) operand.vector;
        return (count, keep) -> {
            operand.decode.run();
            for (int row = 0; row < count; row++) {
                int start = texts.starts[row];
                keep[row] &= !texts.nulls[row]
                        && texts.lengths[row] >= prefix.length
                        && Arrays.equals(texts.data, start, start + prefix.length, prefix, 0, prefix.length);
            }
        };
    }

    private static Sieve in(Operand operand, Literals literals, int size) {
        return (count, keep) -> {
            operand.decode.run();
            for (int row = 0; row < count; row++) {
                keep[row] = keep[row] && !operand.vector.nulls[row] && mayBeAmong(literals, size, row);
            }
        };
    }

    private static boolean mayBeAmong(Literals literals, int size, int row) {
        int low = 0;
        int high = size - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = literals.compare(row, middle);
            if (order == 1) {
                low = middle + 1;
            } else if (order == -1) {
                high = middle - 1;
            } else {
                return true;
            }
        }
        return false;
    }
}
