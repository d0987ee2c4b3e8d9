package io.kerf.decode;

import static io.kerf.options.Vocabulary.DATE_FORMAT;

import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
import io.kerf.text.Words;
import io.kerf.vector.Vector;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import org.jspecify.annotations.Nullable;

final class DateDecoder extends CalendarDecoder {
    private @Nullable Encoding ebcdic;
    private @Nullable FixedPattern inEbcdic;

    DateDecoder(Options options) {
        super(Type.Simple.DATE, options, DATE_FORMAT, "yyyy-MM-dd", DateTimeFormatter.ISO_LOCAL_DATE);
    }

    @Override
    void parse(Fields fields, Vector vector, Rejects rejects) {
        Vector.Longs out = (Vector.Longs) vector;
        for (int row = quickly(fields, 0, out); row < fields.count; row = quickly(fields, row + 1, out)) {
            parseSlowly(fields, row, out, rejects);
        }
    }

    @Override
    boolean parseEbcdic(Fields fields, Vector out) {
        if (!fields.encoding.equals(ebcdic)) {
            ebcdic = fields.encoding;
            Charset charset = ebcdic.charset();
            inEbcdic = !ebcdic.isStateful() && charset.newEncoder().canEncode(compiled.text())
                    ? FixedPattern.of(compiled, charset)
                    : null;
        }
        return inEbcdic != null && inEbcdic.dates(fields, 0, ((Vector.Longs) out).values) == fields.count;
    }

    /** Returns the first row that it cannot take. */
    private int quickly(Fields fields, int from, Vector.Longs out) {
        FixedPattern pattern = fixed;
        byte[] bytes = fields.bytes;
        int[] starts = fields.starts;
        int[] ends = fields.ends;
        long[] values = out.values;
        int count = fields.count;
        int length = pattern == null || pattern.hasTime() ? -1 : pattern.length;
        for (int row = from; row < count; row++) {
            if (pattern != null && (row = pattern.dates(fields, row, values)) == count) {
                break;
            }
            int start = starts[row];
            int end = ends[row];
            if (pattern == null || end - start != length || !pattern.fits(bytes, start)) {
                start = Words.skipBlanks(bytes, start, end);
                if (start == end) {
                    out.setNull(row);
                    continue;
                } else if (pattern == null
                        || Words.dropBlanks(bytes, start, end) - start != length
                        || !pattern.fits(bytes, start)) {
                    return row;
                }
            }
            int days = pattern.epochDay(bytes, start);
            if (days == EpochDays.INVALID) {
                if (!pattern.isZero(bytes, start)) {
                    return row;
                }
                out.setNull(row);
            }
            values[row] = days;
        }
        return count;
    }

    @Override
    boolean store(TemporalAccessor parsed, LocalDate date, Vector out, int row) {
        ((Vector.Longs) out).values[row] = Math.toIntExact(date.toEpochDay());
        return true;
    }
}
