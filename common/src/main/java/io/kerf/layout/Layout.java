package io.kerf.layout;

import static io.kerf.options.Vocabulary.COPYBOOK;
import static io.kerf.options.Vocabulary.LAYOUT;
import static io.kerf.options.Vocabulary.LAYOUT_TEXT;
import static io.kerf.options.Vocabulary.PARENTS;
import static io.kerf.options.Vocabulary.POSITIONS;
import static io.kerf.options.Vocabulary.RECORD_TYPE;
import static io.kerf.options.Vocabulary.RECORD_TYPE_FIELD;
import static io.kerf.options.Vocabulary.TRAILER_TYPE;
import static io.kerf.options.Vocabulary.WIDTHS;

import io.kerf.KerfException;
import io.kerf.layout.Item.Choice;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Item.Group;
import io.kerf.options.Options;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A fixed-width table's columns, and where each lies in a record. Immutable. */
public final class Layout {
    private final Description description;
    private final boolean closed;
    private final Map<String, String> parentCodes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Item> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Item> columns;
    private final Schema schema;

    private Layout(Options options, @Nullable Schema declared) {
        List<String> parents = options.find(PARENTS).orElse(List.of());
        parents.forEach(code -> parentCodes.put(parentName(code), code));
        if (parentCodes.size() < parents.size()) {
            throw new KerfException("Two codes of option parents give the same column name: " + parents + ".");
        }
        description = describe(options, declared);
        closed = options.has(WIDTHS);
        checkCodes(options);

        List<Item> offered =
                Items.heldBy(description.items(), options.find(RECORD_TYPE).orElse(List.of()));
        parents.forEach(code -> offered.add(parent(code)));
        if (declared == null) {
            columns = List.copyOf(offered);
            schema = new Schema(columns.stream().map(Item::column).toList());
        } else {
            schema = declared.data();
            String kept = options.has(RECORD_TYPE) && !codes().isEmpty() ? " for the kept record types" : "";
            columns = List.copyOf(Items.pick(offered, schema, description.source() + kept));
        }
        columns.forEach(this::checkAlike);
        columns.forEach(item -> byName.put(item.name(), item));
    }

    /**
     * Builds the layout that the options describe, and checks it against the schema.
     *
     * @param options with a layout table's or copybook's text in {@code layoutText}
     * @param declared needed by widths and positions; else it picks columns by name, and its types win
     */
    public static Layout of(Options options, @Nullable Schema declared) {
        return new Layout(options, declared);
    }

    /** The data columns, without lineage. */
    public Schema schema() {
        return schema;
    }

    /** One item for each column of {@link #schema}. With widths and positions, each but a parent is a Field. */
    public List<Item> columns() {
        return columns;
    }

    /** The item of one of the schema's columns. */
    public Item item(String column) {
        return Objects.requireNonNull(byName.get(column), column);
    }

    /** Every top-level item that the user described, be it a column or not. */
    public List<Item> described() {
        return description.items();
    }

    /** Where the furthest item ends, with every array full. An open-ended field counts as empty. */
    public int length() {
        return description.length();
    }

    /** Where the furthest field ends that lies in no array, follows no count and is no branch of a REDEFINES. */
    public int leastLength() {
        return Items.values(description.items()).stream()
                .map(Item::place)
                .filter(place ->
                        place.anchor() == Place.RECORD_START && place.presence().otherwise() != Presence.Use.LENIENT)
                .mapToInt(place -> place.offset() + Math.max(0, place.length()))
                .max()
                .orElse(0);
    }

    /** Whether positions could count characters: no number is binary, and no field moves. */
    public boolean isText() {
        return description.stretches().isEmpty() && description.items().stream().allMatch(Items::isText);
    }

    /** Whether some field runs to the record's end, so that no length is the right one. */
    public boolean openEnded() {
        return description.items().stream().anyMatch(item -> item.length() == Place.OPEN);
    }

    /** Whether anything but blanks past {@link #length} is malformed. */
    public boolean closed() {
        return closed;
    }

    /** The outermost arrays that differ in size between records, in order. */
    public List<Stretch> stretches() {
        return description.stretches();
    }

    /** How many anchors there are, the record's start included. An array's end has a higher one than all inside it. */
    public int anchors() {
        List<Stretch> outermost = stretches();
        return outermost.isEmpty() ? 1 : outermost.get(outermost.size() - 1).endAnchor() + 1;
    }

    /** The anchor that the record's end moves with. */
    public int endAnchor() {
        return description.endAnchor();
    }

    /** The record type that a {@code parent_} column is read from. */
    public Optional<String> parentCode(String column) {
        return Optional.ofNullable(parentCodes.get(column));
    }

    /**
     * Finds a value that an option names, among the fields of the given record types, or of all if there are none. The
     * result is a Field or a Choice. It need not be a column.
     */
    public Item value(String path, List<String> codes, String option) {
        List<Item> held = Items.heldBy(description.items(), codes);
        Item item = Paths.find(held, path, option, description.source());
        // A declared type wins here too.
        Item column = byName.get(item.place().path());
        return column != null && places(column).equals(places(item)) ? column : item;
    }

    /** The same for a value that must be found before a record's type and counts are known. */
    public Field fixedValue(String path, List<String> codes, String option) {
        Item item = value(path, codes, option);
        if (places(item).stream()
                .anyMatch(place -> place.anchor() != Place.RECORD_START
                        || place.offset() != item.offset()
                        || place.length() != item.length())) {
            throw new KerfException("Option " + option + " names " + path + ", whose place differs between records."
                    + " Name a field that is always in one place, before any array with DEPENDING ON.");
        }
        return (Field) item.alternatives().get(0);
    }

    private static List<Place> places(Item item) {
        return item.alternatives().stream().map(Item::place).toList();
    }

    private static String parentName(String code) {
        return "parent_" + code.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "_");
    }

    private Group parent(String code) {
        return new Group(
                Place.column(parentName(code), 0, description.length(), Presence.ALWAYS),
                Items.heldBy(description.items(), List.of(code)));
    }

    private Description describe(Options options, @Nullable Schema declared) {
        if (options.has(LAYOUT)) {
            return LayoutTable.parse("layout " + options.get(LAYOUT), options.get(LAYOUT_TEXT));
        } else if (options.has(COPYBOOK)) {
            return Copybook.parse("copybook " + options.get(COPYBOOK), options.get(LAYOUT_TEXT), options);
        } else if (!options.has(WIDTHS) && !options.has(POSITIONS)) {
            throw new KerfException("Nothing says where the fields of this fixedwidth table are. Set widths (6,20,9) or"
                    + " positions (1-6,7-26) with a schema, or set layout or copybook.");
        } else if (declared == null) {
            throw new KerfException("Option " + (options.has(WIDTHS) ? WIDTHS : POSITIONS) + " needs a schema, such as"
                    + " \"id INT, name STRING\". Declare one, or set layout or copybook, which supply their own.");
        }
        for (String parent : parentCodes.keySet()) {
            if (declared.indexOf(parent) < 0) {
                throw new KerfException("Option parents needs the column " + parent + " in the schema. Declare it as a"
                        + " STRUCT of some of the other columns; it takes no position.");
            }
        }
        List<Column> own = declared.data().columns().stream()
                .filter(column -> !parentCodes.containsKey(column.name()))
                .toList();
        return options.has(WIDTHS)
                ? Positions.ofWidths(options.get(WIDTHS), own)
                : Positions.ofRanges(options.get(POSITIONS), own);
    }

    /** The codes in a layout table's record column. */
    private Set<String> codes() {
        Set<String> codes = new TreeSet<>();
        description.items().stream()
                .map(item -> item.place().presence())
                .filter(presence -> presence.otherwise() == Presence.Use.ABSENT)
                .forEach(presence -> codes.addAll(presence.byCode().keySet()));
        return codes;
    }

    private void checkCodes(Options options) {
        Set<String> codes = codes();
        if (!codes.isEmpty() && !options.has(RECORD_TYPE_FIELD)) {
            throw new KerfException("The " + description.source() + " has fields for the record types " + codes
                    + ". Set recordTypeField to the field that holds the type.");
        }
        List<String> named = new ArrayList<>(options.find(RECORD_TYPE).orElse(List.of()));
        named.addAll(parentCodes.values());
        options.find(TRAILER_TYPE).ifPresent(code -> named.add(code.strip()));
        // A code may have no fields of its own. But a spreadsheet turns 01 into 1, and that would lose them all.
        for (String code : named) {
            for (String known : codes) {
                if (!codes.contains(code)
                        && known.replaceFirst("^0+", "").equalsIgnoreCase(code.replaceFirst("^0+", ""))) {
                    throw new KerfException("The options name the record type " + code + ", but the "
                            + description.source() + " has " + known + ". Spell both as the data does.");
                }
            }
        }
    }

    private void checkAlike(Item item) {
        if (item instanceof Choice choice) {
            List<Type> types =
                    choice.fields().stream().map(Field::type).distinct().toList();
            if (types.size() > 1
                    || choice.fields().stream().map(Field::options).distinct().count() > 1) {
                throw new KerfException("The " + description.source() + " gives " + item.name()
                        + (types.size() > 1 ? " the types " + types : " other options")
                        + " in different records. Rename one, or keep one of the records with recordType.");
            }
        }
    }
}
