package io.kerf.hive.write;

import io.kerf.KerfException;
import io.kerf.hive.table.Declaration;
import io.kerf.open.Compression;
import io.kerf.options.Vocabulary;
import io.kerf.write.Sink;
import java.lang.ref.WeakReference;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Fits a table that is written into the steps that Hive offers. The compiler starts the SerDe, but cannot say whether
 * it will read or write. The server makes the output format before it submits the job. A task makes it again, starts
 * the SerDe, names the file, and only then opens a writer.
 */
public final class Destination {
    private static final String REFUSAL = "kerf-hive.refusal";
    private static final String LAYOUT_TEXT = "kerf-hive.layoutText";
    private static final String EXTENSION = "hive.output.file.extension";
    private static final String OUTPUT_FORMAT = "io.kerf.hive.KerfOutputFormat";

    /** The job of the file sink that is starting on this thread. Its SerDe may get only a copy. */
    private static final ThreadLocal<WeakReference<Configuration>> STARTING = new ThreadLocal<>();

    private Destination() {}

    /** In the compiler: notes in the properties that go into the plan what a writer needs, or why there can be none. */
    public static void prepare(Declaration declaration, Properties table, Configuration conf) {
        if (table.containsKey(REFUSAL)) {
            return;
        }
        try {
            sink(declaration, table, conf)
                    .table()
                    .options()
                    .find(Vocabulary.LAYOUT_TEXT)
                    .ifPresent(text -> table.setProperty(LAYOUT_TEXT, text));
        } catch (KerfException e) {
            table.setProperty(REFUSAL, e.getMessage());
        }
    }

    /** When the output format is made, with a job that holds the table's properties. */
    @SuppressWarnings("deprecation") // Its successor is not in every engine.
    public static void approach(Configuration job) {
        String refusal = job.getRaw(REFUSAL);
        // In a task, which has no session, the job also holds the properties of the tables that are read.
        if (refusal != null && SessionState.get() != null) {
            throw new KerfException(org.apache.commons.lang3.StringEscapeUtils.unescapeJava(refusal));
        }
        STARTING.set(new WeakReference<>(job));
    }

    /** In a task, before Hive names the file: compression is known by the name alone. */
    public static void claim(Declaration declaration, Properties table, Configuration conf) {
        if (!OUTPUT_FORMAT.equals(table.getProperty("file.outputformat", OUTPUT_FORMAT))) {
            throw new KerfException("Cannot write " + table.getProperty("name") + ": a Kerf SerDe writes only through"
                    + " OUTPUTFORMAT '" + OUTPUT_FORMAT + "'.");
        }
        WeakReference<Configuration> starting = STARTING.get();
        STARTING.remove();
        Configuration job = starting == null ? null : starting.get();
        if (job != null) {
            String extension = sink(declaration, table, conf).compressionExtension();
            if (!job.get(EXTENSION, "").endsWith(extension)) {
                job.set(EXTENSION, job.get(EXTENSION, "") + extension);
            }
        }
    }

    /** When a file is opened. */
    static Sink open(Declaration declaration, Properties table, Configuration job) {
        Sink sink = sink(declaration, table, job);
        String named = Compression.of(job.get(EXTENSION, "")).extension();
        if (!named.equals(sink.compressionExtension())) {
            throw new KerfException("Cannot write " + table.getProperty("name") + ": its files' names must tell their"
                    + " compression. Set " + EXTENSION + " to \"" + sink.compressionExtension() + "\".");
        }
        return sink;
    }

    private static Sink sink(Declaration declared, Properties table, Configuration conf) {
        Declaration declaration = declared;
        if (table.containsKey(LAYOUT_TEXT)) {
            declaration = declaration.with(Vocabulary.LAYOUT_TEXT.name(), table.getProperty(LAYOUT_TEXT));
        }
        if (conf.getBoolean("hive.exec.compress.output", false)
                && !declared.options().has(Vocabulary.COMPRESSION)) {
            String codec = conf.get("mapreduce.output.fileoutputformat.compress.codec", "deflate");
            declaration = declaration.with(Vocabulary.COMPRESSION.name(), codec);
        }
        return new Sink(declaration.define(conf), Declaration.sessionZone(conf));
    }
}
