package io.kerf.benchmark;

import java.util.concurrent.Callable;

/**
 * One way to do a race's work. A run includes listing and planning, and returns the answer.
 *
 * @param goal how many times as fast as this Kerf should be, or 0 for none
 * @param compared false if it reads other data than Kerf does, and so gives another answer
 */
public record Runner(String name, Callable<?> run, double goal, boolean compared) {
    public static Runner of(String name, Callable<?> run) {
        return new Runner(name, run, 0, true);
    }

    public Runner goal(double times) {
        return new Runner(name, run, times, compared);
    }

    /** The goal that Kerf takes at most this many times as long. */
    public Runner within(double times) {
        return goal(1 / times);
    }

    public Runner onOtherData() {
        return new Runner(name, run, goal, false);
    }
}
