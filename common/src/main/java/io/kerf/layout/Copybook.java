package io.kerf.layout;

import io.kerf.KerfException;
import io.kerf.layout.Entry.Repeat;
import io.kerf.layout.Entry.Usage;
import io.kerf.layout.Item.Field;
import io.kerf.layout.Item.Group;
import io.kerf.layout.Item.Occurs;
import io.kerf.layout.Storage.Kind;
import io.kerf.layout.Storage.Sign;
import io.kerf.options.Options;
import io.kerf.options.Vocabulary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each entry of a copybook its place in the record, as IBM's compiler does. */
final class Copybook {
    /**
     * What an entry takes from those around it.
     *
     * @param prefix of its path: empty, or ending in a dot
     * @param names those taken in its struct
     * @param qualifiers the names of the entries around it, outermost first
     */
    private record Scope(
            String prefix,
            Set<String> names,
            List<String> qualifiers,
            Presence presence,
            Usage usage,
            @Nullable Sign sign,
            boolean aligned) {}

    private record Counter(String name, List<String> qualifiers, Field field) {}

    private final String source;
    private final char point;
    private final Branches branches;

    /** The fields that a DEPENDING ON can name: those placed so far, but for those in arrays that have ended. */
    private final List<Counter> counters = new ArrayList<>();

    private List<Stretch> stretches = new ArrayList<>();
    private int offset;
    private int anchor = Place.RECORD_START;
    private int lastAnchor = Place.RECORD_START;

    /** The widest boundary that SYNCHRONIZED has asked for in the array at hand. */
    private int boundary = 1;

    private Copybook(String source, Options options) {
        this.source = source;
        point = options.get(Vocabulary.DECIMAL_SEPARATOR).equals(",") ? ',' : '.';
        branches = new Branches(options.find(Vocabulary.REDEFINES).orElse(List.of()));
    }

    static Description parse(String source, String text, Options options) {
        return new Copybook(source, options).describe(CopybookParser.parse(source, text));
    }

    private Description describe(List<Entry> entries) {
        Scope scope = new Scope("", new HashSet<>(), List.of(), Presence.ALWAYS, Usage.DISPLAY, null, false);
        Entry first = entries.get(0);
        boolean oneRecord = entries.size() == 1 && first.level == 1 && !first.children.isEmpty();
        List<Item> items = oneRecord && first.repeat == null ? once(first, "", scope) : siblings(entries, scope);
        branches.checkAllMatched(source);
        if (items.isEmpty()) {
            throw KerfException.reading(source, "it has no field but FILLER.");
        }
        return new Description(source, items, offset, List.copyOf(stretches), anchor);
    }

    private List<Item> siblings(List<Entry> entries, Scope scope) {
        List<Item> items = new ArrayList<>();
        for (int from = 0, to; from < entries.size(); from = to) {
            Entry first = entries.get(from);
            if (first.redefines != null && !(first.level == 1 && from == 0)) {
                throw fault(first, "redefines " + first.redefines + ", which is not the entry just before it");
            } else if (first.level == 1 && from > 0) {
                throw fault(first, "starts a record, but the entries before it belong to none");
            }
            to = from + 1;
            while (to < entries.size() && overlays(entries.get(to), entries.subList(from, to))) {
                to++;
            }
            items.addAll(
                    to - from == 1
                            ? place(first, unique(first, scope), scope)
                            : overlay(entries.subList(from, to), scope));
        }
        return items;
    }

    /** Records at level 01 share their bytes without saying so. */
    private static boolean overlays(Entry entry, List<Entry> earlier) {
        return (entry.level == 1 && earlier.get(0).level == 1)
                || earlier.stream().anyMatch(other -> other.name.equals(entry.redefines));
    }

    /** The branches take the room of the longest with its arrays full, so nothing after them moves with their counts. */
    private List<Item> overlay(List<Entry> entries, Scope scope) {
        List<String> names = entries.stream().map(entry -> unique(entry, scope)).toList();
        List<Presence> presences = branches.of(names.stream()
                .map(name -> scope.prefix() + (name.isEmpty() ? "filler" : name))
                .toList());
        List<Item> items = new ArrayList<>();
        int start = offset;
        int startAnchor = anchor;
        int end = start;
        for (int i = 0; i < entries.size(); i++) {
            Presence presence = presences.get(i).within(scope.presence());
            items.addAll(place(
                    entries.get(i),
                    names.get(i),
                    new Scope(
                            scope.prefix(),
                            scope.names(),
                            scope.qualifiers(),
                            presence,
                            scope.usage(),
                            scope.sign(),
                            scope.aligned())));
            end = Math.max(end, offset);
            offset = start;
            anchor = startAnchor;
        }
        offset = end;
        return items;
    }

    /** COBOL lets a name repeat as long as nothing refers to it. An array of named fields needs a name too. */
    private static String unique(Entry entry, Scope scope) {
        String base = entry.name.isEmpty() && entry.repeat != null && hasNames(entry) ? "filler" : entry.name;
        String name = base;
        for (int i = 2; !name.isEmpty() && !scope.names().add(name); i++) {
            name = base + "_" + i;
        }
        return name;
    }

    private static boolean hasNames(Entry entry) {
        return !entry.name.isEmpty() || entry.children.stream().anyMatch(Copybook::hasNames);
    }

    private List<Item> place(Entry entry, String name, Scope scope) {
        Repeat repeat = entry.repeat;
        if (repeat == null) {
            return once(entry, name, scope);
        }
        Field counter = repeat.counter().isEmpty() ? null : counter(entry, repeat.counter());
        if (entry.children.isEmpty()) {
            align(entry, picture(entry, scope), scope);
        }
        int start = offset;
        int startAnchor = anchor;
        boolean varies = varies(entry);
        int elementAnchor = varies ? ++lastAnchor : anchor;
        List<Stretch> outer = stretches;
        int visible = counters.size();
        int outerBoundary = boundary;

        anchor = elementAnchor;
        stretches = new ArrayList<>();
        boundary = 1;
        List<Item> element = once(entry, name, scope);
        advance(entry, Math.floorMod(start - offset, boundary));
        advance(entry, (long) (offset - start) * (repeat.max() - 1));

        Place place = new Place(
                name,
                scope.prefix() + (name.isEmpty() ? "filler" : name),
                start,
                offset - start,
                startAnchor,
                scope.presence());
        Stretch stretch = null;
        if (varies) {
            stretch = new Stretch(
                    place,
                    counter,
                    repeat.min(),
                    repeat.max(),
                    List.copyOf(stretches),
                    elementAnchor,
                    anchor,
                    ++lastAnchor);
            outer.add(stretch);
            anchor = stretch.endAnchor();
        }
        stretches = outer;
        counters.subList(visible, counters.size()).clear();
        boundary = Math.max(boundary, outerBoundary);
        return element.isEmpty() ? List.of() : List.of(new Occurs(place, element.get(0), repeat.max(), stretch));
    }

    private static boolean varies(Entry entry) {
        return (entry.repeat != null && !entry.repeat.counter().isEmpty())
                || entry.children.stream().anyMatch(Copybook::varies);
    }

    /** Places one occurrence. A group without a name gives its members, and any other FILLER nothing. */
    private List<Item> once(Entry entry, String name, Scope scope) {
        String path = scope.prefix() + name;
        if (entry.children.isEmpty()) {
            Picture picture = picture(entry, scope);
            align(entry, picture, scope);
            Place place = new Place(name, path, offset, picture.length(), anchor, scope.presence());
            Field field = new Field(place, picture.type(), picture.storage(), Map.of());
            advance(entry, picture.length());
            counters.add(new Counter(entry.name, scope.qualifiers(), field));
            return name.isEmpty() ? List.of() : List.of(field);
        } else if (entry.picture != null) {
            throw fault(entry, "has a PICTURE, so it cannot hold the entry on line " + entry.children.get(0).line);
        }
        int start = offset;
        int startAnchor = anchor;
        List<String> qualifiers = new ArrayList<>(scope.qualifiers());
        qualifiers.add(entry.name);
        List<Item> members = siblings(
                entry.children,
                new Scope(
                        name.isEmpty() ? scope.prefix() : path + ".",
                        name.isEmpty() ? scope.names() : new HashSet<>(),
                        qualifiers,
                        scope.presence(),
                        Objects.requireNonNullElse(entry.usage, scope.usage()),
                        entry.sign == null ? scope.sign() : entry.sign,
                        entry.aligned || scope.aligned()));
        return name.isEmpty() || members.isEmpty()
                ? members
                : List.of(new Group(
                        new Place(name, path, start, offset - start, startAnchor, scope.presence()), members));
    }

    private Picture picture(Entry entry, Scope scope) {
        // A group's SIGN clause reaches only its signed numbers.
        Sign sign = entry.sign == null && entry.picture != null && entry.picture.startsWith("S")
                ? scope.sign()
                : entry.sign;
        try {
            return Picture.of(entry.picture, Objects.requireNonNullElse(entry.usage, scope.usage()), sign, point);
        } catch (IllegalArgumentException e) {
            throw fault(entry, String.valueOf(e.getMessage()));
        }
    }

    private void align(Entry entry, Picture picture, Scope scope) {
        Kind kind = picture.storage().kind();
        if ((entry.aligned || scope.aligned()) && (kind == Kind.BINARY || kind == Kind.FLOAT)) {
            if (anchor != Place.RECORD_START) {
                throw fault(
                        entry,
                        "is SYNCHRONIZED in or after an array with DEPENDING ON, which is not supported."
                                + " Remove the word, and write any slack bytes as FILLER");
            }
            int size = kind == Kind.BINARY ? Math.min(4, picture.length()) : picture.length();
            boundary = Math.max(boundary, size);
            advance(entry, Math.floorMod(-offset, size));
        }
    }

    private void advance(Entry entry, long length) {
        if (length > Place.FURTHEST - offset) {
            throw fault(entry, "ends past 1g, which is the longest record");
        }
        offset += (int) length;
    }

    /** Of several fields with the name, the latest: in a copybook of several records, that is the array's own. */
    private Field counter(Entry entry, List<String> reference) {
        Field found = counters.stream()
                .filter(counter -> counter.name().equals(reference.get(0))
                        && counter.qualifiers().containsAll(reference.subList(1, reference.size())))
                .map(Counter::field)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> fault(entry, "depends on " + reference.get(0) + ", which is not a field before it"));
        Storage storage = found.storage();
        if (storage.kind() == Kind.TEXT
                || storage.kind() == Kind.FLOAT
                || storage.scale() != 0
                || storage.digits() > 18) {
            throw fault(entry, "depends on " + found.name() + ", which is not a whole number of up to 18 digits");
        }
        return found;
    }

    private KerfException fault(Entry entry, String predicate) {
        return Sheet.fault(source, entry.line, entry.title() + " " + predicate + ".");
    }
}
