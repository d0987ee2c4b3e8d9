package io.kerf.table;

import static io.kerf.options.Vocabulary.EMPTY_ROWS;
import static io.kerf.options.Vocabulary.LINE_SEP;
import static io.kerf.options.Vocabulary.MODE;
import static io.kerf.options.Vocabulary.SEP;

import io.kerf.KerfException;
import io.kerf.frame.RecordStream;
import io.kerf.frame.Records;
import io.kerf.options.Choices.Mode;
import io.kerf.options.Options;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * A line such as {@code ,,} is a row of NULLs, but a spreadsheet also leaves such lines below its data. Either guess
 * would be silently wrong for someone, so a file that ends in one, and may be a spreadsheet's, needs {@code emptyRows}.
 */
final class EmptyRowCheck {
    /** How Spark and Hive name the files that they write, in which every line is a row. Hive may put the number of a UNION's branch first. */
    private static final Pattern ENGINES_FILE = Pattern.compile("/(part-(\\w-)?\\d{5}|(\\d\\d?_)?0\\d{5}_\\d)[^/]*$");

    private final boolean inDoubt;

    EmptyRowCheck(Options options) {
        inDoubt = !options.has(EMPTY_ROWS)
                && options.get(MODE) == Mode.FAILFAST
                && options.find(LINE_SEP).orElse("\n").matches("[\r\n]+")
                && options.get(SEP).length() == 1;
    }

    /** The record of the stream's batch that is in doubt, or -1. */
    int find(RecordStream stream) throws IOException {
        int record = inDoubt ? stream.finalBareRecord() : -1;
        return record < 0
                        || ENGINES_FILE.matcher(stream.records().window.name()).find()
                ? -1
                : record;
    }

    static String reason(Records records, int record) {
        return "the last row, " + KerfException.quote(records.show(record))
                + ", has no values. If such rows are empty ones that a spreadsheet or an editor left, set"
                + " emptyRows=skip. If they are rows of NULLs, set emptyRows=keep.";
    }
}
