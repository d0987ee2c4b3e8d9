package io.kerf.hive.write;

import io.kerf.KerfException;
import io.kerf.hive.table.Declaration;
import io.kerf.open.Compression;
import io.kerf.options.Format;
import io.kerf.options.Vocabulary;
import io.kerf.write.Sink;
import java.lang.ref.WeakReference;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Fits a table that is written into the steps that Hive offers. The server makes the output format once before it
 * submits the job. A task makes it again, starts the SerDe, names the file, and only then opens a writer.
 */
public final class Destination {
    private static final Pattern KERF_SERDE = Pattern.compile("io\\.kerf\\.hive\\.(\\w+)SerDe");
    private static final String OUTPUT_FORMAT = "io.kerf.hive.KerfOutputFormat";
    private static final String LAYOUT_OF = "kerf-hive.layout.";
    private static final String EXTENSION = "hive.output.file.extension";
    private static final String NAME = "name";
    private static final String SERDE = "serialization.lib";

    /** The job of the file sink that is starting on this thread. Its SerDe may get only a copy. */
    private static final ThreadLocal<WeakReference<Configuration>> STARTING = new ThreadLocal<>();

    private Destination() {}

    /** When the output format is made. Hive has just copied the table's properties into the job, where it had none. */
    public static void approach(Configuration job) {
        STARTING.set(new WeakReference<>(job));
        String name = job.getRaw(NAME);
        if (SessionState.get() != null && name != null && OUTPUT_FORMAT.equals(job.get("file.outputformat"))) {
            check(name, job);
            // Lets the next table of a multiple insert give its own name.
            job.unset(NAME);
            job.unset("file.outputformat");
        }
    }

    /** In the server: refuses what cannot be written, and sends the layout along with the job. */
    private static void check(String name, Configuration job) {
        Table table;
        try {
            table = Hive.get().getTable(name, false);
        } catch (HiveException e) {
            throw new KerfException("Cannot look up " + name + ": " + e.getMessage(), e);
        }
        // CREATE TABLE AS SELECT has no table yet.
        Declaration declaration = table == null
                ? Declaration.inJob(format(name, job.get(SERDE, "")), job)
                : declaration(table.getMetadata());
        sink(declaration, name, job)
                .table()
                .options()
                .find(Vocabulary.LAYOUT_TEXT)
                .ifPresent(text -> job.set(LAYOUT_OF + name, text));
    }

    /** In a task, before Hive names the file: compression is known by the name alone. */
    public static void claim(Properties table, Configuration conf) {
        if (!OUTPUT_FORMAT.equals(table.getProperty("file.outputformat", OUTPUT_FORMAT))) {
            throw new KerfException("Cannot write " + table.getProperty(NAME)
                    + ": a Kerf SerDe writes only through OUTPUTFORMAT '" + OUTPUT_FORMAT + "'.");
        }
        WeakReference<Configuration> starting = STARTING.get();
        STARTING.remove();
        Configuration job = starting == null ? null : starting.get();
        if (job != null) {
            String extension =
                    sink(declaration(table), table.getProperty(NAME), conf).compressionExtension();
            if (!job.get(EXTENSION, "").endsWith(extension)) {
                job.set(EXTENSION, job.get(EXTENSION, "") + extension);
            }
        }
    }

    /** When a file is opened. */
    static Sink open(Properties table, Configuration job) {
        String name = table.getProperty(NAME);
        Sink sink = sink(declaration(table), name, job);
        if (!Compression.of(job.get(EXTENSION, "")).extension().equals(sink.compressionExtension())) {
            throw new KerfException("Cannot write " + name + ": its files' names must tell their compression. Set "
                    + EXTENSION + " to \"" + sink.compressionExtension() + "\".");
        }
        return sink;
    }

    static KerfException needsKerfSerDe(String name, String serDe) {
        return new KerfException(
                "Cannot write " + name + ": KerfOutputFormat needs one of Kerf's SerDes, not " + serDe + ".");
    }

    private static Declaration declaration(Properties table) {
        return Declaration.of(format(table.getProperty(NAME), table.getProperty(SERDE)), table, null);
    }

    private static Format format(String name, String serDe) {
        Matcher kerf = KERF_SERDE.matcher(serDe);
        if (!kerf.matches()) {
            throw needsKerfSerDe(name, serDe);
        }
        return Format.named(kerf.group(1));
    }

    private static Sink sink(Declaration declared, String name, Configuration job) {
        Declaration declaration = declared;
        String layout = job.getRaw(LAYOUT_OF + name);
        if (layout != null) {
            declaration = declaration.with(Vocabulary.LAYOUT_TEXT.name(), layout);
        }
        if (job.getBoolean("hive.exec.compress.output", false)
                && !declared.options().has(Vocabulary.COMPRESSION)) {
            String codec = job.get("mapreduce.output.fileoutputformat.compress.codec", "deflate");
            declaration = declaration.with(Vocabulary.COMPRESSION.name(), codec);
        }
        return new Sink(declaration.define(job), Declaration.sessionZone(job));
    }
}
