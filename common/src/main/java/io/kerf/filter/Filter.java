package io.kerf.filter;

import java.io.Serializable;
import java.util.List;

/**
 * A condition on top-level columns. It is only a hint: a reader never drops a row for which it is true, but may keep
 * others, so the engine still applies it.
 *
 * <p>A literal is a Boolean, any Number, a String, a LocalDate, an Instant or a LocalDateTime. One that does not suit
 * its column rejects nothing.
 */
public sealed interface Filter extends Serializable {
    enum Operator {
        EQUAL,
        NOT_EQUAL,
        LESS,
        LESS_OR_EQUAL,
        GREATER,
        GREATER_OR_EQUAL,
        STARTS_WITH
    }

    record Compare(String column, Operator operator, Object literal) implements Filter {}

    record In(String column, List<Object> literals) implements Filter {}

    /** IS NULL, or with {@code wanted} false, IS NOT NULL. */
    record IsNull(String column, boolean wanted) implements Filter {}

    record And(List<Filter> parts) implements Filter {}

    record Or(List<Filter> parts) implements Filter {}
}
