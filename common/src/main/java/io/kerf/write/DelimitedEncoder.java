package io.kerf.write;

import static io.kerf.options.Vocabulary.EXTRA_FIELDS;
import static io.kerf.options.Vocabulary.RECORD_TYPE;
import static io.kerf.options.Vocabulary.RECORD_TYPE_FIELD;

import io.kerf.KerfException;
import io.kerf.frame.Dialect;
import io.kerf.options.Choices.ExtraFields;
import io.kerf.options.Options;
import io.kerf.schema.Column;
import io.kerf.schema.Schema;
import io.kerf.schema.Type;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Joins cells into a record. It drafts the record in UTF-8, and drafts it again with more fields shielded if fields that
 * are harmless alone are not so where they stand.
 */
final class DelimitedEncoder implements RecordEncoder {
    private final Encoding encoding;
    private final Boundaries boundaries;
    private final Quoter quoter;
    private final Recoder recoder;
    private final Cell[] cells;
    private final Stage stage;
    private final RecordTypes types;
    private final List<Cell> typeCells;
    private final Limit limit;
    private final boolean terminatorCanStartInSep;
    private final Scratch utf8 = new Scratch();

    /** Where each field of the draft ends. */
    private final int[] ends;

    private final @Nullable Unwritable[] forced;
    private boolean anyForced;

    DelimitedEncoder(Options options, Schema schema, Encoding encoding, ZoneId zone) {
        this.encoding = encoding;
        boundaries = new Boundaries(options, encoding, Encoding.UTF8);
        quoter = new Quoter(Dialect.of(options), encoding, boundaries);
        recoder = new Recoder(encoding);
        limit = Limit.of(options);
        terminatorCanStartInSep = boundaries.terminators.stream()
                .anyMatch(ending -> IntStream.range(0, quoter.sep.length).anyMatch(i -> quoter.sep[i] == ending[0]));

        Schema data = schema.data();
        if (quoter.sep.length == 0 && data.size() > 1) {
            throw new KerfException(
                    "Option sep is empty, so " + data.size() + " columns cannot be told apart. Set sep.");
        }
        cells = new Cell[data.size()];
        for (int i = 0; i < cells.length; i++) {
            Column column = data.column(i);
            if (Type.isNested(column.type())) {
                throw new KerfException("Column " + column.name() + " is an array or a struct, but a delimited field"
                        + " holds one value. Select its parts, or turn it into a string.");
            } else if (column.type() == Type.Simple.BINARY && !encoding.isUtf8()) {
                throw new KerfException("Column " + column.name() + " is BINARY, which is not text in " + encoding
                        + ". Turn it into a string with base64 or hex, or set encoding to UTF-8.");
            }
            boolean last = i == cells.length - 1;
            Options own = options.forColumn(column.name(), Map.of());
            Cell.Position position = new Cell.Position(
                    schema.indexOf(column.name()), i == 0, last, last && options.get(EXTRA_FIELDS) == ExtraFields.REST);
            ValueFormat format =
                    ValueFormat.of(column.name(), column.type(), own, encoding, zone, ValueFormat.ANY_WIDTH);
            cells[i] = new Cell(column, position, format, own, quoter);
        }
        stage = new Stage(Arrays.stream(cells).map(cell -> cell.shortcut).toArray(Shortcut[]::new));
        ends = new int[cells.length];
        forced = new Unwritable[cells.length];
        typeCells = options.has(RECORD_TYPE)
                ? options.get(RECORD_TYPE_FIELD).stream()
                        .map(name -> cells[data.indexOf(name)])
                        .toList()
                : List.of();
        types = new RecordTypes(
                options, typeCells.stream().map(cell -> cell.column.type()).toList(), List.of());
    }

    @Override
    public boolean append(Row row, @Nullable Unwritable ifFirstUnshielded, Scratch out) {
        if (anyForced || ifFirstUnshielded != null) {
            Arrays.fill(forced, null);
            forced[0] = ifFirstUnshielded;
            anyForced = ifFirstUnshielded != null;
        }
        utf8.clear();
        Scratch draft = encoding.isUtf8() ? out : utf8;
        int outStart = out.end;
        int start = draft.end;
        do {
            draft.end = start;
            draft(row, draft);
        } while (forcesMore(row, draft, start));

        int length = ends[cells.length - 1] - start;
        if (!encoding.isUtf8()) {
            recode(row, start, out);
            // A stateful encoding is read by way of UTF-8, and measured in it.
            length = encoding.isStateful() ? length : out.end - outStart - boundaries.terminatorSize;
        }
        if (length > limit.bytes()) {
            throw blame(longestField(start), row, limit.exceededBy(length));
        } else if (!typeCells.isEmpty()) {
            checkType(row);
        }
        return ends[cells.length - 1] > start;
    }

    @Override
    public Unwritable blameFirst(Row row, Unwritable fault) {
        return blame(0, row, fault);
    }

    private void draft(Row row, Scratch out) {
        stage.fill(row);
        int last = cells.length - 1;
        int most = Stage.ROOM * cells.length;
        byte[] bytes = out.reserve(most);
        byte[] sep = quoter.sep;
        int at = out.end;
        for (int i = 0; i <= last; i++) {
            int length = anyForced ? Shortcut.DECLINED : stage.length(i);
            if (length == Shortcut.DECLINED) {
                at = appendCell(i, row, at, out);
                bytes = out.reserve(most);
            } else {
                stage.copy(i, bytes, at);
                at += length;
            }
            ends[i] = at;
            byte[] next = i == last ? boundaries.terminator : sep;
            if (next.length == 1) {
                bytes[at++] = next[0];
            } else {
                out.end = at;
                out.append(next, 0, next.length);
                bytes = out.reserve(most);
                at = out.end;
            }
        }
        out.end = at;
    }

    private int appendCell(int field, Row row, int at, Scratch out) {
        try {
            out.end = at;
            cells[field].append(row, forced[field], out);
            return out.end;
        } catch (Unwritable fault) {
            throw blame(field, row, fault);
        }
    }

    private boolean forcesMore(Row row, Scratch draft, int start) {
        Unwritable badStart = boundaries.badStart(draft.bytes, start, ends[cells.length - 1]);
        boolean more = badStart != null && force(0, row, badStart);
        for (int i = 1; terminatorCanStartInSep && i < cells.length; i++) {
            for (int at = ends[i - 1]; at < ends[i - 1] + quoter.sep.length; at++) {
                if (boundaries.isTerminatorAt(draft.bytes, at, draft.end)) {
                    more = force(
                            i,
                            row,
                            new Unwritable("would form lineSep with the separator before it. Change sep or lineSep."));
                    break;
                }
            }
        }
        return more;
    }

    private boolean force(int field, Row row, Unwritable fault) {
        if (forced[field] != null) {
            throw blame(field, row, fault);
        }
        forced[field] = fault;
        anyForced = true;
        return true;
    }

    private void recode(Row row, int start, Scratch out) {
        int lacking = recoder.append(utf8.bytes, start, utf8.end, out);
        if (lacking != Recoder.DONE) {
            int field = 0;
            while (field < cells.length - 1 && ends[field] <= lacking) {
                field++;
            }
            throw blame(field, row, recoder.lacking(utf8.bytes, lacking, utf8.end));
        }
    }

    private void checkType(Row row) {
        try {
            types.check(typeCells.stream().map(cell -> cell.code(row)).collect(Collectors.joining()));
        } catch (Unwritable fault) {
            Cell cell = typeCells.get(0);
            throw fault.at(cell.column.name(), cell.column.type(), row, cell.index);
        }
    }

    private int longestField(int start) {
        int longest = 0;
        int most = ends[0] - start;
        for (int i = 1; i < ends.length; i++) {
            if (ends[i] - ends[i - 1] > most) {
                most = ends[i] - ends[i - 1];
                longest = i;
            }
        }
        return longest;
    }

    private Unwritable blame(int field, Row row, Unwritable fault) {
        Cell cell = cells[field];
        return fault.at(cell.column.name(), cell.column.type(), row, cell.index);
    }
}
