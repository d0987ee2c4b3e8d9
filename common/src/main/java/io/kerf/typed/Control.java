package io.kerf.typed;

import static io.kerf.options.Vocabulary.TRAILER_COUNT;
import static io.kerf.options.Vocabulary.TRAILER_SUM;

import io.kerf.KerfException;
import io.kerf.cut.Faults;
import io.kerf.cut.FlatCutter;
import io.kerf.cut.FlatCutter.Value;
import io.kerf.cut.RecordTypes;
import io.kerf.cut.Rows;
import io.kerf.decode.ColumnReader;
import io.kerf.frame.Records;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.schema.Type;
import io.kerf.schema.Type.Decimal;
import io.kerf.vector.Values;
import io.kerf.vector.Vector;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One figure of a trailer, with the running count or sum that it must equal. */
final class Control {
    record Setting(
            Options options,
            FlatCutter cutter,
            String trailerCode,
            Records records,
            RecordTypes types,
            ColumnReader.Context context) {

        /** The figures have faults of their own, so that the query's columns report each bad value once. */
        ColumnReader reader(Value value, Type type, boolean failsFast) {
            Faults faults = new Faults(records, failsFast, false, null);
            return ColumnReader.of(
                    value.path(),
                    type,
                    value.source(),
                    new ColumnReader.Context(options, context.sessionZone(), records.window, faults));
        }
    }

    private final String option;
    private final String figure;
    private final Decimal figureType;
    private final ColumnReader stated;

    /** Words the sum or count, given as %s. */
    private final String finding;

    /** Of a count of other records than the kept ones. */
    private final @Nullable IntPredicate counted;

    private final @Nullable ColumnReader amounts;
    private final int scale;
    private long unscaled;
    private BigDecimal overflow = BigDecimal.ZERO;

    private Control(
            String option,
            Value figure,
            int figureScale,
            String finding,
            @Nullable IntPredicate counted,
            @Nullable ColumnReader amounts,
            int scale,
            Setting setting) {
        this.option = option;
        this.figure = figure.path();
        this.finding = finding;
        this.counted = counted;
        this.amounts = amounts;
        this.scale = scale;
        // A total outgrows the column in whose place a delimited trailer has it.
        figureType = new Decimal(Decimal.MAX_PRECISION, figureScale);
        stated = setting.reader(figure, figureType, true);
    }

    static Control count(String text, Setting setting) {
        String[] parts = text.split(":", 2);
        Value figure = setting.cutter().fixedValue(parts[0].strip(), List.of(setting.trailerCode()), "trailerCount");
        String which = parts.length == 1 ? "" : parts[1].strip();
        List<String> codes =
                Arrays.stream(which.split(",", -1)).map(String::strip).toList();
        Records records = setting.records();
        IntPredicate counted = null;
        String finding = "there are %s kept records";
        if (which.equals("*")) {
            finding = "there are %s records in all";
            counted = record ->
                    records.encoding.skipBlanks(records.window.bytes, records.starts[record], records.ends[record])
                            < records.ends[record];
        } else if (parts.length > 1) {
            if (codes.contains("") || codes.contains("*")) {
                throw TRAILER_COUNT.refuse(text, "the trailer's field and what it counts, as in n, n:6,7 or n:*");
            }
            BitSet wanted = new BitSet();
            codes.forEach(code -> wanted.set(setting.types().number(code)));
            finding = "there are %s records with the codes " + which;
            counted = record -> wanted.get(setting.types().of[record]);
        }
        return new Control("trailerCount", figure, 0, finding, counted, null, 0, setting);
    }

    static Control sum(String text, Setting setting) {
        String[] parts = text.split(":", -1);
        if (parts.length != 2) {
            throw TRAILER_SUM.refuse(text, "a column and the trailer's total of it, as in amount:total");
        }
        Value amount = setting.cutter().value(parts[0].strip(), "trailerSum");
        Value figure = setting.cutter().fixedValue(parts[1].strip(), List.of(setting.trailerCode()), "trailerSum");
        if (!Type.isExact(amount.type())) {
            throw new KerfException("Option trailerSum adds up " + amount.path() + ", which is " + amount.type()
                    + ". Declare it as an integer or a DECIMAL, whose sums are exact.");
        }
        // Only a field of the trailer's own has a type that says where its point is.
        boolean ownType = Type.isExact(figure.type()) && setting.options().format() == Format.FIXEDWIDTH;
        int scale = Type.scaleOf(amount.type());
        ColumnReader amounts =
                setting.reader(amount, amount.type(), setting.context().faults().failsFast());
        return new Control(
                "trailerSum",
                figure,
                ownType ? Type.scaleOf(figure.type()) : scale,
                amount.path() + " adds up to %s",
                null,
                amounts,
                scale,
                setting);
    }

    void readTrailers(Rows trailers) {
        stated.read(trailers);
    }

    void readDetails(Rows details) {
        if (amounts != null) {
            amounts.read(details);
        }
    }

    /** @param detail the record's row among the details, or -1 */
    void add(int record, int detail) {
        if (amounts == null) {
            unscaled += (counted == null ? detail >= 0 : counted.test(record)) ? 1 : 0;
        } else if (detail < 0 || amounts.vector().nulls[detail]) {
            return;
        } else if (amounts.vector() instanceof Vector.Longs longs) {
            long value = longs.values[detail];
            long sum = unscaled + value;
            boolean wraps = ((unscaled ^ sum) & (value ^ sum)) < 0;
            if (wraps) {
                overflow = overflow.add(BigDecimal.valueOf(unscaled, scale));
            }
            unscaled = wraps ? value : sum;
        } else {
            overflow = overflow.add(((Vector.Decimals) amounts.vector()).values[detail]);
        }
    }

    /** Returns the running figure, and starts again from zero. */
    BigDecimal take() {
        BigDecimal total = overflow.add(BigDecimal.valueOf(unscaled, scale));
        unscaled = 0;
        overflow = BigDecimal.ZERO;
        return total;
    }

    @Nullable
    BigDecimal stated(int trailer) {
        return (BigDecimal) Values.get(stated.vector(), figureType, trailer);
    }

    String mismatch(@Nullable BigDecimal claimed, BigDecimal found) {
        return "the trailer's " + figure + " is " + (claimed == null ? "blank" : claimed.toPlainString()) + ", but "
                + finding.replace("%s", found.toPlainString())
                + ". The file is incomplete or was changed. Else correct "
                + option + ".";
    }
}
