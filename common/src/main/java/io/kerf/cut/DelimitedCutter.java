package io.kerf.cut;

import static io.kerf.options.Vocabulary.EXTRA_FIELDS;
import static io.kerf.options.Vocabulary.HEADER;
import static io.kerf.options.Vocabulary.MISSING_FIELDS;
import static io.kerf.options.Vocabulary.RECORD_TYPE;

import io.kerf.KerfException;
import io.kerf.frame.Dialect;
import io.kerf.frame.Records;
import io.kerf.options.Choices.ExtraFields;
import io.kerf.options.Choices.MissingFields;
import io.kerf.options.Options;
import io.kerf.options.Spelling;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
import java.util.List;
import java.util.stream.IntStream;

/** Gives each column its field, by position or by the file's header, and checks the number of fields. */
public final class DelimitedCutter implements FlatCutter {
    private final Schema columns;
    private final Dialect dialect;
    private final Records records;
    private final Faults faults;
    private final boolean hasHeader;
    private final boolean hasTypes;
    private final ExtraFields extraFields;
    private final MissingFields missingFields;

    private DelimitedFields fields;
    private String file = "";
    /** The last header seen, which a flood of small files repeats. */
    private String headerText = "";

    private int[] fieldOfColumn;
    private int expected;
    private boolean mayClose;
    /** Whether each row of the batch has the expected fields. */
    private boolean regular;

    public DelimitedCutter(Options options, Schema columns, Records records, Faults faults) {
        this.columns = columns;
        this.records = records;
        this.faults = faults;
        dialect = Dialect.of(options);
        hasHeader = options.get(HEADER);
        hasTypes = options.has(RECORD_TYPE);
        extraFields = options.get(EXTRA_FIELDS);
        missingFields = options.get(MISSING_FIELDS);
        fields = new DelimitedFields(dialect, Encoding.UTF8);
        expected = columns.size();
        fieldOfColumn = IntStream.range(0, expected).toArray();
        if (dialect.sep().isEmpty() && expected > 1) {
            throw new KerfException("Option sep is empty, so each record is one column, but the schema has " + expected
                    + ". Set sep, or declare one column.");
        }
    }

    @Override
    public void begin(String file, Encoding encoding) {
        this.file = file;
        if (!encoding.equals(fields.encoding())) {
            fields = new DelimitedFields(dialect, encoding);
        }
        mayClose &= hasHeader;
    }

    @Override
    public void header(Records one) {
        if (!one.show(0).equals(headerText)) {
            Header header = Header.of(one, fields);
            // With no separator there is nothing to choose between, whatever the one column is called.
            fieldOfColumn = dialect.sep().isEmpty() ? fieldOfColumn : header.match(columns.names(), file);
            int last = header.cells().size() - 1;
            mayClose = header.closed()
                    && extraFields != ExtraFields.REST
                    && IntStream.of(fieldOfColumn).noneMatch(field -> field == last);
            expected = mayClose ? last : last + 1;
            headerText = header.text();
        }
    }

    @Override
    public void first(Records one) {
        if (!hasHeader) {
            // A record of another type has its own number of fields.
            int last = one.fieldCount(0) - 1;
            mayClose = extraFields != ExtraFields.REST && (hasTypes ? fields.isBlank(one, 0, last) : closes(one, 0));
        }
    }

    @Override
    public Source source(String column) {
        int index = columns.indexOf(column);
        if (Type.isNested(columns.column(index).type())) {
            throw new KerfException("Column " + column + " is an array or a struct, but a delimited field holds one"
                    + " value. Declare it as STRING, and split it in the query.");
        }
        return (Source.Scalar) (rows, out) -> {
            int field = fieldOfColumn[index];
            boolean toEnd = extraFields == ExtraFields.REST && field == expected - 1;
            fields.cut(records, rows, field, regular && !toEnd, toEnd, out);
        };
    }

    @Override
    public Value fixedValue(String name, List<String> codes, String option) {
        return value(name, option);
    }

    @Override
    public Value value(String name, String option) {
        int index = columns.indexOf(name);
        if (index < 0) {
            throw new KerfException("Option " + option + " names " + KerfException.quote(name)
                    + ", which is not a column." + Spelling.suggest(name, columns.names()));
        }
        return new Value(columns.column(index).name(), columns.column(index).type(), (Source.Scalar) source(name));
    }

    @Override
    public void survey(Rows rows) {
        regular = false;
    }

    @Override
    public void inspect(Rows rows) {
        int differences = 0;
        for (int row = 0; row < rows.count; row++) {
            differences |= records.fieldCount(rows.ids[row]) ^ expected;
        }
        regular = differences == 0 && expected > 1;
        if (differences != 0) {
            rows.retainRecords(this::check);
        }
    }

    /** Reports a wrong number of fields, and returns false for a line of blanks, which is no record. */
    private boolean check(int record) {
        int count = records.fieldCount(record);
        if (count == 1 && expected > 1 && fields.isBlank(records, record, 0)) {
            return false;
        } else if (count < expected && missingFields == MissingFields.ERROR) {
            faults.report(
                    record,
                    () -> miscounted(
                            record,
                            count == 1
                                    ? " If something other than " + KerfException.quote(dialect.sep())
                                            + " separates fields, set sep."
                                            + " If this is a title or a footer, set skipRows or skipFooter. Else set missingFields=null."
                                    : " To read the missing ones as NULL, set missingFields=null."));
        } else if (count > expected && extraFields == ExtraFields.ERROR && !(mayClose && closes(records, record))) {
            faults.report(
                    record,
                    () -> miscounted(
                            record,
                            " A value may hold an unquoted separator. To drop the surplus,"
                                    + " set extraFields=ignore; to keep it in the last column, extraFields=rest."
                                    + (hasHeader && expected == 1
                                            ? " If a title stands above the header, set skipRows."
                                            : "")));
        }
        return true;
    }

    private boolean closes(Records batch, int record) {
        return batch.fieldCount(record) == expected + 1 && fields.isBlank(batch, record, expected);
    }

    private String miscounted(int record, String remedy) {
        int count = records.fieldCount(record);
        return KerfException.quote(records.show(record)) + " has " + count + (count == 1 ? " field" : " fields")
                + ", but the " + (hasHeader ? "header" : "schema") + " has " + expected + "." + remedy;
    }
}
