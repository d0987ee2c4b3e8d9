package io.kerf.cut;

import io.kerf.frame.Records;
import io.kerf.layout.Presence;
import io.kerf.layout.Presence.Use;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** The type of each record of a batch, as a small number. Every code that matters gets one before the first batch. */
public final class RecordTypes {
    /** The type of the records whose code nothing mentions, and of all records in a table without types. */
    public static final int OTHER = 0;

    public final int[] of = new int[Records.CAPACITY];

    private final List<String> codes;

    public RecordTypes() {
        codes = new ArrayList<>(List.of(""));
    }

    /** The same numbers, for another batch. */
    public RecordTypes(RecordTypes numbering) {
        codes = numbering.codes;
    }

    public int number(String code) {
        if (!codes.contains(code)) {
            codes.add(code);
        }
        return codes.indexOf(code);
    }

    /** By number. */
    public List<String> codes() {
        return List.copyOf(codes);
    }

    /** How each record of a batch uses an item. */
    IntFunction<Use> uses(Presence presence) {
        presence.byCode().keySet().forEach(this::number);
        Use[] byType = new Use[codes.size()];
        Arrays.setAll(byType, type -> presence.in(codes.get(type)));
        return record -> of[record] < byType.length ? byType[of[record]] : presence.otherwise();
    }

    String code(int record) {
        return codes.get(of[record]);
    }
}
