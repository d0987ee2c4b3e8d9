package io.kerf.decode;

import static io.kerf.options.Vocabulary.DATE_FORMAT;

import io.kerf.cut.Fields;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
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
        int row = quickly(fields, 0, out);
        Padding.strip(fields, row);
        for (; row < fields.count; row = quickly(fields, row + 1, out)) {
            if (!readByPlaces(fields, row, out)) {
                parseSlowly(fields, row, out, rejects);
            }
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
        return fixed == null ? from : fixed.dates(fields, from, out.values);
    }

    /** For a field with no blanks around it: NULL, a rare year, or a date that the pattern's own loop leaves. */
    private boolean readByPlaces(Fields fields, int row, Vector.Longs out) {
        int start = fields.starts[row];
        int length = fields.ends[row] - start;
        if (length == 0) {
            out.setNull(row);
            return true;
        } else if (fixed == null || fixed.hasTime() || length != fixed.length || !fixed.fits(fields.bytes, start)) {
            return false;
        } else if (fixed.isZero(fields.bytes, start)) {
            out.setNull(row);
            return true;
        }
        out.values[row] = fixed.epochDay(fields.bytes, start);
        return out.values[row] != EpochDays.INVALID;
    }

    @Override
    boolean store(TemporalAccessor parsed, LocalDate date, Vector out, int row) {
        ((Vector.Longs) out).values[row] = Math.toIntExact(date.toEpochDay());
        return true;
    }
}
