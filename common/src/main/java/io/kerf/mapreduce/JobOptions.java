package io.kerf.mapreduce;

import static io.kerf.options.Vocabulary.COMMENT;
import static io.kerf.options.Vocabulary.ENCODING;
import static io.kerf.options.Vocabulary.ESCAPE;
import static io.kerf.options.Vocabulary.HEADER;
import static io.kerf.options.Vocabulary.IGNORE_MISSING_FILES;
import static io.kerf.options.Vocabulary.JSON_PATH;
import static io.kerf.options.Vocabulary.LINE_SEP;
import static io.kerf.options.Vocabulary.MAX_RECORD_SIZE;
import static io.kerf.options.Vocabulary.MODIFIED_AFTER;
import static io.kerf.options.Vocabulary.MODIFIED_BEFORE;
import static io.kerf.options.Vocabulary.PATH_GLOB_FILTER;
import static io.kerf.options.Vocabulary.QUOTE;
import static io.kerf.options.Vocabulary.RECORDS_PER_SPLIT;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.RECORD_PREFIX;
import static io.kerf.options.Vocabulary.RECURSIVE_FILE_LOOKUP;
import static io.kerf.options.Vocabulary.ROW_TAG;
import static io.kerf.options.Vocabulary.SEP;
import static io.kerf.options.Vocabulary.SKIP_BYTES;
import static io.kerf.options.Vocabulary.SKIP_FOOTER;
import static io.kerf.options.Vocabulary.SKIP_FOOTER_BYTES;
import static io.kerf.options.Vocabulary.SKIP_ROWS;
import static io.kerf.options.Vocabulary.SPLIT_SIZE;
import static io.kerf.options.Vocabulary.START_PATTERN;
import static io.kerf.options.Vocabulary.TIME_ZONE;

import io.kerf.KerfException;
import io.kerf.options.Format;
import io.kerf.options.Option;
import io.kerf.options.Options;
import io.kerf.schema.Schema;
import io.kerf.table.Table;
import io.kerf.table.TextFormats;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FixedLengthInputFormat;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.jspecify.annotations.Nullable;

/** A job's {@code kerf.} settings, and after them Hadoop's own settings for the same things. */
final class JobOptions {
    private static final String PREFIX = "kerf.";
    /** The options that concern files and where records end. The rest concern fields, which a job cuts for itself. */
    private static final List<Option<?>> HONOURED = List.of(
            SPLIT_SIZE,
            RECORDS_PER_SPLIT,
            PATH_GLOB_FILTER,
            RECURSIVE_FILE_LOOKUP,
            MODIFIED_BEFORE,
            MODIFIED_AFTER,
            TIME_ZONE,
            IGNORE_MISSING_FILES,
            ENCODING,
            LINE_SEP,
            RECORD_LENGTH,
            RECORD_PREFIX,
            SKIP_ROWS,
            SKIP_FOOTER,
            SKIP_BYTES,
            SKIP_FOOTER_BYTES,
            HEADER,
            COMMENT,
            MAX_RECORD_SIZE,
            SEP,
            QUOTE,
            ESCAPE,
            ROW_TAG,
            JSON_PATH,
            START_PATTERN);

    private Options options;

    JobOptions(Format format, Configuration conf) {
        Map<String, String> given = new HashMap<>();
        // Configuration.get would expand ${...} inside a separator or a pattern.
        conf.forEach(setting -> {
            if (setting.getKey().regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
                given.put(setting.getKey().substring(PREFIX.length()), setting.getValue());
            }
        });
        options = new Options(format, given);
        for (String name : options.values().keySet()) {
            if (Options.named(name).filter(HONOURED::contains).isEmpty()) {
                throw new KerfException("Option " + PREFIX + name + " does not apply to MapReduce, which is given"
                        + " records and not their fields. Remove it.");
            }
        }
        orElse(RECURSIVE_FILE_LOOKUP, String.valueOf(conf.getBoolean(FileInputFormat.INPUT_DIR_RECURSIVE, false)));
        if (format == Format.FIXEDWIDTH && !has(LINE_SEP) && !has(RECORD_PREFIX)) {
            orElse(RECORD_LENGTH, conf.get(FixedLengthInputFormat.FIXED_RECORD_LENGTH));
        }
        if (LINE_SEP.formats().contains(format) && !has(RECORD_LENGTH) && !has(RECORD_PREFIX)) {
            orElse(LINE_SEP, literal(conf.get("textinputformat.record.delimiter")));
            long longest = conf.getLong(LineRecordReader.MAX_LINE_LENGTH, 0);
            orElse(MAX_RECORD_SIZE, longest > 0 ? String.valueOf(Math.min(longest, 1 << 30)) : null);
        }
    }

    /** A value of Hadoop's, in which a backslash is no escape. */
    static @Nullable String literal(@Nullable String value) {
        return value == null ? null : value.replace("\\", "\\x5C");
    }

    boolean has(Option<?> option) {
        return options.has(option);
    }

    /** Sets the option if the job has not, and if there is a value. */
    void orElse(Option<?> option, @Nullable String value) {
        if (value != null && !options.has(option)) {
            options = options.with(option, value);
        }
    }

    Options options() {
        return options;
    }

    /** One column, so that an empty record counts as a row. */
    Table ofRecords(boolean withOffsets) {
        // Building the framer raises what it would raise in a task.
        TextFormats.records(options, 1, false);
        return new Table(options, Schema.parse(withOffsets ? "value STRING, _offset BIGINT" : "value STRING"));
    }
}
