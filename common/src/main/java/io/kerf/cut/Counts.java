package io.kerf.cut;

import io.kerf.cobol.Walk;
import io.kerf.frame.Records;
import io.kerf.layout.Layout;
import io.kerf.layout.Presence;
import io.kerf.layout.Presence.Use;
import io.kerf.layout.Stretch;
import java.util.List;
import java.util.function.Function;

/** Reads the DEPENDING ON counts of a batch. They are part of a record's shape, so they are checked in every query. */
final class Counts {
    private final Records records;
    private final Faults faults;
    private final Walk walk;
    private final boolean any;
    private final boolean mayBeTrimmed;
    private final Function<Presence, Use> uses;
    private int record;

    /** @param mayBeTrimmed whether records are lines, whose last elements may have been blank */
    Counts(Layout layout, Records records, Faults faults, RecordTypes types, boolean mayBeTrimmed) {
        this.records = records;
        this.faults = faults;
        this.mayBeTrimmed = mayBeTrimmed;
        walk = new Walk(layout);
        any = !layout.stretches().isEmpty();
        numberCodes(layout.stretches(), types);
        uses = presence -> presence.byCode().isEmpty() ? presence.otherwise() : presence.in(types.code(record));
    }

    Walk walk() {
        return walk;
    }

    void follow(Rows rows) {
        walk.clear();
        for (int row = 0; any && row < rows.count; row++) {
            record = rows.ids[row];
            int length = records.ends[record] - records.starts[record];
            walk.record(
                    record, records.window.bytes, records.starts[record], records.ends[record], records.encoding, uses);
            Walk.Stop stop = walk.stop();
            if (stop != null && length > 0) {
                int end = stop.start() + stop.counter().length();
                faults.report(record, stop.counter().place().path(), stop.start(), end, stop.reason());
            } else if (walk.reach() > length && length > 0 && !mayBeTrimmed) {
                faults.report(
                        record,
                        () -> "the record has " + length + " bytes, too few for the elements that its counts give it."
                                + " Check the copybook, and how records are framed.");
            }
        }
    }

    private static void numberCodes(List<Stretch> stretches, RecordTypes types) {
        for (Stretch stretch : stretches) {
            stretch.place().presence().byCode().keySet().forEach(types::number);
            numberCodes(stretch.inner(), types);
        }
    }
}
