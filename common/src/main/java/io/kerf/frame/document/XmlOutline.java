package io.kerf.frame.document;

import static io.kerf.frame.document.DocumentFraming.MAX_DEPTH;

import io.kerf.KerfException;
import io.kerf.frame.Window;
import io.kerf.frame.document.XmlLexer.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the tags around the records say of their document: whether it is whole, and whether it has rows by another
 * name. A slice that starts in the middle knows only that its records lie in the root that the file's head showed.
 */
final class XmlOutline {
    private static final int MOST_NAMES = 200;

    /** How often each element has started, until a record is seen. */
    private final Map<String, Integer> census = new LinkedHashMap<>();

    private String root = "";
    private String encodingName = "";
    /** The open elements with the root's name. After a jump there may be more. */
    private int roots;
    /** The elements that have started since the last record, and not ended. */
    private int open;

    private boolean inHead = true;
    private boolean sawRecord;
    private boolean awaitsElement;
    private boolean checked;

    /** Fixes the root, as the outermost element that is open. A file with none is a bare run of records. */
    void endHead() {
        inHead = false;
        root = open > 0 ? root : "";
    }

    boolean isInElement() {
        return open > 0;
    }

    boolean isBeforeRoot() {
        return inHead && census.isEmpty();
    }

    void record() {
        roots = root.isEmpty() ? 0 : Math.max(roots, 1);
        open = 0;
        sawRecord = true;
        awaitsElement = false;
        checked = roots <= 1;
    }

    void jump() {
        roots = 0;
        record();
    }

    /** Whether later slices are right to assume that there are records, and that just one root is open. */
    boolean isChecked() {
        return checked;
    }

    void tag(Window window, Kind kind, String name) {
        awaitsElement = false;
        if (!sawRecord && kind != Kind.END && (census.size() < MOST_NAMES || census.containsKey(name))) {
            // The roots of documents in a row repeat without being rows.
            census.merge(name, open == 0 && name.equals(root) ? 0 : 1, Integer::sum);
        }
        root = inHead && open == 0 ? name : root;
        int step = kind == Kind.START ? 1 : kind == Kind.END ? -1 : 0;
        open = Math.max(0, open + step);
        roots = Math.max(0, roots + (name.equals(root) ? step : 0));
        checked &= roots <= 1;
        if (open > MAX_DEPTH) {
            throw window.failure(window.position, DocumentFraming.TOO_DEEP);
        }
    }

    /** Text, a comment or a declaration, which only a document with an element may have. */
    void prolog() {
        awaitsElement |= isBeforeRoot();
    }

    void declaration(Window window, String text) {
        String name = XmlDeclaration.encodingName(text);
        if (isBeforeRoot()) {
            encodingName = name;
        } else if (roots > 0 || open > 0) {
            throw window.failure(
                    window.position, "a new document starts before the last has ended, so that one was cut short.");
        } else if (!name.equalsIgnoreCase(encodingName.isEmpty() ? "UTF-8" : encodingName)) {
            throw window.failure(
                    window.position,
                    "a document in " + name + " follows one in another encoding. Put them in separate files.");
        }
        awaitsElement = true;
    }

    void endOfFile(Window window, String rowTag, boolean mustMatch) {
        if (roots > 0 || open > 0) {
            String element = roots > 0 ? "</" + root + ">" : "the end of an element";
            throw window.failure(window.limit, "the file ends before " + element + ", so it is truncated.");
        } else if (awaitsElement) {
            throw window.failure(window.limit, "the file ends with no root element, so it is truncated or not XML.");
        }
        List<String> repeated = census.keySet().stream()
                .filter(name -> census.getOrDefault(name, 0) > 1)
                .limit(5)
                .toList();
        if (mustMatch && !sawRecord && !repeated.isEmpty()) {
            throw KerfException.reading(
                    window.name(),
                    "it has no element " + rowTag + ", but several of " + String.join(", ", repeated)
                            + ". Set rowTag to the records' name, or mode=PERMISSIVE to read such a file as empty.");
        }
    }
}
