package io.kerf.embedded;

import java.io.PrintStream;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Drops the lines that local Tez prints to both standard streams, past any logger. */
final class WithoutTezProgress extends PrintStream {
    private static final Pattern PROGRESS =
            Pattern.compile("[-\\d]+ [:\\d]+ [\\w ]+(Dag: dag|task attempt: attempt)_[\\d_]+");

    WithoutTezProgress(PrintStream out) {
        super(out, true, out.charset());
    }

    @Override
    public void println(@Nullable String line) {
        if (line == null || !PROGRESS.matcher(line).matches()) {
            super.println(line);
        }
    }
}
