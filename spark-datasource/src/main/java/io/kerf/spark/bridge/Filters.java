package io.kerf.spark.bridge;

import io.kerf.filter.Filter;
import io.kerf.filter.Filter.Operator;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.sql.sources.And;
import org.apache.spark.sql.sources.EqualNullSafe;
import org.apache.spark.sql.sources.EqualTo;
import org.apache.spark.sql.sources.GreaterThan;
import org.apache.spark.sql.sources.GreaterThanOrEqual;
import org.apache.spark.sql.sources.In;
import org.apache.spark.sql.sources.IsNotNull;
import org.apache.spark.sql.sources.IsNull;
import org.apache.spark.sql.sources.LessThan;
import org.apache.spark.sql.sources.LessThanOrEqual;
import org.apache.spark.sql.sources.Not;
import org.apache.spark.sql.sources.Or;
import org.apache.spark.sql.sources.StringStartsWith;
import org.jspecify.annotations.Nullable;

/** Turns Spark's filters on these columns into Kerf's. A result may keep more rows than its source, but never fewer. */
public record Filters(Schema columns) {
    /** Before this, java.sql's calendar and zones differ from those of java.time, and Spark's conversion loses days. */
    private static final long YEAR_1901 = Instant.parse("1901-01-01T00:00:00Z").toEpochMilli();

    public Optional<Filter> translate(org.apache.spark.sql.sources.Filter filter) {
        if (filter instanceof EqualTo equal) {
            return compare(equal.attribute(), Operator.EQUAL, equal.value());
        } else if (filter instanceof EqualNullSafe equal) {
            return compare(equal.attribute(), Operator.EQUAL, equal.value());
        } else if (filter instanceof Not not && not.child() instanceof EqualTo equal) {
            return compare(equal.attribute(), Operator.NOT_EQUAL, equal.value());
        } else if (filter instanceof LessThan less) {
            return compare(less.attribute(), Operator.LESS, less.value());
        } else if (filter instanceof LessThanOrEqual less) {
            return compare(less.attribute(), Operator.LESS_OR_EQUAL, less.value());
        } else if (filter instanceof GreaterThan greater) {
            return compare(greater.attribute(), Operator.GREATER, greater.value());
        } else if (filter instanceof GreaterThanOrEqual greater) {
            return compare(greater.attribute(), Operator.GREATER_OR_EQUAL, greater.value());
        } else if (filter instanceof StringStartsWith starts) {
            return compare(starts.attribute(), Operator.STARTS_WITH, starts.value());
        } else if (filter instanceof IsNull isNull) {
            return column(isNull.attribute()).map(name -> new Filter.IsNull(name, true));
        } else if (filter instanceof IsNotNull notNull) {
            return column(notNull.attribute()).map(name -> new Filter.IsNull(name, false));
        } else if (filter instanceof In in) {
            return in(in);
        } else if (filter instanceof And and) {
            List<Filter> parts = both(and.left(), and.right());
            return parts.isEmpty() ? Optional.empty() : Optional.of(new Filter.And(parts));
        } else if (filter instanceof Or or) {
            List<Filter> parts = both(or.left(), or.right());
            return parts.size() < 2 ? Optional.empty() : Optional.of(new Filter.Or(parts));
        }
        return Optional.empty();
    }

    private List<Filter> both(org.apache.spark.sql.sources.Filter left, org.apache.spark.sql.sources.Filter right) {
        return Stream.of(left, right).flatMap(part -> translate(part).stream()).toList();
    }

    private Optional<Filter> compare(String attribute, Operator operator, @Nullable Object value) {
        return column(attribute).flatMap(name -> literal(value).map(it -> new Filter.Compare(name, operator, it)));
    }

    private Optional<Filter> in(In in) {
        List<Object> values =
                Arrays.stream(in.values()).filter(Objects::nonNull).toList();
        List<Object> literals =
                values.stream().flatMap(value -> literal(value).stream()).toList();
        return column(in.attribute())
                .filter(name -> literals.size() == values.size())
                .map(name -> new Filter.In(name, literals));
    }

    private Optional<String> column(String attribute) {
        return columns.columns().stream()
                .filter(column ->
                        column.name().equals(attribute) || column.quotedName().equals(attribute))
                .map(Column::name)
                .findFirst();
    }

    private static Optional<Object> literal(@Nullable Object value) {
        if (value instanceof Date date && date.getTime() >= YEAR_1901) {
            return Optional.of(LocalDate.ofEpochDay(DateTimeUtils.fromJavaDate(date)));
        } else if (value instanceof Timestamp timestamp && timestamp.getTime() >= YEAR_1901) {
            return Optional.of(timestamp.toInstant());
        }
        return Optional.ofNullable(value)
                .filter(it -> it instanceof Boolean
                        || it instanceof Number
                        || it instanceof String
                        || it instanceof LocalDate
                        || it instanceof Instant
                        || it instanceof LocalDateTime);
    }
}
