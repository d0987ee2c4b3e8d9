package io.kerf.frame;

import static io.kerf.options.Vocabulary.COMMENT;
import static io.kerf.options.Vocabulary.COPYBOOK;
import static io.kerf.options.Vocabulary.ENCODING;
import static io.kerf.options.Vocabulary.HEADER;
import static io.kerf.options.Vocabulary.LINE_SEP;
import static io.kerf.options.Vocabulary.RECORDS_PER_SPLIT;
import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.RECORD_PREFIX;
import static io.kerf.options.Vocabulary.SKIP_BYTES;
import static io.kerf.options.Vocabulary.SKIP_ROWS;
import static io.kerf.options.Vocabulary.WIDTH_UNIT;

import io.kerf.KerfException;
import io.kerf.layout.Layout;
import io.kerf.layout.Place;
import io.kerf.layout.RecordPrefix;
import io.kerf.options.Choices.WidthUnit;
import io.kerf.options.Format;
import io.kerf.options.Options;
import io.kerf.text.Encoding;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The start of a fixedwidth or delimited file: byte-order mark, skipped bytes and rows, header and first record. */
public final class FlatFraming implements Framing {
    /** The line with which a file tells Excel its separator. */
    public static final Pattern SEP_LINE = Pattern.compile("(?i)\"?sep=([^\"\r\n])\"?[\r\n]");

    private static final int MOST_BYTES_TO_FIRST_RECORD = 16 << 20;

    private final Options options;
    private final Dialect dialect;
    private final Encoding declared;
    private final boolean terminated;
    private final long skipBytes;
    private final int skipRows;
    private final boolean header;
    private final Map<Encoding, Framer> framers = new HashMap<>();
    private final Records one;

    public FlatFraming(Options options, Window window) {
        this.options = options;
        dialect = Dialect.of(options);
        declared = declaredEncoding(options);
        terminated = isTerminated(options);
        skipBytes = options.get(SKIP_BYTES);
        skipRows = options.get(SKIP_ROWS);
        header = options.get(HEADER);
        one = new Records(window);
        // An option that the encoding cannot hold fails here, before any file is opened.
        framer(isTranscoded(options, declared) ? Encoding.UTF8 : declared);
    }

    /** The encoding of a file that has no byte-order mark. */
    public static Encoding declaredEncoding(Options options) {
        return Encoding.of(
                options.find(ENCODING).orElseGet(() -> Charset.forName(options.has(COPYBOOK) ? "IBM037" : "UTF-8")));
    }

    public static boolean isTerminated(Options options) {
        return options.has(COPYBOOK)
                ? options.has(LINE_SEP)
                : !options.has(RECORD_LENGTH) && !options.has(RECORD_PREFIX);
    }

    /** The length that every record has, or 0 if they may differ. */
    public static int recordLength(Options options, Layout layout) {
        if (options.has(RECORD_LENGTH)) {
            return options.get(RECORD_LENGTH).intValue();
        }
        return isTerminated(options) || options.has(RECORD_PREFIX) || layout.endAnchor() != Place.RECORD_START
                ? 0
                : layout.length();
    }

    /** Whether files are turned into UTF-8 as a stream. Fields at byte positions decode one by one instead. */
    public static boolean isTranscoded(Options options, Encoding encoding) {
        return encoding.isStateful()
                && isTerminated(options)
                && (options.format() != Format.FIXEDWIDTH
                        || options.find(WIDTH_UNIT).orElse(WidthUnit.BYTES) == WidthUnit.CHARS);
    }

    /** Whether a byte-order mark is looked for. Binary records can start with any bytes. */
    public static boolean mayHaveMark(Options options, Encoding declared) {
        return isTerminated(options) || (declared.isUtf() && options.has(RECORD_LENGTH) && !options.has(COPYBOOK));
    }

    public static boolean mayHaveSepLine(Dialect dialect) {
        return !dialect.sep().isEmpty() && !dialect.sep().contains("=") && dialect.lineSep() == null;
    }

    @Override
    public Head readHead(Window window, Listener listener) throws IOException {
        Encoding encoding = mayHaveMark(options, declared) ? ByteOrderMark.read(window, declared) : declared;
        window.skip(skipBytes);
        if (terminated && encoding.isUtf8() && !options.has(ENCODING)) {
            ByteOrderMark.refuseUnmarkedUtf16(window);
        }
        if (isTranscoded(options, encoding)) {
            window.transcode(encoding.charset());
            encoding = Encoding.UTF8;
        }
        one.encoding = encoding;
        listener.begin(window.name(), encoding);

        Framer framer = framer(encoding);
        if (framer instanceof TerminatedFramer lines) {
            lines.endings().reset();
        } else if (framer instanceof PrefixFramer prefixed) {
            prefixed.reset();
        }
        int toSkip = skipRows == 0 && hasSepLine(window, encoding) ? 1 : skipRows;
        while (toSkip > 0 && take(window, framer, true)) {
            toSkip--;
        }
        while (header && take(window, framer, false)) {
            if (encoding.skipBlanks(window.bytes, one.starts[0], one.ends[0]) < one.ends[0]) {
                listener.header(one);
                break;
            }
        }
        peek(window, framer, listener);
        if (framer instanceof TerminatedFramer lines) {
            lines.endings().settle();
        }
        return new Head(encoding, framer);
    }

    /** The framer of files in this encoding. */
    public Framer framer(Encoding encoding) {
        return framers.computeIfAbsent(encoding, key -> {
            int maxRecordSize = options.maxRecordSize();
            String comment = options.get(COMMENT);
            if (terminated) {
                return new TerminatedFramer(dialect, key, maxRecordSize, options.format() == Format.DELIMITED);
            } else if (options.has(RECORD_PREFIX)) {
                RecordPrefix prefix = RecordPrefix.parse(options.get(RECORD_PREFIX));
                if (prefix.kind() == RecordPrefix.Kind.BDW && options.has(RECORDS_PER_SPLIT)) {
                    throw new KerfException(
                            "With recordPrefix=bdw a file is cut only between blocks, so recordsPerSplit"
                                    + " cannot hold. Set splitSize instead.");
                }
                return new PrefixFramer(prefix, maxRecordSize, comment, key);
            } else if (options.has(RECORD_LENGTH)) {
                return fixed("Option recordLength is ", options.get(RECORD_LENGTH), key);
            }
            Layout layout = Layout.of(options, null);
            return recordLength(options, layout) > 0
                    ? fixed("The copybook's length is ", layout.length(), key)
                    : new CountedFramer(layout, comment, key);
        });
    }

    private Framer fixed(String subject, long length, Encoding encoding) {
        if (length > options.maxRecordSize()) {
            throw new KerfException(subject + length + ", but a record may have at most " + options.maxRecordSize()
                    + " bytes. Raise maxRecordSize.");
        }
        return new FixedLengthFramer((int) length, options.get(COMMENT), encoding);
    }

    private boolean hasSepLine(Window window, Encoding encoding) throws IOException {
        if (!mayHaveSepLine(dialect)) {
            return false;
        }
        int longest = 10 * encoding.unit();
        window.require(longest);
        int start = window.position;
        Matcher line = SEP_LINE.matcher(encoding.show(window.bytes, start, Math.min(window.limit, start + longest)));
        if (!line.lookingAt()) {
            return false;
        } else if (!line.group(1).equals(dialect.sep())) {
            throw window.failure(
                    start,
                    "its first line says that the separator is " + KerfException.quote(line.group(1)) + ", not "
                            + KerfException.quote(dialect.sep()) + ". Set sep to that, or set skipRows=1.");
        }
        return true;
    }

    /** Frames the next record into {@link #one}, if the file has another. */
    private boolean take(Window window, Framer framer, boolean skipped) throws IOException {
        one.clear();
        while (one.count == 0) {
            if (!(skipped ? framer.nextSkipped(window, one) : framer.next(window, one))) {
                if (window.ended) {
                    return false;
                }
                window.refill();
            }
        }
        return true;
    }

    private void peek(Window window, Framer framer, Listener listener) throws IOException {
        int start = window.position;
        while (window.position - start < MOST_BYTES_TO_FIRST_RECORD) {
            one.clear();
            boolean stepped;
            try {
                stepped = framer.next(window, one);
            } catch (KerfException e) {
                // It may be a footer. If it is not, the slice that reads it fails.
                break;
            }
            if (one.count > 0 && !one.isEmpty(0)) {
                listener.first(one);
                break;
            } else if (!stepped && window.ended) {
                break;
            } else if (!stepped) {
                window.extend();
            }
        }
        window.position = start;
    }
}
