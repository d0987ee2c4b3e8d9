package io.kerf.decode;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import java.util.List;

/** A zone's offsets in seconds, remembered for each day that is far from a change of the clocks. */
public final class Offsets {
    /** The clocks skip this local time. */
    public static final int SKIPPED = Integer.MIN_VALUE;

    private static final int DAY = 86_400;
    private static final int NEAR_A_CHANGE = Integer.MAX_VALUE;
    private static final int REMEMBERED = 1 << 13;

    private final ZoneRules rules;
    private final boolean constant;
    private final long[] days;
    private final int[] offsets;

    public Offsets(ZoneId zone) {
        rules = zone.getRules();
        constant = rules.isFixedOffset();
        days = new long[constant ? 0 : REMEMBERED];
        offsets = new int[constant ? 1 : REMEMBERED];
        Arrays.fill(days, Long.MIN_VALUE);
        offsets[0] = rules.getOffset(Instant.EPOCH).getTotalSeconds();
    }

    /** Where the clocks show a time twice, this is its first showing, as in Spark. */
    public int atLocal(long localSecond) {
        int offset = around(localSecond);
        if (offset != NEAR_A_CHANGE) {
            return offset;
        }
        List<ZoneOffset> valid = rules.getValidOffsets(LocalDateTime.ofEpochSecond(localSecond, 0, ZoneOffset.UTC));
        return valid.isEmpty() ? SKIPPED : valid.get(0).getTotalSeconds();
    }

    public int atInstant(long epochSecond) {
        int offset = around(epochSecond);
        return offset != NEAR_A_CHANGE
                ? offset
                : rules.getOffset(Instant.ofEpochSecond(epochSecond)).getTotalSeconds();
    }

    /** A day's margin on each side makes the answer hold for a local time and an instant alike. */
    private int around(long second) {
        if (constant) {
            return offsets[0];
        }
        long day = Math.floorDiv(second, DAY);
        int slot = (int) day & (REMEMBERED - 1);
        if (days[slot] != day) {
            Instant before = Instant.ofEpochSecond((day - 1) * DAY);
            ZoneOffsetTransition next = rules.nextTransition(before);
            boolean near = next != null && next.toEpochSecond() <= (day + 2) * DAY;
            offsets[slot] = near ? NEAR_A_CHANGE : rules.getOffset(before).getTotalSeconds();
            days[slot] = day;
        }
        return offsets[slot];
    }
}
