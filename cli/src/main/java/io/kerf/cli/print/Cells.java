package io.kerf.cli.print;

import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.vector.Values;
import io.kerf.vector.Vector;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Spells values, alike for every command and engine. A List is an array, and a Map is a struct or a map. */
public final class Cells {
    private static final JsonFactory JSON = new JsonFactory();

    private Cells() {}

    public static String text(Object value) {
        return switch (value) {
            case BigDecimal decimal -> decimal.toPlainString();
            case byte[] bytes -> HexFormat.of().withUpperCase().formatHex(bytes);
            case LocalTime time -> DateTimeFormatter.ISO_LOCAL_TIME.format(time);
            case LocalDateTime moment -> moment.toLocalDate() + " " + text(moment.toLocalTime());
            case List<?> _, Map<?, ?> _ -> json(value);
            default -> value.toString();
        };
    }

    public static String json(Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
            write(json, value);
        }
        return text.toString();
    }

    private static void write(JsonGenerator json, @Nullable Object value) {
        switch (value) {
            case null -> json.writeNull();
            case Boolean bool -> json.writeBoolean(bool);
            case Double number -> json.writeNumber(number);
            case Float number -> json.writeNumber(number);
            case Number number -> json.writeNumber(text(number));
            case List<?> items -> {
                json.writeStartArray();
                items.forEach(item -> write(json, item));
                json.writeEndArray();
            }
            case Map<?, ?> fields -> {
                json.writeStartObject();
                fields.forEach((name, field) -> write(json.writeName(text(name)), field));
                json.writeEndObject();
            }
            default -> json.writeString(text(value));
        }
    }

    /** One value of a batch, with instants as the clock in {@code zone} shows them. */
    static @Nullable Object of(Vector vector, Type type, int row, ZoneId zone) {
        return named(Values.get(vector, type, row), type, zone);
    }

    private static @Nullable Object named(@Nullable Object value, Type type, ZoneId zone) {
        return switch (value) {
            case Instant instant -> LocalDateTime.ofInstant(instant, zone);
            case List<?> items
            when type instanceof Type.Struct(Schema schema) -> {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                for (int i = 0; i < items.size(); i++) {
                    fields.put(
                            schema.column(i).name(),
                            named(items.get(i), schema.column(i).type(), zone));
                }
                yield fields;
            }
            case List<?> items
            when type instanceof Type.Array(Type element) -> {
                List<@Nullable Object> elements = new ArrayList<>();
                items.forEach(item -> elements.add(named(item, element, zone)));
                yield elements;
            }
            case null, default -> value;
        };
    }
}
