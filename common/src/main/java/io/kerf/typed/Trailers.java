package io.kerf.typed;

import static io.kerf.options.Vocabulary.TRAILER_COUNT;
import static io.kerf.options.Vocabulary.TRAILER_SUM;
import static io.kerf.options.Vocabulary.TRAILER_TYPE;

import io.kerf.KerfException;
import io.kerf.cut.FlatCutter;
import io.kerf.cut.RecordTypes;
import io.kerf.cut.Rows;
import io.kerf.decode.ColumnReader;
import io.kerf.frame.Records;
import io.kerf.options.Options;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks a file against its trailers. One alone covers the whole file, wherever it stands, and each of several covers
 * the records since the one before. So the verdict on the first waits for a second, or for the file's end.
 */
final class Trailers {
    /** What a trailer says, and what the records before it came to: one figure for each control. */
    private record Claim(long offset, List<@Nullable BigDecimal> stated, List<BigDecimal> found) {}

    private final String code;
    private final int type;
    private final Records records;
    private final RecordTypes types;
    private final List<Control> controls = new ArrayList<>();
    private final Rows trailers = new Rows();
    private final Rows details = new Rows();

    private String file = "";
    private @Nullable Claim first;
    private long seen;
    private boolean lastWasTrailer;
    private long detailsSince;

    Trailers(Options options, FlatCutter cutter, Records records, RecordTypes types, ColumnReader.Context context) {
        this.records = records;
        this.types = types;
        code = options.get(TRAILER_TYPE).strip();
        type = types.number(code);
        Control.Setting setting = new Control.Setting(options, cutter, code, records, types, context);
        options.find(TRAILER_COUNT).ifPresent(count -> controls.add(Control.count(count, setting)));
        options.find(TRAILER_SUM).orElse(List.of()).forEach(sum -> controls.add(Control.sum(sum, setting)));
    }

    void begin(String name) {
        file = name;
        first = null;
        seen = detailsSince = 0;
        lastWasTrailer = false;
        controls.forEach(Control::take);
    }

    /** Reads the batch's trailers, while records of every shape can be cut. */
    void survey(Rows all, boolean[] kept) {
        trailers.clear();
        details.clear();
        for (int row = 0; row < all.count; row++) {
            int record = all.ids[row];
            boolean isTrailer = types.of[record] == type;
            if (isTrailer && !(lastWasTrailer && isFiller(record))) {
                trailers.add(record, record);
            } else if (!isTrailer && kept[record]) {
                details.add(record, record);
            }
            lastWasTrailer = isTrailer;
        }
        controls.forEach(control -> control.readTrailers(trailers));
    }

    /** Adds up the batch, once the kept records can be cut. */
    void tally(Rows all) {
        controls.forEach(control -> control.readDetails(details));
        int trailer = 0;
        int detail = 0;
        for (int row = 0; row < all.count; row++) {
            int record = all.ids[row];
            boolean isDetail = detail < details.count && details.ids[detail] == record;
            for (int i = 0; i < controls.size(); i++) {
                controls.get(i).add(record, isDetail ? detail : -1);
            }
            if (isDetail) {
                detail++;
                detailsSince++;
            } else if (trailer < trailers.count && trailers.ids[trailer] == record) {
                close(record, trailer++);
            }
        }
    }

    void end() {
        Claim only = first;
        if (only == null) {
            throw KerfException.reading(
                    file,
                    "it has " + detailsSince + " kept records and no trailer, which would have the code " + code
                            + ". It may be cut short. Else check trailerType and recordTypeField.");
        } else if (seen == 1) {
            List<BigDecimal> found = new ArrayList<>();
            for (int i = 0; i < controls.size(); i++) {
                found.add(only.found().get(i).add(controls.get(i).take()));
            }
            check(new Claim(only.offset(), only.stated(), found));
        }
        // With nothing to compare, only its place at the end shows that a trailer closes the file.
        if (detailsSince > 0 && (seen > 1 || controls.isEmpty())) {
            throw KerfException.reading(
                    file, detailsSince + " kept records follow its last trailer. It may be cut short.");
        }
    }

    private void close(int record, int trailer) {
        List<@Nullable BigDecimal> stated = new ArrayList<>();
        controls.forEach(control -> stated.add(control.stated(trailer)));
        Claim claim = new Claim(
                records.offset(record),
                stated,
                controls.stream().map(Control::take).toList());
        detailsSince = 0;
        if (first == null) {
            first = claim;
        } else {
            if (seen == 1) {
                check(first);
            }
            check(claim);
        }
        seen++;
    }

    private void check(Claim claim) {
        for (int i = 0; i < controls.size(); i++) {
            BigDecimal stated = claim.stated().get(i);
            if (stated == null || stated.compareTo(claim.found().get(i)) != 0) {
                throw KerfException.reading(
                        file + " at byte " + claim.offset(),
                        controls.get(i).mismatch(stated, claim.found().get(i)));
            }
        }
    }

    private boolean isFiller(int record) {
        return records.show(record).trim().chars().distinct().count() == 1
                && records.show(record).trim().length() > code.length();
    }
}
