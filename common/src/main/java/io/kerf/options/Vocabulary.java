package io.kerf.options;

import static io.kerf.options.Format.DELIMITED;
import static io.kerf.options.Format.FIXEDWIDTH;
import static io.kerf.options.Format.MULTILINE;
import static io.kerf.options.Parsers.choice;
import static io.kerf.options.Parsers.integer;
import static io.kerf.options.Parsers.size;

import io.kerf.options.Choices.Align;
import io.kerf.options.Choices.Codec;
import io.kerf.options.Choices.EmptyRows;
import io.kerf.options.Choices.ExtraFields;
import io.kerf.options.Choices.FloatFormat;
import io.kerf.options.Choices.MissingFields;
import io.kerf.options.Choices.Mode;
import io.kerf.options.Choices.Sign;
import io.kerf.options.Choices.Trim;
import io.kerf.options.Choices.WidthUnit;
import java.nio.charset.Charset;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Every option, in the order of the manual, which is generated from here. */
public final class Vocabulary {
    private static final List<Option<?>> ALL = new ArrayList<>();
    private static final Set<Format> EVERY = Set.of(Format.values());
    private static final Set<Format> TEXT = Set.of(FIXEDWIDTH, DELIMITED, MULTILINE);
    private static final Set<Format> FLAT = Set.of(FIXEDWIDTH, DELIMITED);
    private static final Set<Format> FIXED = Set.of(FIXEDWIDTH);
    private static final Set<Format> SEPARATED = Set.of(DELIMITED);
    private static final Set<Format> DOCUMENT = Set.of(MULTILINE);
    private static final int GIB = 1 << 30;

    // Files and splits
    public static final Option<Long> SPLIT_SIZE = declare(Option.of(
            "splitSize",
            EVERY,
            size(1, Long.MAX_VALUE),
            "Bytes per task. Unset, the engine's own settings decide. Every size gives the same rows."));
    public static final Option<Integer> RECORDS_PER_SPLIT = declare(Option.of(
            "recordsPerSplit",
            EVERY,
            integer(1, Integer.MAX_VALUE),
            "Records per task. The planner reads the files once to find the cuts."));
    public static final Option<String> PATH_GLOB_FILTER = declare(
            Option.of("pathGlobFilter", EVERY, Parsers::text, "Reads only the files whose names match this glob."));
    public static final Option<Boolean> RECURSIVE_FILE_LOOKUP = declare(Option.of(
                    "recursiveFileLookup",
                    EVERY,
                    Parsers::bool,
                    "Reads the files of all subfolders, and takes none of them for a partition.")
            .byDefault("false"));
    public static final Option<LocalDateTime> MODIFIED_BEFORE = declare(Option.of(
            "modifiedBefore",
            EVERY,
            Parsers::moment,
            "Reads only files changed before this time, such as `2026-03-01T13:00:00`, in `timeZone`."));
    public static final Option<LocalDateTime> MODIFIED_AFTER =
            declare(Option.of("modifiedAfter", EVERY, Parsers::moment, "Reads only files changed after this time."));
    public static final Option<Boolean> IGNORE_MISSING_FILES = declare(Option.of(
                    "ignoreMissingFiles",
                    EVERY,
                    Parsers::bool,
                    "Passes over a file that is deleted between planning and reading.")
            .byDefault("false"));

    // Records
    public static final Option<Charset> ENCODING = declare(Option.of(
                    "encoding",
                    TEXT,
                    Parsers::charset,
                    "Any Java charset. Unset: what a byte-order mark says, else UTF-8, or IBM037 with a copybook.")
            .alias("charset", "serialization.encoding"));
    public static final Option<String> LINE_SEP = declare(
            Option.of("lineSep", FLAT, Parsers::terminator, "What ends a record, of any length. Unset: LF, CRLF or CR.")
                    .alias("textinputformat.record.delimiter"));
    public static final Option<Long> RECORD_LENGTH =
            declare(Option.of("recordLength", FIXED, size(1, GIB), "Records have this many bytes, and no terminator.")
                    .alias("fixedlengthinputformat.record.length"));
    public static final Option<String> RECORD_PREFIX = declare(Option.of(
            "recordPrefix",
            FIXED,
            Parsers::text,
            "Each record follows its length: `rdw`, `bdw`, or a form such as `le:2:2`."));
    public static final Option<Integer> SKIP_ROWS = declare(Option.of(
                    "skipRows",
                    FLAT,
                    integer(0, Integer.MAX_VALUE),
                    "Records to drop at the start of each file. Empty lines count.")
            .byDefault("0")
            .alias("skip.header.line.count"));
    public static final Option<Integer> SKIP_FOOTER = declare(Option.of(
                    "skipFooter",
                    FLAT,
                    integer(0, 100_000),
                    "Records to drop at the end of each file, up to 100,000. Empty lines after them do not count.")
            .byDefault("0")
            .alias("skip.footer.line.count"));
    public static final Option<Long> SKIP_BYTES =
            declare(Option.of("skipBytes", FLAT, size(0, Long.MAX_VALUE), "Bytes to drop at the start of each file.")
                    .byDefault("0"));
    public static final Option<Long> SKIP_FOOTER_BYTES = declare(
            Option.of("skipFooterBytes", FLAT, size(0, 16 << 20), "Bytes to drop at the end of each file, up to 16m.")
                    .byDefault("0"));
    public static final Option<Boolean> HEADER = declare(Option.of(
                    "header",
                    FLAT,
                    Parsers::bool,
                    "Each file names its columns, after `skipRows`. `delimited` matches them to the schema by name.")
            .byDefault("false"));
    public static final Option<String> COMMENT = declare(Option.of(
                    "comment",
                    FLAT,
                    Parsers::token,
                    "Records that start with this are skipped, and count for nothing else.")
            .byDefault(""));
    public static final Option<EmptyRows> EMPTY_ROWS = declare(
            Option.of(
                    "emptyRows",
                    FLAT,
                    choice(EmptyRows.class),
                    "For a line of separators alone, or in `fixedwidth` of blanks: `keep` it as a row of NULLs, or `skip` it."
                            + " Unset, it is kept, but FAILFAST stops at one that ends a file, where spreadsheets leave them."));
    public static final Option<Long> MAX_RECORD_SIZE = declare(
            Option.of(
                    "maxRecordSize",
                    EVERY,
                    size(1, GIB),
                    "A longer record fails the query in every mode. Unset: 4m, 16m for `multiline`, 1g for `wholefile`, which is also the most."));

    // Fields of fixedwidth
    public static final Option<List<String>> WIDTHS =
            declare(Option.of("widths", FIXED, Parsers::list, "Each column's width, in the schema's order: `6,20,9`."));
    public static final Option<List<String>> POSITIONS = declare(Option.of(
            "positions",
            FIXED,
            Parsers::list,
            "Each column's first and last position, from 1: `1-6,31-50,51-`. Gaps and overlaps are fine."));
    public static final Option<String> LAYOUT = declare(Option.of(
            "layout", FIXED, Parsers::text, "Path of a CSV table of the fields, which also supplies the schema."));
    public static final Option<String> COPYBOOK = declare(
            Option.of("copybook", FIXED, Parsers::text, "Path of a COBOL copybook, which also supplies the schema."));
    /** The contents of the layout or copybook, so that only the planner needs the file. */
    public static final Option<String> LAYOUT_TEXT = declare(Option.of("layoutText", FIXED, Parsers::text, ""));

    public static final Option<WidthUnit> WIDTH_UNIT = declare(Option.of(
            "widthUnit",
            FIXED,
            choice(WidthUnit.class),
            "Whether widths count `bytes` or `chars`. Unset: `chars` for lines in a UTF encoding, else `bytes`."));
    public static final Option<FloatFormat> FLOAT_FORMAT = declare(Option.of(
            "floatFormat", FIXED, choice(FloatFormat.class), "How COMP-1 and COMP-2 are stored: `ibm` or `ieee`."));
    public static final Option<List<String>> REDEFINES = declare(Option.of(
            "redefines",
            FIXED,
            Parsers::list,
            "The branch of a REDEFINES that each record type uses: `C:company,P:contact`."));

    // Fields of delimited
    public static final Option<String> SEP = declare(Option.of(
                    "sep",
                    SEPARATED,
                    Parsers::token,
                    "What separates fields, of any length. If empty, the whole record is one column.")
            .byDefault(",")
            .alias("delimiter", "field.delim"));
    public static final Option<String> QUOTE = declare(Option.of(
                    "quote",
                    SEPARATED,
                    Parsers::characterOrNone,
                    "Encloses a field that holds `sep` or `lineSep`, as in RFC 4180. If empty, nothing is quoted.")
            .byDefault("\""));
    public static final Option<String> ESCAPE = declare(Option.of(
                    "escape",
                    SEPARATED,
                    Parsers::characterOrNone,
                    "Makes the next character plain text, inside quotes or outside.")
            .byDefault(""));
    public static final Option<ExtraFields> EXTRA_FIELDS = declare(Option.of(
                    "extraFields",
                    SEPARATED,
                    choice(ExtraFields.class),
                    "For fields past the last column: `error`, `ignore`, or `rest` to leave them in the last column.")
            .byDefault("error"));
    public static final Option<MissingFields> MISSING_FIELDS = declare(Option.of(
                    "missingFields",
                    SEPARATED,
                    choice(MissingFields.class),
                    "For a record that ends early: `error` or `null`.")
            .byDefault("error"));
    public static final Option<Boolean> INFER_SCHEMA = declare(Option.of(
                    "inferSchema",
                    SEPARATED,
                    Parsers::bool,
                    "Without a schema, takes the types from a sample. Else every column is a string.")
            .byDefault("false"));

    // Fields of multiline
    public static final Option<String> ROW_TAG = declare(
            Option.of("rowTag", DOCUMENT, Parsers::text, "Each outermost XML element of this name is a record."));
    public static final Option<String> JSON_PATH = declare(
            Option.of("jsonPath", DOCUMENT, Parsers::text, "Where JSON records are: `$`, `$[*]` or `$.features[*]`."));
    public static final Option<Pattern> START_PATTERN = declare(Option.of(
            "startPattern", DOCUMENT, Parsers::regex, "A log event starts at each line that this regex matches."));
    public static final Option<Pattern> FIELD_PATTERN = declare(Option.of(
            "fieldPattern", DOCUMENT, Parsers::regex, "Matches a whole log event. Its named groups fill the columns."));

    // Values
    public static final Option<Trim> TRIM = declare(Option.of(
                    "trim",
                    TEXT,
                    choice(Trim.class),
                    "Blanks to drop around strings: `none`, `left`, `right` or `both`. Unset: `both` for `fixedwidth`, else `none`.")
            .alsoPerColumn());
    public static final Option<String> NULL_VALUE = declare(
            Option.of("nullValue", TEXT, Parsers::text, "The text that means NULL. It never matches a quoted string.")
                    .byDefault("")
                    .alsoPerColumn()
                    .alias("serialization.null.format"));
    public static final Option<Boolean> IMPLIED_DECIMALS = declare(Option.of(
                    "impliedDecimals",
                    TEXT,
                    Parsers::bool,
                    "`00007` in a DECIMAL(5,2) is 0.07. A written point still wins.")
            .byDefault("false")
            .alsoPerColumn());
    public static final Option<Sign> SIGN = declare(Option.of(
                    "sign",
                    TEXT,
                    choice(Sign.class),
                    "`text` for a leading or trailing `+` or `-`; `overpunch` for `012{` and `012K`.")
            .byDefault("text")
            .alsoPerColumn());
    public static final Option<String> DECIMAL_SEPARATOR =
            declare(Option.of("decimalSeparator", TEXT, Parsers::numberMark, "The decimal point.")
                    .byDefault(".")
                    .alsoPerColumn());
    public static final Option<String> GROUPING_SEPARATOR = declare(Option.of(
                    "groupingSeparator",
                    TEXT,
                    Parsers::numberMark,
                    "What stands between groups of digits. The last group has three.")
            .byDefault("")
            .alsoPerColumn());
    public static final Option<String> DATE_FORMAT = declare(Option.of(
                    "dateFormat", TEXT, Parsers::datePattern, "A java.time pattern, applied strictly. Unset: ISO 8601.")
            .alsoPerColumn());
    public static final Option<String> TIMESTAMP_FORMAT = declare(Option.of(
                    "timestampFormat",
                    TEXT,
                    Parsers::datePattern,
                    "A java.time pattern, applied strictly. Unset: ISO 8601, with `T` or a space.")
            .alsoPerColumn());
    public static final Option<ZoneId> TIME_ZONE = declare(
            Option.of("timeZone", EVERY, Parsers::zone, "The zone of timestamps that name none. Unset: the session's.")
                    .alsoPerColumn());
    public static final Option<Integer> BASE_YEAR =
            declare(Option.of("baseYear", TEXT, integer(0, 9900), "The first of the hundred years that `yy` can mean.")
                    .byDefault("1969")
                    .alsoPerColumn());

    // Several record types in one file
    public static final Option<List<String>> RECORD_TYPE_FIELD = declare(Option.of(
            "recordTypeField",
            FLAT,
            Parsers::list,
            "The column, or columns joined in order, that tell a record's type."));
    public static final Option<List<String>> RECORD_TYPE =
            declare(Option.of("recordType", FLAT, Parsers::list, "The codes to keep. Other records are not decoded."));
    public static final Option<List<String>> PARENTS = declare(Option.of(
            "parents",
            FIXED,
            Parsers::list,
            "Codes whose latest earlier record joins each row, as the struct `parent_<code>`."));
    public static final Option<String> TRAILER_TYPE =
            declare(Option.of("trailerType", FLAT, Parsers::text, "The code of the trailer that each file must have."));
    public static final Option<String> TRAILER_COUNT = declare(Option.of(
            "trailerCount",
            FLAT,
            Parsers::text,
            "The trailer's column that counts the kept records (`n`), those of some codes (`n:6,7`), or all (`n:*`)."));
    public static final Option<List<String>> TRAILER_SUM = declare(
            Option.of("trailerSum", FLAT, Parsers::list, "A column and the trailer's total of it: `amount:total`."));

    // Bad records
    public static final Option<Mode> MODE = declare(Option.of(
                    "mode",
                    TEXT,
                    choice(Mode.class),
                    "`FAILFAST` fails the query, `PERMISSIVE` makes the bad fields NULL, `DROPMALFORMED` drops the record.")
            .byDefault("FAILFAST"));

    // Writing
    public static final Option<Codec> COMPRESSION = declare(Option.of(
                    "compression",
                    FLAT,
                    Parsers::codec,
                    "For writing: `none`, `gzip`, `bzip2`, `zstd`, `lz4`, `snappy` or `deflate`. Reading goes by the file's name.")
            .byDefault("none"));
    public static final Option<Align> ALIGN = declare(Option.of(
                    "align",
                    FIXED,
                    choice(Align.class),
                    "Where a short value is written in its field: `left` or `right`. Unset: `right` for numbers, else `left`.")
            .alsoPerColumn());
    public static final Option<Boolean> ZERO_PAD =
            declare(Option.of("zeroPad", FIXED, Parsers::bool, "Writes numbers with leading zeros in place of blanks.")
                    .byDefault("false")
                    .alsoPerColumn());

    private Vocabulary() {}

    public static List<Option<?>> all() {
        return List.copyOf(ALL);
    }

    private static <T> Option<T> declare(Option<T> option) {
        ALL.add(option);
        return option;
    }
}
