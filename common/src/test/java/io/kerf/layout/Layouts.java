package io.kerf.layout;

import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.schema.Schema;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Builds layouts from a schema, which may be null, and from option names and values in turn. */
final class Layouts {
    private Layouts() {}

    static Layout of(String schema, String... options) {
        return of(schema, Map.of(), options);
    }

    static Layout table(String text, String schema, String... options) {
        return of(schema, Map.of("layout", "fields.csv", "layoutText", text), options);
    }

    static Layout copybook(String text, String schema, String... options) {
        return of(schema, Map.of("copybook", "record.cpy", "layoutText", text), options);
    }

    /** Each column as {@code name@offset+length}. */
    static String places(Layout layout) {
        return layout.columns().stream()
                .map(item -> item.name() + "@" + item.offset() + "+" + item.length())
                .collect(Collectors.joining(" "));
    }

    private static Layout of(String schema, Map<String, String> base, String... options) {
        Map<String, String> values = new HashMap<>(base);
        for (int i = 0; i < options.length; i += 2) {
            values.put(options[i], options[i + 1]);
        }
        return Layout.of(new Options(Format.FIXEDWIDTH, values), schema == null ? null : Schema.parse(schema));
    }
}
