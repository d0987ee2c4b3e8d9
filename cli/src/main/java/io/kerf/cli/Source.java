package io.kerf.cli;

import io.kerf.KerfException;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import io.kerf.plan.Listing;
import io.kerf.schema.Schema;
import io.kerf.table.Table;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** The arguments that name a table: {@code FORMAT PATH... [--schema DDL] [-o name=value]...}. */
final class Source {
    static final String SYNOPSIS = " FORMAT PATH... [--schema DDL] [-o NAME=VALUE]...";
    static final String HADOOP = "A Hadoop setting, over those in HADOOP_CONF_DIR.";

    @Parameters(
            index = "0",
            paramLabel = "FORMAT",
            converter = FormatName.class,
            description = "fixedwidth, delimited, multiline, wholefile or sequencefile.")
    private Format format = Format.DELIMITED;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "PATH",
            description = "A file, folder or glob: a local path, or a Hadoop URI.")
    private List<String> paths = new ArrayList<>();

    @Option(names = "--schema", paramLabel = "DDL", description = "The columns, such as 'id INT, name STRING'.")
    private @Nullable String schema;

    @Option(
            names = "-o",
            paramLabel = "NAME=VALUE",
            completionCandidates = OptionNames.class,
            description = "An option of the format, such as header=true. docs/options.md lists them.")
    private List<String> options = new ArrayList<>();

    @Option(names = "-D", paramLabel = "NAME=VALUE", description = HADOOP)
    private List<String> settings = new ArrayList<>();

    /** A table with its files. The session's zone is the machine's. */
    record Opened(Table table, Listing listing, Configuration conf, ZoneId zone) {}

    Opened open() {
        Options checked = new Options(format, pairs(options));
        Schema declared = schema == null ? null : Schema.parse(schema);
        Configuration conf = configuration(settings);
        ZoneId zone = ZoneId.systemDefault();
        Listing listing = Listing.of(paths, checked, zone, conf);
        return new Opened(Table.define(checked, declared, conf, listing::sourceFiles), listing, conf, zone);
    }

    static Configuration configuration(List<String> settings) {
        Configuration conf = new Configuration();
        pairs(settings).forEach(conf::set);
        return conf;
    }

    /** Not picocli's maps, which give quotes a meaning and let a second value replace the first. */
    static Map<String, String> pairs(List<String> arguments) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String argument : arguments) {
            String[] pair = argument.split("=", 2);
            if (pair.length < 2) {
                throw new KerfException(KerfException.quote(argument) + " has no value. Write " + argument + "=VALUE.");
            }
            String earlier = pairs.put(pair[0], pair[1]);
            if (earlier != null && !earlier.equals(pair[1])) {
                throw new KerfException(pair[0] + " is set twice, to different values. Set it once.");
            }
        }
        return pairs;
    }

    static final class FormatName implements ITypeConverter<Format> {
        @Override
        public Format convert(String name) {
            try {
                return Format.named(name);
            } catch (KerfException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    static final class OptionNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Vocabulary.all().stream()
                    .filter(option -> !option.meaning().isEmpty())
                    .map(option -> option.name() + "=")
                    .iterator();
        }
    }
}
