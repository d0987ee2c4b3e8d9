package io.kerf.cut.document;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what each name in a document stands for. Records mostly repeat their names in order, and a parser hands out
 * the same String for each, so the usual cost is one comparison of references.
 */
final class Names<T> {
    /** Keys that are data, such as ids, never repeat, and must not pile up. */
    private static final int MOST = 2000;

    private final Function<String, T> resolver;
    private final Map<String, Known<T>> known = new HashMap<>();
    private @Nullable Known<T> last;

    private static final class Known<T> {
        final T meaning;
        String name;

        @Nullable
        Known<T> next;

        Known(String name, T meaning) {
            this.name = name;
            this.meaning = meaning;
        }
    }

    Names(Function<String, T> resolver) {
        this.resolver = resolver;
    }

    T get(String name) {
        Known<T> entry = last == null ? null : last.next;
        if (entry == null || !entry.name.equals(name)) {
            entry = lookUp(name);
        }
        last = entry;
        return entry.meaning;
    }

    private Known<T> lookUp(String name) {
        if (known.size() > MOST) {
            known.clear();
        }
        Known<T> entry = known.computeIfAbsent(name, key -> new Known<>(key, resolver.apply(key)));
        entry.name = name;
        if (last != null) {
            last.next = entry;
        }
        return entry;
    }
}
