package io.kerf.hive.table;

import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import io.kerf.plan.ListedFile;
import io.kerf.plan.Listing;
import io.kerf.schema.Schema;
import io.kerf.table.Table;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * The columns and options of a table or partition, as its properties give them. They are not checked until they are
 * used, so that a table with a bad option can still be altered and dropped.
 *
 * @param settings the options, less their prefix
 * @param types Hive's name for each column's type
 */
public record Declaration(Format format, Map<String, String> settings, List<String> names, List<String> types)
        implements Serializable {
    private static final String PREFIX = "kerf.";

    /** The properties of Hive and Hadoop that are other names for Kerf's options. */
    private static final Set<String> HIVES_OWN = Vocabulary.all().stream()
            .flatMap(option -> option.aliases().stream())
            .filter(alias -> alias.contains("."))
            .collect(Collectors.toUnmodifiableSet());

    /** A partition's properties win over its table's. */
    public static Declaration of(Format format, Properties table, @Nullable Properties partition) {
        Map<String, String> properties = new HashMap<>();
        table.stringPropertyNames().forEach(key -> properties.put(key, table.getProperty(key)));
        if (partition != null) {
            partition.stringPropertyNames().forEach(key -> properties.put(key, partition.getProperty(key)));
        }
        return of(format, properties);
    }

    /** The table whose properties an engine has copied into a job, where they are escaped as in Java. */
    @SuppressWarnings("deprecation") // Its successor is not in every engine.
    public static Declaration inJob(Format format, Configuration job) {
        Map<String, String> properties = new HashMap<>();
        for (Map.Entry<String, String> entry : job) {
            String key = entry.getKey();
            if (isOption(key) || HIVES_OWN.contains(key) || key.startsWith("column")) {
                properties.put(key, org.apache.commons.lang3.StringEscapeUtils.unescapeJava(entry.getValue()));
            }
        }
        return of(format, properties);
    }

    private static Declaration of(Format format, Map<String, String> properties) {
        Map<String, String> settings = new TreeMap<>();
        properties.forEach((key, value) -> {
            if (isOption(key)) {
                settings.put(key.substring(PREFIX.length()), value);
            } else if (HIVES_OWN.contains(key)) {
                settings.put(key, value);
            }
        });
        String columns = properties.getOrDefault("columns", "");
        if (columns.isEmpty()) {
            return new Declaration(format, settings, List.of(), List.of());
        }
        String delimiter = properties.getOrDefault("column.name.delimiter", ",");
        return new Declaration(
                format,
                settings,
                List.of(columns.split(Pattern.quote(delimiter))),
                TypeInfoUtils.getTypeInfosFromTypeString(properties.get("columns.types")).stream()
                        .map(TypeInfo::getTypeName)
                        .toList());
    }

    private static boolean isOption(String key) {
        return key.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
    }

    public Options options() {
        return new Options(format, settings);
    }

    public List<TypeInfo> typeInfos() {
        return types.stream().map(TypeInfoUtils::getTypeInfoFromTypeString).toList();
    }

    public Schema schema() {
        return HiveTypes.schema(names, typeInfos());
    }

    /** Checks the options against the columns. It reads the layout, unless its text is among the options. */
    public Table define(Configuration conf) {
        return Table.define(options(), schema(), conf, List::of);
    }

    /** With the columns that the layout, the format or the files at {@code location} supply. */
    public Declaration withSuppliedColumns(@Nullable String location, Configuration conf) {
        Schema schema = Table.define(
                        options(),
                        null,
                        conf,
                        () -> location == null
                                ? List.of()
                                : list(List.of(location), conf).stream()
                                        .map(ListedFile::file)
                                        .toList())
                .schema();
        return new Declaration(
                format,
                settings,
                HiveTypes.names(schema),
                schema.columns().stream()
                        .map(column -> HiveTypes.typeInfo(column).getTypeName())
                        .toList());
    }

    public Declaration with(String option, String value) {
        Map<String, String> changed = new TreeMap<>(settings);
        changed.put(option, value);
        return new Declaration(format, changed, names, types);
    }

    public Declaration without(Set<String> options) {
        Map<String, String> changed = new TreeMap<>(settings);
        changed.keySet().removeAll(options);
        return new Declaration(format, changed, names, types);
    }

    /** The files at some locations. Subfolders count by default, since Hive itself writes them for UNION ALL. */
    public List<ListedFile> list(List<String> locations, Configuration conf) {
        Options options = options();
        if (!options.has(Vocabulary.RECURSIVE_FILE_LOOKUP)) {
            options = options.with(Vocabulary.RECURSIVE_FILE_LOOKUP, "true");
        }
        return Listing.of(locations, options, sessionZone(conf), conf).files();
    }

    public static ZoneId sessionZone(Configuration conf) {
        String zone = conf.getTrimmed("hive.local.time.zone", "");
        return zone.isEmpty() || zone.equalsIgnoreCase("LOCAL") ? ZoneId.systemDefault() : ZoneId.of(zone);
    }
}
