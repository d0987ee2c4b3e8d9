package io.kerf.frame.document;

import static io.kerf.options.Vocabulary.ENCODING;
import static io.kerf.options.Vocabulary.JSON_PATH;
import static io.kerf.options.Vocabulary.MODE;
import static io.kerf.options.Vocabulary.ROW_TAG;
import static io.kerf.options.Vocabulary.START_PATTERN;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import io.kerf.KerfException;
import io.kerf.frame.ByteOrderMark;
import io.kerf.frame.FlatFraming;
import io.kerf.frame.Framing;
import io.kerf.frame.Records;
import io.kerf.frame.Window;
import io.kerf.options.Choices.Mode;
import io.kerf.options.Options;
import io.kerf.text.Encoding;
import java.io.IOException;
import java.util.Optional;

/** The start of a multiline file: its encoding and, in XML, all before the first record. */
public final class DocumentFraming implements Framing {
    /** The most levels that a record, or what surrounds it, may nest. */
    public static final int MAX_DEPTH = 1000;

    public static final String TOO_DEEP = "it nests more than " + MAX_DEPTH + " levels deep, which is the limit.";

    private final Options options;
    private final Encoding declared;
    private final int maxRecordSize;
    private final boolean mustMatch;
    private final Optional<JsonPath> path;
    private final Optional<String> rowTag;
    private final Optional<EventFramer> events;
    private final Records one;

    public DocumentFraming(Options options, Window window) {
        this.options = options;
        declared = FlatFraming.declaredEncoding(options);
        maxRecordSize = options.maxRecordSize();
        mustMatch = options.get(MODE) == Mode.FAILFAST;
        path = options.find(JSON_PATH).map(JsonPath::parse);
        rowTag = options.find(ROW_TAG).map(XmlLexer::checkName);
        events = options.find(START_PATTERN)
                .map(pattern -> new EventFramer(new Regex(START_PATTERN, pattern), maxRecordSize));
        one = new Records(window);
        if (path.isEmpty() && rowTag.isEmpty() && events.isEmpty()) {
            throw new KerfException("The format multiline must be told what a record is. Set rowTag for XML, jsonPath"
                    + " for JSON, or startPattern for a log.");
        }
    }

    /** Whether files are turned into UTF-8 as a stream, because markup cannot be told by its own bytes. */
    public static boolean isTranscoded(Options options, Encoding encoding) {
        byte mark = (byte) (options.has(START_PATTERN) ? '\n' : ']');
        return !encoding.isAsciiCompatible() || encoding.canHide(mark);
    }

    /** Whether only a pass from a file's start can find its records. */
    public static boolean isSkimmed(Options options) {
        return options.find(JSON_PATH)
                .filter(text -> !JsonPath.parse(text).isAtTop())
                .isPresent();
    }

    @Override
    public Head readHead(Window window, Listener listener) throws IOException {
        Encoding encoding = encoding(window);
        if (isTranscoded(options, encoding)) {
            window.transcode(encoding.charset());
            encoding = Encoding.UTF8;
        }
        one.encoding = encoding;
        listener.begin(window.name(), encoding);
        if (path.isPresent()) {
            return new Head(encoding, new JsonFramer(path.get(), maxRecordSize, mustMatch));
        } else if (events.isPresent()) {
            return new Head(encoding, events.get().reading(encoding));
        }
        XmlFramer framer = new XmlFramer(rowTag.orElseThrow(), encoding, maxRecordSize, mustMatch);
        framer.readHead(window, one, listener);
        return new Head(encoding, framer);
    }

    /** A byte-order mark wins, then the option, then what the document says of itself. */
    private Encoding encoding(Window window) throws IOException {
        long start = window.distance(window.position);
        Encoding marked = ByteOrderMark.read(window, declared);
        if (window.distance(window.position) > start || options.has(ENCODING)) {
            return marked;
        } else if (events.isPresent()) {
            ByteOrderMark.refuseUnmarkedUtf16(window);
            return declared;
        }
        // A document starts in ASCII, so a single zero among its first two bytes can only be half a character.
        if (window.require(2) && (window.bytes[window.position] == 0) != (window.bytes[window.position + 1] == 0)) {
            return Encoding.of(window.bytes[window.position] == 0 ? UTF_16BE : UTF_16LE);
        }
        return rowTag.isPresent() ? XmlDeclaration.encoding(window) : declared;
    }
}
