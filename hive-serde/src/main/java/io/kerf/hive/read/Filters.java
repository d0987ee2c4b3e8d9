package io.kerf.hive.read;

import io.kerf.filter.Filter;
import io.kerf.filter.Filter.Operator;
import io.kerf.hive.table.Declaration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBetween;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFIn;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPAnd;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPEqual;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPEqualOrGreaterThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPEqualOrLessThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPGreaterThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPLessThan;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNotEqual;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNotNull;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPNull;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFOPOr;
import org.jspecify.annotations.Nullable;

/**
 * Translates the part of a scan's predicate that means the same in Kerf as in Hive. Null stands for a condition that
 * does not, and so rejects nothing.
 */
final class Filters {
    /** By exact class: {@code <=>} extends {@code =}. */
    private static final Map<Class<?>, Operator> OPERATORS = Map.of(
            GenericUDFOPEqual.class, Operator.EQUAL,
            GenericUDFOPNotEqual.class, Operator.NOT_EQUAL,
            GenericUDFOPLessThan.class, Operator.LESS,
            GenericUDFOPEqualOrLessThan.class, Operator.LESS_OR_EQUAL,
            GenericUDFOPGreaterThan.class, Operator.GREATER,
            GenericUDFOPEqualOrGreaterThan.class, Operator.GREATER_OR_EQUAL);

    private final Declaration declaration;

    private Filters(Declaration declaration) {
        this.declaration = declaration;
    }

    static List<Filter> of(String serializedPredicate, Declaration declaration) {
        Filter filter =
                new Filters(declaration).filter(SerializationUtilities.deserializeExpression(serializedPredicate));
        if (filter == null) {
            return List.of();
        }
        return filter instanceof Filter.And and ? and.parts() : List.of(filter);
    }

    private @Nullable Filter filter(ExprNodeDesc node) {
        if (!(node instanceof ExprNodeGenericFuncDesc call)) {
            return null;
        }
        GenericUDF function = call.getGenericUDF();
        List<ExprNodeDesc> arguments = call.getChildren();
        Operator operator = OPERATORS.get(function.getClass());
        if (operator != null) {
            return arguments.get(0) instanceof ExprNodeConstantDesc
                    ? compare(arguments.get(1), flip(operator), arguments.get(0))
                    : compare(arguments.get(0), operator, arguments.get(1));
        } else if (function instanceof GenericUDFOPAnd) {
            return all(arguments.stream().map(this::filter));
        } else if (function instanceof GenericUDFOPOr) {
            List<Filter> parts = arguments.stream()
                    .map(this::filter)
                    .filter(Objects::nonNull)
                    .toList();
            return parts.size() == arguments.size() ? new Filter.Or(parts) : null;
        } else if (function instanceof GenericUDFOPNull || function instanceof GenericUDFOPNotNull) {
            return column(arguments.get(0))
                    .map(column -> new Filter.IsNull(column, function instanceof GenericUDFOPNull))
                    .orElse(null);
        } else if (function instanceof GenericUDFIn) {
            return in(arguments.get(0), arguments.subList(1, arguments.size()));
        } else if (function instanceof GenericUDFBetween
                && arguments.get(0) instanceof ExprNodeConstantDesc negated
                && Boolean.FALSE.equals(negated.getValue())) {
            return all(Stream.of(
                    compare(arguments.get(1), Operator.GREATER_OR_EQUAL, arguments.get(2)),
                    compare(arguments.get(1), Operator.LESS_OR_EQUAL, arguments.get(3))));
        }
        return null;
    }

    private static @Nullable Filter all(Stream<? extends @Nullable Filter> conditions) {
        List<Filter> parts = new ArrayList<>();
        conditions.forEach(condition -> {
            if (condition != null) {
                parts.add(condition);
            }
        });
        return parts.isEmpty() ? null : new Filter.And(parts);
    }

    private @Nullable Filter compare(ExprNodeDesc left, Operator operator, ExprNodeDesc right) {
        Object literal = literal(right, left);
        return literal == null
                ? null
                : column(left)
                        .map(column -> new Filter.Compare(column, operator, literal))
                        .orElse(null);
    }

    private @Nullable Filter in(ExprNodeDesc left, List<ExprNodeDesc> choices) {
        List<Object> literals = new ArrayList<>();
        for (ExprNodeDesc choice : choices) {
            Object literal = literal(choice, left);
            if (literal == null) {
                return null;
            }
            literals.add(literal);
        }
        return column(left).map(column -> new Filter.In(column, literals)).orElse(null);
    }

    /** The name of a column that the files hold with the type that the query sees. */
    private Optional<String> column(ExprNodeDesc node) {
        return node instanceof ExprNodeColumnDesc column
                ? Optional.of(column.getColumn()).filter(name -> {
                    int index = declaration.names().indexOf(name);
                    return index >= 0 && declaration.types().get(index).equals(column.getTypeString());
                })
                : Optional.empty();
    }

    /** Hive compares across kinds as doubles, pads CHAR, and orders NaN in two ways, so those are left to it. */
    private static @Nullable Object literal(ExprNodeDesc node, ExprNodeDesc column) {
        Object value = node instanceof ExprNodeConstantDesc constant ? constant.getValue() : null;
        String type = column.getTypeString();
        boolean exact = type.endsWith("int") || type.startsWith("decimal");
        if (value instanceof Byte || value instanceof Short || value instanceof Integer || value instanceof Long) {
            return exact ? value : null;
        } else if (value instanceof HiveDecimal decimal) {
            return exact ? decimal.bigDecimalValue() : null;
        } else if (!type.equals(node.getTypeString())) {
            return null;
        } else if (value instanceof Date date) {
            return LocalDate.ofEpochDay(date.toEpochDay());
        } else if (value instanceof Timestamp time) {
            return LocalDateTime.ofEpochSecond(time.toEpochSecond(), time.getNanos(), ZoneOffset.UTC);
        }
        return type.equals("string") || type.equals("boolean") ? value : null;
    }

    private static Operator flip(Operator operator) {
        return switch (operator) {
            case LESS -> Operator.GREATER;
            case LESS_OR_EQUAL -> Operator.GREATER_OR_EQUAL;
            case GREATER -> Operator.LESS;
            case GREATER_OR_EQUAL -> Operator.LESS_OR_EQUAL;
            default -> operator;
        };
    }
}
