package io.kerf.layout;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * Which record types hold an item. It already allows for the groups around the item.
 *
 * @param otherwise for the codes that {@code byCode} lacks, and for tables without record types
 */
public record Presence(Map<String, Use> byCode, Use otherwise) {
    public static final Presence ALWAYS = new Presence(Map.of(), Use.STRICT);

    /** From most to least present. */
    public enum Use {
        /** A value that does not decode is malformed. */
        STRICT,
        /** One branch of a REDEFINES, when nothing says which applies: a value that does not decode is NULL. */
        LENIENT,
        /** NULL, whatever the bytes are. */
        ABSENT
    }

    public Presence {
        byCode = Map.copyOf(byCode);
    }

    /** Present in these types alone, or in all if there are none. */
    static Presence only(Collection<String> codes) {
        Map<String, Use> byCode = new HashMap<>();
        codes.forEach(code -> byCode.put(code, Use.STRICT));
        return codes.isEmpty() ? ALWAYS : new Presence(byCode, Use.ABSENT);
    }

    public Use in(String code) {
        return byCode.getOrDefault(code, otherwise);
    }

    /** The presence of this item when it lies inside another. */
    Presence within(Presence outer) {
        Map<String, Use> both = new HashMap<>(byCode);
        both.putAll(outer.byCode);
        both.replaceAll((code, unused) -> lesser(in(code), outer.in(code)));
        return new Presence(both, lesser(otherwise, outer.otherwise));
    }

    private static Use lesser(Use a, Use b) {
        return a.compareTo(b) > 0 ? a : b;
    }
}
