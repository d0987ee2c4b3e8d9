package io.kerf.plan;

/** Shares a weight out among tasks, evenly, when it comes in lumps. */
final class Quota {
    private final long target;
    private long remaining;
    private long goal;

    Quota(long total, long target) {
        this.target = target;
        remaining = total;
        spend(0);
    }

    /** As in Hadoop, a task may be a tenth over its target rather than leave a crumb for another. */
    static boolean overflows(long weight, long target) {
        return weight - target > target / 10;
    }

    static long ceilDiv(long dividend, long divisor) {
        return -Math.floorDiv(-dividend, divisor);
    }

    /** What the next task should weigh. */
    long goal() {
        return goal;
    }

    /** Whether a task that has this weight comes closer to the goal with one more lump. */
    boolean takes(long weight, long lump) {
        return weight == 0 || (weight + lump / 2 < goal && !overflows(weight + lump, target));
    }

    void spend(long weight) {
        remaining -= weight;
        goal = ceilDiv(remaining, Math.max(1, ceilDiv(remaining - target / 10, target)));
    }
}
