package io.kerf.benchmark.spark;

import static io.kerf.benchmark.Ledger.ALL_COLUMNS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.explode;
import static org.apache.spark.sql.functions.regexp_extract;
import static org.apache.spark.sql.functions.split;

import io.kerf.benchmark.Ledger;
import io.kerf.benchmark.Ledger.Field;
import io.kerf.benchmark.Runner;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.spark.sql.Column;

/** One file of about 100 MB whose records span lines, which Spark's own readers give to one task. */
record DocumentRaces(Track track) {
    private static final int ELEMENTS = 300_000;
    private static final int OBJECTS = 380_000;
    private static final int EVENTS = 750_000;
    private static final String START = "\\d{4}-\\d\\d-\\d\\d ";
    private static final String FIELDS =
            "(?s)(?<time>\\S+ \\S+) (?<level>\\w+) \\[(?<thread>[^\\]]+)\\] (?<message>.*)";
    private static final String EVENT_SUMS =
            "SELECT count(*), max(time), sum(length(level)), sum(length(thread)), sum(length(message)) FROM t";

    void run() throws Exception {
        track.bench().race("XML", this::xml);
        track.bench().race("JSON", this::json);
        track.bench().race("Log events", this::logEvents);
    }

    private List<Runner> xml() throws Exception {
        Path file = track.bench().file("ledger.xml", out -> {
            out.write("<?xml version=\"1.0\"?>\n<ledger>\n".getBytes(UTF_8));
            Ledger.write(
                    out,
                    ELEMENTS,
                    row -> "<entry>"
                            + fields(
                                    row,
                                    "",
                                    (field, value) -> "<" + field.name() + ">" + value + "</" + field.name() + ">")
                            + "</entry>\n");
            out.write("</ledger>\n".getBytes(UTF_8));
        });
        return List.of(
                track.ledger("Kerf", ALL_COLUMNS, "multiline", file, "rowTag", "entry"),
                track.ledger("Spark xml", ALL_COLUMNS, "xml", file, "rowTag", "entry")
                        .goal(5));
    }

    private List<Runner> json() throws Exception {
        BiFunction<Field, String, String> member = (field, value) -> '"' + field.name() + "\": "
                + (field.isText() || field.type().equals("DATE") ? '"' + value + '"' : value);
        Path file = track.bench().file("ledger.json", out -> {
            Ledger.write(out, OBJECTS, row -> (row[0].equals("1") ? "[{" : ", {") + fields(row, ",", member) + "}");
            out.write("]\n".getBytes(UTF_8));
        });
        return List.of(
                track.ledger("Kerf", ALL_COLUMNS, "multiline", file, "jsonPath", "$[*]"),
                track.ledger("Spark json with multiLine", ALL_COLUMNS, "json", file, "multiLine", "true")
                        .goal(3));
    }

    private List<Runner> logEvents() throws Exception {
        String file = track.bench()
                .file("ledger.log", out -> Ledger.write(out, EVENTS, DocumentRaces::event))
                .toString();
        Runner kerf = track.query(
                "Kerf",
                EVENT_SUMS,
                () -> track.spark()
                        .read()
                        .format("multiline")
                        .schema("time TIMESTAMP, level STRING, thread STRING, message STRING")
                        .option("startPattern", "^" + START)
                        .option("fieldPattern", FIELDS)
                        .load(file));
        // The split also takes the file's last line end, and so leaves an empty piece.
        Column events = explode(split(col("value"), "\\n(?=" + START + "|\\z)"));
        Runner wholeText = track.query(
                "Spark wholetext, split by a regex",
                EVENT_SUMS,
                () -> track.spark()
                        .read()
                        .option("wholetext", true)
                        .text(file)
                        .select(events.as("event"))
                        .where("event != ''")
                        .select(
                                group(1).cast("timestamp").as("time"),
                                group(2).as("level"),
                                group(3).as("thread"),
                                group(4).as("message")));
        return List.of(kerf, wholeText.goal(2));
    }

    private static Column group(int number) {
        return regexp_extract(col("event"), FIELDS, number);
    }

    /** A line for each field, indented. */
    private static String fields(String[] row, String separator, BiFunction<Field, String, String> spelling) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < row.length; i++) {
            text.append(i == 0 ? "" : separator).append("\n  ").append(spelling.apply(Ledger.FIELDS.get(i), row[i]));
        }
        return text.append('\n').toString();
    }

    /** One event in ten has a stack trace. */
    private static String event(String[] row) {
        int number = Integer.parseInt(row[1]);
        boolean failed = number % 10 == 0;
        String trace = "\n\tat com.example.ledger.Poster.post(Poster.java:" + row[2] + ")";
        return "%s %02d:%02d:%02d.%03d %s [worker-%s] Account %s of %s is %s: %s%s\n"
                .formatted(
                        row[5],
                        number % 24,
                        number / 24 % 60,
                        number / 1440 % 60,
                        number % 1000,
                        failed ? "ERROR" : "INFO",
                        row[7],
                        row[1],
                        row[9],
                        row[8],
                        row[11],
                        failed ? trace.repeat(6) : "");
    }
}
