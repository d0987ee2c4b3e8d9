package io.kerf.layout;

import io.kerf.KerfException;
import io.kerf.layout.CopybookText.Word;
import io.kerf.layout.Entry.Repeat;
import io.kerf.layout.Entry.Usage;
import io.kerf.layout.Storage.Sign;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses a copybook's words into a tree of entries. */
final class CopybookParser {
    private static final Pattern USAGE =
            Pattern.compile("COMP(?:UTATIONAL)?(?:-.)?|BINARY(?:-(?:CHAR|SHORT|LONG|DOUBLE))?|PACKED-DECIMAL"
                    + "|DISPLAY(?:-1)?|NATIONAL|INDEX|(?:PROCEDURE-|FUNCTION-)?POINTER");
    private static final Set<String> CLAUSES = Set.of(
            "PIC",
            "PICTURE",
            "USAGE",
            "REDEFINES",
            "OCCURS",
            "SIGN",
            "LEADING",
            "TRAILING",
            "VALUE",
            "VALUES",
            "JUST",
            "JUSTIFIED",
            "BLANK",
            "SYNC",
            "SYNCHRONIZED",
            "ASCENDING",
            "DESCENDING",
            "INDEXED",
            "DEPENDING");
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_:#@$-]+");

    private final String source;
    private final List<Word> words;
    private int next;

    private CopybookParser(String source, String text) {
        this.source = source;
        words = CopybookText.words(source, text);
    }

    /** The outermost entries. */
    static List<Entry> parse(String source, String text) {
        return new CopybookParser(source, text).entries();
    }

    private List<Entry> entries() {
        Entry root = new Entry(0, 0, "");
        Deque<Entry> open = new ArrayDeque<>(List.of(root));
        while (next < words.size()) {
            if (accept(CopybookText.PERIOD)) {
                continue;
            } else if (accept("COPY")) {
                throw fault("COPY is not supported. Paste the other copybook in its place.");
            }
            int level = number("a level number such as 05");
            if (level == 66 || level == 88) {
                skipEntry();
                continue;
            } else if (level < 1 || level > 49) {
                throw fault("level " + level + " is no part of a record. Remove the entry.");
            }
            Entry entry = entry(level);
            while (open.element().level >= level) {
                open.pop();
            }
            open.element().children.add(entry);
            open.push(entry);
        }
        if (root.children.isEmpty()) {
            throw KerfException.reading(source, "it describes no data.");
        }
        return root.children;
    }

    private void skipEntry() {
        while (!atPeriod()) {
            if (accept("PIC", "PICTURE", "OCCURS", "REDEFINES")) {
                throw fault("the entry before this one lacks its period.");
            }
            next++;
        }
    }

    private Entry entry(int level) {
        int line = words.get(next - 1).line();
        Entry entry = new Entry(line, level, accept("FILLER") || !(atName() || atReservedName()) ? "" : name());
        while (!atPeriod()) {
            clause(entry);
        }
        return entry;
    }

    private void clause(Entry entry) {
        accept("IS");
        if (accept("PIC", "PICTURE")) {
            accept("IS");
            entry.picture = once(entry.picture, take("a picture"));
        } else if (accept("USAGE") || USAGE.matcher(peek()).matches()) {
            accept("IS");
            entry.usage = once(entry.usage, usage(take("a usage")));
        } else if (accept("REDEFINES")) {
            entry.redefines = once(entry.redefines, name());
        } else if (accept("OCCURS")) {
            entry.repeat = once(entry.repeat, repeat());
        } else if (accept("SIGN") || peek().equals("LEADING") || peek().equals("TRAILING")) {
            entry.sign = once(entry.sign, sign());
        } else if (accept("VALUE", "VALUES")) {
            accept("IS", "ARE");
            accept("ALL");
            String unused = take("a value");
        } else if (accept("BLANK")) {
            accept("WHEN");
            expect("ZERO", "ZEROS", "ZEROES");
        } else if (accept("SYNC", "SYNCHRONIZED")) {
            accept("LEFT", "RIGHT");
            entry.aligned = true;
        } else if (accept("JUST", "JUSTIFIED")) {
            accept("RIGHT");
        } else if (!accept("GLOBAL", "EXTERNAL", "VOLATILE")) {
            String word = take("a clause");
            throw fault(
                    word.matches("[0-9]{1,2}")
                            ? "the entry of " + entry.title() + " lacks its period."
                            : KerfException.quote(word) + " is not a clause that Kerf supports.");
        }
    }

    private Usage usage(String word) {
        return switch (word.replace("COMPUTATIONAL", "COMP")) {
            case "DISPLAY" -> Usage.DISPLAY;
            case "BINARY", "COMP", "COMP-0", "COMP-4" -> Usage.BINARY;
            case "COMP-5" -> Usage.NATIVE;
            case "COMP-3", "PACKED-DECIMAL" -> Usage.PACKED;
            case "COMP-1" -> Usage.FLOAT;
            case "COMP-2" -> Usage.DOUBLE;
            default ->
                throw fault("the usage " + word + " is not supported. To pass over the field, make it a FILLER with"
                        + " a PIC X of its size in bytes.");
        };
    }

    private Repeat repeat() {
        int first = number("a number of elements");
        boolean range = accept("TO");
        int max = range ? number("the greatest number of elements") : first;
        if (max < Math.max(1, first)) {
            throw fault("an array cannot have at most " + max + " elements" + (range ? " and at least " + first : "")
                    + ".");
        }
        accept("TIMES");
        List<String> counter = new ArrayList<>();
        while (true) {
            if (counter.isEmpty() && accept("DEPENDING")) {
                accept("ON");
                do {
                    counter.add(name());
                } while (accept("OF", "IN"));
            } else if (accept("ASCENDING", "DESCENDING", "INDEXED")) {
                // Keys and indexes take no room in the record.
                while (atName() && !peek().matches("[0-9]+")) {
                    next++;
                }
            } else if (range && counter.isEmpty()) {
                throw fault("OCCURS with TO needs DEPENDING ON.");
            } else {
                return new Repeat(range || counter.isEmpty() ? first : 0, max, counter);
            }
        }
    }

    private Sign sign() {
        accept("IS");
        boolean leading = peek().equals("LEADING");
        expect("LEADING", "TRAILING");
        if (accept("SEPARATE")) {
            accept("CHARACTER");
            return leading ? Sign.LEADING_SEPARATE : Sign.TRAILING_SEPARATE;
        }
        return leading ? Sign.LEADING : Sign.TRAILING;
    }

    private boolean atName() {
        return !atPeriod()
                && !CLAUSES.contains(peek())
                && !USAGE.matcher(peek()).matches();
    }

    /** Copybooks written for other tools than compilers have fields named VALUE or SIGN. */
    private boolean atReservedName() {
        return peek().matches("VALUES?|SIGN|INDEX|USAGE|BLANK")
                && next + 1 < words.size()
                && words.get(next + 1).text().matches("(?i)PIC(TURE)?|\\.");
    }

    /** Colons mark the part of a name that COPY REPLACING would change. */
    private String name() {
        if (!NAME.matcher(take("a name")).matches()) {
            throw fault(KerfException.quote(words.get(next - 1).text()) + " is not a name.");
        }
        return words.get(next - 1)
                .text()
                .replace(":", "")
                .replaceAll("[-#@$]", "_")
                .toLowerCase(Locale.ROOT);
    }

    private int number(String what) {
        String word = take(what);
        if (!word.matches("[0-9]{1,9}")) {
            throw fault("expected " + what + ", but found " + KerfException.quote(word) + ".");
        }
        return Integer.parseInt(word);
    }

    private <T> T once(@Nullable T earlier, T value) {
        if (earlier != null) {
            throw fault("an entry has the same clause twice. Is a period missing?");
        }
        return value;
    }

    private boolean atPeriod() {
        return peek().equals(CopybookText.PERIOD);
    }

    /** The text ends in a period, whether or not one was written. */
    private String peek() {
        return next < words.size() ? words.get(next).text().toUpperCase(Locale.ROOT) : CopybookText.PERIOD;
    }

    private String take(String what) {
        if (atPeriod()) {
            throw fault("expected " + what + ", but the entry ends.");
        }
        String word = peek();
        next++;
        return word;
    }

    private boolean accept(String... choices) {
        boolean found = List.of(choices).contains(peek());
        if (found) {
            next++;
        }
        return found;
    }

    private void expect(String... choices) {
        if (!accept(choices)) {
            throw fault(
                    "expected " + String.join(" or ", choices) + ", but found " + KerfException.quote(peek()) + ".");
        }
    }

    /** Blames the word that was taken last. */
    private KerfException fault(String reason) {
        return Sheet.fault(
                source, words.get(Math.max(0, Math.min(next, words.size()) - 1)).line(), reason);
    }
}
