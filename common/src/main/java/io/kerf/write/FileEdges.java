package io.kerf.write;

import static io.kerf.options.Vocabulary.ENCODING;
import static io.kerf.options.Vocabulary.LINE_SEP;

import io.kerf.frame.ByteOrderMark;
import io.kerf.frame.Dialect;
import io.kerf.frame.FlatFraming;
import io.kerf.options.Options;
import io.kerf.text.Encoding;
import io.kerf.text.Scratch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keeps data at a file's two ends from passing for a byte-order mark, a {@code sep=} line or an end-of-file mark. */
final class FileEdges {
    private static final int HEAD = 40;

    private final Encoding encoding;
    private final boolean readsMark;
    private final boolean writesMark;
    private final boolean readsSepLine;
    private final boolean suspectsUtf16;
    private final byte[] end;

    FileEdges(Options options) {
        encoding = FlatFraming.declaredEncoding(options);
        readsMark = FlatFraming.mayHaveMark(options, encoding);
        readsSepLine = FlatFraming.mayHaveSepLine(Dialect.of(options));
        suspectsUtf16 = FlatFraming.isTerminated(options) && !options.has(ENCODING);
        // Only where the name leaves the byte order open or asks for a mark.
        writesMark = FlatFraming.isTerminated(options)
                && options.find(ENCODING)
                        .filter(named -> named.name().matches("UTF-(16|32)|.*-BOM"))
                        .isPresent();
        boolean readAsText = encoding.unit() > 1 || FlatFraming.isTranscoded(options, encoding);
        byte[] mark = readAsText ? encoding.encode("\u001A", "encoding") : new byte[] {0x1A};
        byte[] lineSep = encoding.encode(options.find(LINE_SEP).orElse(""), "lineSep");
        int at = lineSep.length - mark.length;
        end = at >= 0 && Arrays.equals(lineSep, at, lineSep.length, mark, 0, mark.length) ? mark : new byte[0];
    }

    /** As {@link RecordEncoder#append}, for a file's first record. */
    boolean appendFirst(RecordEncoder encoder, Row row, Scratch out) {
        int start = out.end;
        boolean filled = encoder.append(row, null, out);
        Unwritable fault = misreading(out, start);
        if (fault != null) {
            out.end = start;
            filled = encoder.append(row, fault, out);
            if (misreading(out, start) != null) {
                throw encoder.blameFirst(row, fault);
            }
        }
        // A reader takes one mark, and after it guesses nothing.
        if (writesMark || (readsMark && encoding.isUtf() && (startsWithMark(out, start) || hasNul(out, start)))) {
            byte[] record = Arrays.copyOfRange(out.bytes, start, out.end);
            byte[] mark = encoding.encode("\uFEFF", "encoding");
            out.end = start;
            out.append(mark, 0, mark.length);
            out.append(record, 0, record.length);
        }
        return filled;
    }

    /** A reader drops a file's last 0x1A, so a terminator that ends in one needs another. */
    void appendEnd(Scratch out) {
        out.append(end, 0, end.length);
    }

    private @Nullable Unwritable misreading(Scratch out, int start) {
        String head = encoding.show(out.bytes, start, Math.min(out.end, start + HEAD));
        boolean likeUtf32 = encoding.charset().name().equals("UTF-16LE") && writesMark && head.startsWith("\0");
        if (readsMark && (likeUtf32 || (!encoding.isUtf() && startsWithMark(out, start)))) {
            return new Unwritable(
                    "would start the file with the bytes of a byte-order mark. Set header=true, or write UTF-8.");
        } else if (readsSepLine && FlatFraming.SEP_LINE.matcher(head).lookingAt()) {
            return new Unwritable("would start the file with Excel's sep= line, which is no row. Set header=true.");
        }
        return null;
    }

    private static boolean startsWithMark(Scratch out, int start) {
        return ByteOrderMark.at(out.bytes, start, out.end).isPresent();
    }

    /** NULs among the first bytes of UTF-8 can look like UTF-16. */
    private boolean hasNul(Scratch out, int start) {
        return suspectsUtf16 && (out.bytes[start] == 0 || (out.end > start + 1 && out.bytes[start + 1] == 0));
    }
}
