package io.kerf.frame;

import static io.kerf.options.Vocabulary.COMMENT;
import static io.kerf.options.Vocabulary.EMPTY_ROWS;
import static io.kerf.options.Vocabulary.ESCAPE;
import static io.kerf.options.Vocabulary.LINE_SEP;
import static io.kerf.options.Vocabulary.QUOTE;
import static io.kerf.options.Vocabulary.SEP;

import io.kerf.options.Choices.EmptyRows;
import io.kerf.options.Format;
import io.kerf.options.Options;
import org.jspecify.annotations.Nullable;

/**
 * The punctuation of terminated records. Empty text stands for none.
 *
 * @param lineSep null for LF, CRLF or CR
 * @param loneCrAlways false if a lone CR ends records only in a file whose first line end is one
 * @param skipsBare whether a record that holds only separators, or in fixedwidth only blanks, counts as an empty one
 */
public record Dialect(
        @Nullable String lineSep,
        boolean loneCrAlways,
        String sep,
        String quote,
        String escape,
        String comment,
        boolean skipsBare) {

    public static Dialect of(Options options) {
        boolean delimited = options.format() == Format.DELIMITED;
        String sep = delimited ? options.get(SEP) : "";
        String quote = sep.isEmpty() ? "" : options.get(QUOTE);
        String escape = options.get(ESCAPE).equals(quote) ? "" : options.get(ESCAPE);
        return new Dialect(
                options.find(LINE_SEP).orElse(null),
                delimited,
                sep,
                quote,
                escape,
                options.get(COMMENT),
                options.find(EMPTY_ROWS).orElse(null) == EmptyRows.SKIP);
    }
}
