package io.kerf.cli.infer;

import io.kerf.cli.sql.Script;
import io.kerf.options.Format;
import io.kerf.options.Vocabulary;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.Path;

/** A proposal as code that runs as pasted. Names, paths and separators stay text in it, whatever they hold. */
public enum Snippet {
    CAT("Command line"),
    PYSPARK("PySpark (in Scala, start with val)"),
    SQL("Spark SQL"),
    HIVE("Hive");

    /** Hive's parser of types takes fewer names than its parser of statements. */
    private static final Predicate<String> HIVE_FIELD =
            Pattern.compile("[\\p{L}\\p{N}_]+").asMatchPredicate();

    private static final int LINE = 72;

    /**
     * What is to be read.
     *
     * @param given the path as the user gave it
     * @param qualified with its file system, and from the root
     */
    public record Target(String given, Path qualified, boolean isFolder) {
        private String table() {
            String stem = qualified
                    .getName()
                    .replaceFirst("\\..*", "")
                    .replaceAll("\\W+", "_")
                    .replaceAll("^_|_$", "");
            return "`" + (stem.matches("[A-Za-z]\\w*") ? stem.toLowerCase(Locale.ROOT) : "data") + "`";
        }
    }

    private final String title;

    Snippet(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public String code(Proposal proposal, Target target) {
        return switch (this) {
            case CAT -> cat(proposal, target);
            case PYSPARK -> pyspark(proposal, target);
            case SQL -> sql(proposal, target);
            case HIVE -> hive(proposal, target);
        };
    }

    private static String cat(Proposal proposal, Target target) {
        String path = (target.given().startsWith("-") ? "./" : "") + target.given();
        List<String> words = new ArrayList<>(List.of("kerf cat " + proposal.format(), shell(path)));
        proposal.options().forEach((name, value) -> words.add("-o " + shell(name + "=" + value)));
        if (proposal.schema() != null) {
            words.add("--schema " + shell(String.join("\n    ", lines(columns(proposal.schema())))));
        }
        return String.join(" \\\n  ", lines(words));
    }

    private static String pyspark(Proposal proposal, Target target) {
        List<String> calls = new ArrayList<>(List.of("df = (spark.read.format(" + python(proposal.format()) + ")"));
        if (proposal.schema() != null) {
            List<String> parts = lines(columns(proposal.schema()));
            calls.add(parts.stream().map(Snippet::python).collect(Collectors.joining(" +\n    ", ".schema(", ")")));
        }
        proposal.options().forEach((name, value) -> calls.add(".option(" + python(name) + ", " + python(value) + ")"));
        calls.add(".load(" + python(target.qualified()) + "))");
        return String.join("\n  ", calls);
    }

    private static String sql(Proposal proposal, Target target) {
        // Variables are put in even between backquotes, and nothing escapes them there.
        Predicate<String> valid = name -> !name.contains("${");
        Declaration declaration = new Declaration(proposal, valid, valid);
        declaration.options.put("path", target.qualified().toString());
        return declaration.remark() + "CREATE TEMPORARY VIEW " + target.table() + declaration.columns() + "\nUSING "
                + proposal.format() + " OPTIONS" + declaration.options("", " ") + ";";
    }

    private static String hive(Proposal proposal, Target target) {
        if (proposal.format() == Format.SEQUENCEFILE) {
            return "-- Hive reads these itself: STORED AS SEQUENCEFILE.";
        }
        Declaration declaration = new Declaration(proposal, Grid::isPortable, HIVE_FIELD);
        Path folder =
                target.isFolder() ? target.qualified() : target.qualified().getParent();
        if (!target.isFolder()) {
            String name = target.qualified().getName();
            boolean glob = target.qualified().getName().contains("*");
            declaration.options.put(
                    Vocabulary.PATH_GLOB_FILTER.name(), glob ? name : name.replaceAll("[\\\\?\\[\\]{}]", "\\\\$0"));
        }
        String classes = "io.kerf.hive."
                + switch (proposal.format()) {
                    case FIXEDWIDTH -> "FixedWidth";
                    case DELIMITED -> "Delimited";
                    case MULTILINE -> "MultiLine";
                    case WHOLEFILE, SEQUENCEFILE -> "WholeFile";
                };
        String properties =
                declaration.options.isEmpty() ? "" : "\nWITH SERDEPROPERTIES" + declaration.options("kerf.", "=");
        return declaration.remark()
                + """
                CREATE EXTERNAL TABLE %s%s
                ROW FORMAT SERDE '%sSerDe'%s
                STORED AS INPUTFORMAT '%sInputFormat'
                OUTPUTFORMAT 'io.kerf.hive.KerfOutputFormat'
                LOCATION %s;""".formatted(
                                target.table(),
                                declaration.columns(),
                                classes,
                                properties,
                                classes,
                                literal(folder.toString()));
    }

    /** The columns and options of an SQL statement, without the columns whose names the engine cannot take. */
    private static final class Declaration {
        private final Map<String, String> options;
        private final Predicate<String> validField;
        private final List<Column> columns;
        private boolean pruned;

        Declaration(Proposal proposal, Predicate<String> validColumn, Predicate<String> validField) {
            this.options = new LinkedHashMap<>(proposal.options());
            this.validField = validField;
            this.columns = proposal.schema() == null ? List.of() : prune(proposal.schema(), "column.", validColumn);
        }

        private List<Column> prune(Schema schema, String prefix, Predicate<String> valid) {
            List<Column> kept = new ArrayList<>();
            for (Column column : schema.columns()) {
                String path = prefix + column.name() + ".";
                Optional<Type> type = valid.test(column.name()) ? prune(column.type(), path) : Optional.empty();
                type.ifPresent(present -> kept.add(new Column(column.name(), present)));
                if (type.isEmpty()) {
                    pruned = true;
                    options.keySet().removeIf(name -> name.startsWith(path));
                }
            }
            return kept;
        }

        private Optional<Type> prune(Type type, String prefix) {
            return switch (type) {
                case Type.Array(Type element) -> prune(element, prefix).map(Type.Array::new);
                case Type.Struct(Schema fields) ->
                    Optional.of(prune(fields, prefix, validField))
                            .filter(kept -> !kept.isEmpty())
                            .map(kept -> new Type.Struct(new Schema(kept)));
                default -> Optional.of(type);
            };
        }

        String remark() {
            return pruned ? "-- Some fields are left out, as their names cannot be written here.\n" : "";
        }

        String columns() {
            return columns.isEmpty() ? "" : block(Snippet.columns(new Schema(columns)));
        }

        String options(String prefix, String between) {
            return block(commas(options.entrySet().stream()
                    .map(option -> literal(prefix + option.getKey()) + between + literal(option.getValue()))
                    .toList()));
        }

        private static String block(List<String> items) {
            return " (\n  " + String.join("\n  ", lines(items)) + ")";
        }
    }

    private static List<String> columns(Schema schema) {
        return commas(schema.columns().stream().map(Column::toString).toList());
    }

    private static List<String> commas(List<String> items) {
        List<String> separated =
                new ArrayList<>(items.stream().map(item -> item + ",").toList());
        separated.set(items.size() - 1, items.getLast());
        return separated;
    }

    /** Fills lines with items, and never breaks one. */
    private static List<String> lines(List<String> items) {
        List<String> lines = new ArrayList<>();
        for (String item : items) {
            boolean fits = !lines.isEmpty() && lines.getLast().length() + item.length() < LINE - 8;
            lines.add(fits ? lines.removeLast() + " " + item : item);
        }
        return lines;
    }

    private static String shell(String word) {
        return word.matches("[\\w=,./:@+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Also a literal of Scala's. */
    private static String python(Object value) {
        StringBuilder out = new StringBuilder("\"");
        for (char c : value.toString().toCharArray()) {
            if (Character.isISOControl(c)) {
                out.append("\\u%04x".formatted((int) c));
            } else {
                out.append(c == '\\' || c == '"' ? "\\" : "").append(c);
            }
        }
        return out.append('"').toString();
    }

    private static String literal(String text) {
        return "'" + Script.escape(text) + "'";
    }
}
