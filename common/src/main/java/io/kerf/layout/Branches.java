package io.kerf.layout;

import io.kerf.KerfException;
import io.kerf.layout.Presence.Use;
import io.kerf.options.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Applies the option {@code redefines}, which says what branch of a REDEFINES each record type uses. */
final class Branches {
    private record Choice(String code, String branch) {}

    /** The paths of the branches that each choice has matched. */
    private final Map<Choice, List<String>> matches = new LinkedHashMap<>();

    private final List<String> seen = new ArrayList<>();

    Branches(List<String> option) {
        for (String entry : option) {
            int colon = entry.lastIndexOf(':');
            if (colon < 1 || colon == entry.length() - 1) {
                throw new KerfException("Option redefines cannot have " + KerfException.quote(entry)
                        + ": expected a record type and a branch, as in C:company.");
            }
            String branch = Paths.plain(entry.substring(colon + 1).strip());
            matches.put(new Choice(entry.substring(0, colon).strip(), branch), new ArrayList<>());
        }
    }

    /** The presence of each branch of one REDEFINES, given their paths. */
    List<Presence> of(List<String> paths) {
        seen.addAll(paths);
        Map<String, String> chosen = new HashMap<>();
        matches.forEach((choice, matched) -> paths.stream()
                .filter(path -> ("." + path).endsWith("." + choice.branch()))
                .forEach(path -> {
                    matched.add(path);
                    String other = chosen.put(choice.code(), path);
                    if (other != null && !other.equals(path)) {
                        throw new KerfException("Option redefines gives the record type " + choice.code() + " both "
                                + other + " and " + path + ", which share their bytes. Keep one.");
                    }
                }));
        return paths.stream()
                .map(path -> {
                    Map<String, Use> byCode = new HashMap<>();
                    chosen.forEach((code, branch) -> byCode.put(code, branch.equals(path) ? Use.STRICT : Use.ABSENT));
                    return new Presence(byCode, Use.LENIENT);
                })
                .toList();
    }

    /** Called once every REDEFINES has been seen. */
    void checkAllMatched(String source) {
        matches.forEach((choice, matched) -> {
            String problem = "Option redefines names " + choice.branch() + ", which ";
            if (matched.isEmpty()) {
                String suggestion = Spelling.suggest(choice.branch(), seen);
                throw new KerfException(problem + "is no branch of a REDEFINES in " + source + "."
                        + (suggestion.isEmpty() ? " The branches are " + seen + "." : suggestion));
            } else if (matched.size() > 1) {
                throw new KerfException(problem + "could be any of " + matched + ". Give its whole path.");
            }
        });
    }
}
