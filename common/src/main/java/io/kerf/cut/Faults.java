package io.kerf.cut;

import io.kerf.KerfException;
import io.kerf.frame.Records;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects the malformed records of the current batch, or fails at the first. Reasons are worded only if wanted. */
public final class Faults {
    private final Records records;
    private final boolean failsFast;
    private final boolean keepsMessages;
    private final @Nullable Consumer<Fault> listener;
    private final boolean[] malformed = new boolean[Records.CAPACITY];
    private final @Nullable Fault[] firsts = new Fault[Records.CAPACITY];
    private boolean any;
    private boolean complete;
    private long total;

    public Faults(Records records, boolean failsFast, boolean keepsMessages, @Nullable Consumer<Fault> listener) {
        this.records = records;
        this.failsFast = failsFast;
        this.keepsMessages = keepsMessages;
        this.listener = listener;
    }

    /** Starts a batch. */
    public void clear() {
        if (any) {
            Arrays.fill(malformed, false);
            Arrays.fill(firsts, null);
        }
        any = complete = false;
    }

    /** Says that every column has been decoded, so that any further report repeats one. */
    public void complete() {
        complete = true;
    }

    /** Reports a fault in a record's shape. */
    public void report(int record, Supplier<String> reason) {
        report(record, null, -1, -1, reason);
    }

    /** Reports a fault in a field, whose bounds are indexes in the window, or -1. */
    public void report(int record, @Nullable String column, int start, int end, Supplier<String> reason) {
        if (complete) {
            return;
        }
        total += malformed[record] ? 0 : 1;
        malformed[record] = any = true;
        if (!failsFast && listener == null && (!keepsMessages || firsts[record] != null)) {
            return;
        }
        Fault fault = new Fault(
                records.window.name(),
                records.offset(record),
                column,
                reason.get(),
                records.show(record),
                charIndex(record, start),
                charIndex(record, end));
        if (failsFast) {
            throw new KerfException(fault.message());
        } else if (listener != null) {
            listener.accept(fault);
        }
        if (firsts[record] == null) {
            firsts[record] = fault;
        }
    }

    public boolean any() {
        return any;
    }

    public boolean isMalformed(int record) {
        return malformed[record];
    }

    /** The record's first fault, if messages are kept. */
    public @Nullable String message(int record) {
        Fault first = firsts[record];
        return first == null ? null : first.message();
    }

    /** The same without its place. */
    public @Nullable String reason(int record) {
        Fault first = firsts[record];
        return first == null ? null : first.reason();
    }

    public boolean failsFast() {
        return failsFast;
    }

    /** The malformed records of all batches so far. */
    public long total() {
        return total;
    }

    private int charIndex(int record, int index) {
        int start = records.starts[record];
        return index < start || index > records.ends[record]
                ? -1
                : records.encoding.show(records.window.bytes, start, index).length();
    }
}
