package io.kerf.schema;

import io.kerf.KerfException;
import io.kerf.schema.Type.Simple;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses column lists and types as Spark and Hive spell them. */
final class DdlParser {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");
    private static final Pattern QUOTED = Pattern.compile("`(?:[^`]++|``)++`");
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");
    private static final int MAX_DEPTH = 100;

    private final String text;
    private int position;

    DdlParser(String text) {
        this.text = text;
    }

    Schema schema() {
        Schema schema = columns(0);
        expectEnd();
        return schema;
    }

    Type onlyType() {
        Type type = type(0);
        expectEnd();
        return type;
    }

    private Schema columns(int depth) {
        List<Column> columns = new ArrayList<>();
        do {
            String name = name();
            accept(':');
            columns.add(new Column(name, type(depth)));
        } while (accept(','));
        return new Schema(columns);
    }

    private String name() {
        skipBlanks();
        if (!text.startsWith("`", position)) {
            return token(WORD, "a column name");
        }
        String quoted = token(QUOTED, "a closing backtick");
        return quoted.substring(1, quoted.length() - 1).replace("``", "`");
    }

    private Type type(int depth) {
        if (depth > MAX_DEPTH) {
            throw expected("at most " + MAX_DEPTH + " levels of nesting");
        }
        skipBlanks();
        int start = position;
        return switch (token(WORD, "a type").toUpperCase(Locale.ROOT)) {
            case "STRING", "TEXT" -> Type.STRING;
            case "VARCHAR", "CHAR" -> accept('(') ? closedBy(')', new Type.Text(number())) : Type.STRING;
            case "BOOLEAN", "BOOL" -> Simple.BOOLEAN;
            case "TINYINT", "BYTE" -> Simple.TINYINT;
            case "SMALLINT", "SHORT" -> Simple.SMALLINT;
            case "INT", "INTEGER" -> Simple.INT;
            case "BIGINT", "LONG" -> Simple.BIGINT;
            case "FLOAT", "REAL" -> Simple.FLOAT;
            case "DOUBLE" -> Simple.DOUBLE;
            case "BINARY" -> Simple.BINARY;
            case "DATE" -> Simple.DATE;
            case "TIME" -> Simple.TIME;
            case "INTERVAL_YEAR_MONTH" -> Simple.INTERVAL_YEAR_MONTH;
            case "INTERVAL_DAY_TIME" -> Simple.INTERVAL_DAY_TIME;
            case "TIMESTAMP", "TIMESTAMP_LTZ" -> Type.Timestamp.INSTANT;
            case "TIMESTAMP_NTZ" -> Type.Timestamp.WALL_CLOCK;
            case "DECIMAL", "DEC", "NUMERIC" ->
                accept('(')
                        ? closedBy(')', new Type.Decimal(number(), accept(',') ? number() : 0))
                        : new Type.Decimal(10, 0);
            case "ARRAY" -> {
                expect('<');
                yield closedBy('>', new Type.Array(type(depth + 1)));
            }
            case "STRUCT" -> {
                expect('<');
                yield closedBy('>', new Type.Struct(columns(depth + 1)));
            }
            default -> {
                position = start;
                throw expected("a type such as STRING, INT, DECIMAL(9,2) or DATE");
            }
        };
    }

    private Type closedBy(char bracket, Type type) {
        expect(bracket);
        return type;
    }

    private int number() {
        return Integer.parseInt(token(NUMBER, "a number"));
    }

    private String token(Pattern pattern, String what) {
        skipBlanks();
        Matcher matcher = pattern.matcher(text).region(position, text.length());
        if (!matcher.lookingAt()) {
            throw expected(what);
        }
        position = matcher.end();
        return matcher.group();
    }

    private boolean accept(char c) {
        skipBlanks();
        if (position < text.length() && text.charAt(position) == c) {
            position++;
            return true;
        }
        return false;
    }

    private void expect(char c) {
        if (!accept(c)) {
            throw expected("\"" + c + "\"");
        }
    }

    private void expectEnd() {
        skipBlanks();
        if (position < text.length()) {
            throw expected("a comma or the end");
        }
    }

    private void skipBlanks() {
        while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
    }

    private KerfException expected(String what) {
        String found = position < text.length() ? KerfException.quote(text.substring(position)) : "the end";
        return new KerfException(
                "Cannot parse " + KerfException.quote(text) + ": expected " + what + ", but found " + found + ".");
    }
}
