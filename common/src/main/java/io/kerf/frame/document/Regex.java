package io.kerf.frame.document;

import io.kerf.frame.Window;
import io.kerf.options.Option;
import io.kerf.text.Chars;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A user's regex on one text after another, with no String, and with a bound on its stack and its backtracking. */
public final class Regex {
    private static final long STEPS = 100_000_000;
    private static final long STEPS_PER_CHAR = 100;

    /** The text to match, which the caller fills. */
    public final Chars text = new Chars();

    private final Option<Pattern> option;
    private final Matcher matcher;
    private long stepsLeft;

    public Regex(Option<Pattern> option, Pattern pattern) {
        this.option = option;
        matcher = pattern.matcher(new Counted());
    }

    /** Holds the groups of the last match. */
    public Matcher matcher() {
        return matcher;
    }

    /**
     * Whether the text matches.
     *
     * @param whole whether all of the text must match, or any part
     * @param index where the text starts in the window, for an error
     */
    public boolean test(boolean whole, Window window, int index) {
        stepsLeft = STEPS + STEPS_PER_CHAR * text.length;
        try {
            return whole ? matcher.reset().matches() : matcher.reset().find();
        } catch (StackOverflowError e) {
            throw window.failure(
                    index,
                    option + " overflows the stack on these " + text.length + " characters. Repeat a character class"
                            + " and not a group: write (?s).* for (.|\\n)*, or make the repetition possessive with *+.");
        } catch (OutOfSteps e) {
            throw window.failure(
                    index,
                    option + " backtracks without end on these " + text.length + " characters. Avoid repetitions that"
                            + " can match the same text, or make them possessive with *+.");
        }
    }

    private static final class OutOfSteps extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final class Counted implements CharSequence {
        @Override
        public char charAt(int index) {
            if (--stepsLeft < 0) {
                throw new OutOfSteps();
            }
            return text.array[index];
        }

        @Override
        public int length() {
            return text.length;
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return new String(text.array, start, end - start);
        }

        @Override
        public String toString() {
            return new String(text.array, 0, text.length);
        }
    }
}
