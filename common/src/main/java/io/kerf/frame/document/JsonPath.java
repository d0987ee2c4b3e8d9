package io.kerf.frame.document;

import io.kerf.KerfException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The way from each top-level value to the records: the part of JSONPath that a stream can follow. */
record JsonPath(String text, List<Step> steps) {
    private static final Pattern STEP =
            Pattern.compile("\\.?(\\[\\*])|\\.\\*|\\.([^.\\[\\]*]+)|\\.?\\[(?:'([^']*)'|\"([^\"]*)\")]");

    /** @param key null for every element of an array, or every value of an object */
    record Step(boolean inArray, @Nullable String key) {}

    static JsonPath parse(String text) {
        List<Step> steps = new ArrayList<>();
        Matcher step = STEP.matcher(text);
        int at = text.startsWith("$") ? 1 : -1;
        while (at > 0 && step.region(at, text.length()).lookingAt()) {
            String key = step.group(2) != null ? step.group(2) : step.group(3) != null ? step.group(3) : step.group(4);
            steps.add(new Step(step.group(1) != null, key));
            at = step.end();
        }
        if (at != text.length()) {
            throw new KerfException("Option jsonPath cannot be " + KerfException.quote(text)
                    + ": expected $ and then any of .key, ['key'], [*] and .*, as in $.features[*].");
        }
        return new JsonPath(text, List.copyOf(steps));
    }

    /** Whether the records are the top-level values, or the elements of top-level arrays. */
    boolean isAtTop() {
        return steps.isEmpty() || (steps.size() == 1 && steps.get(0).inArray());
    }

    @Override
    public String toString() {
        return text;
    }
}
