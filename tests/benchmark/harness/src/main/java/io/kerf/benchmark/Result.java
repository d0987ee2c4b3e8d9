package io.kerf.benchmark;

import java.util.Locale;

/** Median seconds of Kerf and of one peer, from one race. */
record Result(String race, String peer, double kerfSeconds, double peerSeconds, double goal) {
    static Result parse(String line) {
        String[] cells = line.split("\t", -1);
        return new Result(
                cells[0],
                cells[1],
                Double.parseDouble(cells[2]),
                Double.parseDouble(cells[3]),
                Double.parseDouble(cells[4]));
    }

    String line() {
        return String.join("\t", race, peer, "" + kerfSeconds, "" + peerSeconds, "" + goal);
    }

    double ratio() {
        return peerSeconds / kerfSeconds;
    }

    /** A goal below 1 is a bound on Kerf's extra time, and reads better that way round. */
    boolean isBound() {
        return goal > 0 && goal < 1;
    }

    String ratioText() {
        return isBound()
                ? String.format(Locale.ROOT, "%.2f× the time", 1 / ratio())
                : String.format(Locale.ROOT, "%.1f× as fast", ratio());
    }

    String goalText() {
        String missed = ratio() < goal ? ", missed" : "";
        return goal == 0
                ? ""
                : (isBound()
                                ? String.format(Locale.ROOT, "at most %.2f", 1 / goal)
                                : String.format(Locale.ROOT, "%.1f", goal))
                        + missed;
    }
}
