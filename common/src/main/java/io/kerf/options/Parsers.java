package io.kerf.options;

import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;

/** Parses the kinds of value that options take. A refusal's message completes "expected ...". */
final class Parsers {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,18}) *(?:([kmgt])i?)?b?", Pattern.CASE_INSENSITIVE);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([nrt])|x(\\p{XDigit}{2})|u(\\p{XDigit}{4}))");
    private static final int LONGEST_TOKEN = 1000;

    private Parsers() {}

    static String text(String value) {
        return value;
    }

    static boolean bool(String value) {
        return switch (value.strip().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new IllegalArgumentException("true or false");
        };
    }

    static Function<String, Integer> integer(int min, int max) {
        return value -> {
            String digits = value.strip();
            long number = digits.matches("[0-9]{1,18}") ? Long.parseLong(digits) : -1;
            if (number < min || number > max) {
                throw new IllegalArgumentException("a whole number from " + min + " to " + max);
            }
            return (int) number;
        };
    }

    static Function<String, Long> size(long min, long max) {
        return value -> {
            Matcher matcher = SIZE.matcher(value.strip());
            if (!matcher.matches()) {
                throw new IllegalArgumentException("a size such as 4096, 64k, 128m or 1g");
            }
            String unit = matcher.group(2);
            int shift = unit == null ? 0 : 10 * (1 + "kmgt".indexOf(unit.toLowerCase(Locale.ROOT)));
            long number = Long.parseLong(matcher.group(1));
            if (number > max >> shift || number << shift < min) {
                throw new IllegalArgumentException("a size from " + min + " to " + max + " bytes");
            }
            return number << shift;
        };
    }

    static <E extends Enum<E>> Function<String, E> choice(Class<E> choices) {
        return value -> Arrays.stream(choices.getEnumConstants())
                .filter(choice -> choice.name().equalsIgnoreCase(value.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(Arrays.stream(choices.getEnumConstants())
                        .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(", ", "one of ", ""))));
    }

    /** Text in which escapes name the characters that are hard to type. */
    static String token(String value) {
        if (value.length() > LONGEST_TOKEN) {
            throw new IllegalArgumentException("at most " + LONGEST_TOKEN + " characters");
        }
        return ESCAPE.matcher(value).replaceAll(escape -> {
            String hex = escape.group(2) != null ? escape.group(2) : escape.group(3);
            char c = hex != null ? (char) Integer.parseInt(hex, 16) : "\n\r\t".charAt("nrt".indexOf(escape.group(1)));
            return Matcher.quoteReplacement(String.valueOf(c));
        });
    }

    static String terminator(String value) {
        if (value.isEmpty()) {
            throw new IllegalArgumentException("at least one character");
        }
        return token(value);
    }

    static String characterOrNone(String value) {
        String token = token(value);
        if (token.codePointCount(0, token.length()) > 1) {
            throw new IllegalArgumentException("one character, or nothing");
        }
        return token;
    }

    static String numberMark(String value) {
        String mark = characterOrNone(value);
        if (mark.matches("[0-9+\\-eE]")) {
            throw new IllegalArgumentException("a character that is no other part of a number");
        }
        return mark;
    }

    static List<String> list(String value) {
        List<String> items =
                Arrays.stream(value.split(",", -1)).map(String::strip).toList();
        if (items.contains("")) {
            throw new IllegalArgumentException("values separated by commas, none of them empty");
        }
        return items;
    }

    static Charset charset(String value) {
        try {
            return Charset.forName(value.strip());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("a Java charset such as UTF-8, windows-1252, GBK or IBM037", e);
        }
    }

    /** Also takes a file extension, or the class name that Hadoop's and Hive's own settings hold. */
    static Choices.Codec codec(String value) {
        String name = value.strip().toLowerCase(Locale.ROOT).replaceAll("^org\\.apache\\.hadoop\\..*\\.|codec$", "");
        return choice(Choices.Codec.class)
                .apply(
                        switch (name) {
                            case "uncompressed" -> "none";
                            case "gz" -> "gzip";
                            case "bz2" -> "bzip2";
                            case "zst", "zstandard" -> "zstd";
                            case "default" -> "deflate";
                            default -> name;
                        });
    }

    static ZoneId zone(String value) {
        try {
            return ZoneId.of(value.strip(), ZoneId.SHORT_IDS);
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("a zone such as UTC, Europe/Oslo or +05:30", e);
        }
    }

    static LocalDateTime moment(String value) {
        try {
            return LocalDateTime.parse(value.strip().replace(' ', 'T'));
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("a time such as 2026-03-01T13:00:00", e);
        }
    }

    static String datePattern(String value) {
        try {
            DateTimeFormatter unused = DateTimeFormatter.ofPattern(value, Locale.US);
            return value;
        } catch (IllegalArgumentException | ClassCastException e) {
            // The JDK fails with the second on a padded number that touches another.
            throw new IllegalArgumentException("a java.time pattern such as dd/MM/yyyy (" + e.getMessage() + ")", e);
        }
    }

    static Pattern regex(String value) {
        try {
            return Pattern.compile(value);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    "a Java regex (" + e.getDescription() + " at index " + e.getIndex() + ")", e);
        }
    }
}
