package io.kerf.frame;

import io.kerf.KerfException;
import io.kerf.layout.RecordPrefix;
import io.kerf.layout.RecordPrefix.Kind;
import io.kerf.text.Encoding;
import io.kerf.text.Words;
import java.util.HexFormat;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Records that each follow their length, and with {@code bdw} lie in blocks that follow theirs. */
final class PrefixFramer implements Framer {
    private static final int WORD = 4;

    private final RecordPrefix prefix;
    private final int maxRecordSize;
    private final Token comment;
    private final boolean ibm;
    private final boolean blocked;

    /**
     * From the start to the end of each block that the window may still hold, as offsets in the file. Looking ahead and
     * then stepping back, as a head and a footer do, can return to any of them.
     */
    private final NavigableMap<Long, Long> blocks = new TreeMap<>();

    private long blockStart;
    private long blockEnd;

    /** Whether the first record is yet to show that it is no block. */
    private boolean mayBeBlock;

    PrefixFramer(RecordPrefix prefix, int maxRecordSize, String comment, Encoding encoding) {
        this.prefix = prefix;
        this.maxRecordSize = maxRecordSize;
        this.comment = Token.of(encoding.encode(comment, "comment"));
        ibm = prefix.kind() != Kind.GENERAL;
        blocked = prefix.kind() == Kind.BDW;
    }

    /** Forgets the previous file. */
    void reset() {
        blocks.clear();
        blockStart = blockEnd = 0;
        mayBeBlock = prefix.kind() == Kind.RDW;
    }

    @Override
    public Entry entry() {
        return Entry.FROM_START;
    }

    @Override
    public boolean canEnter(Window window) {
        return !blocked || !inBlock(window.offset(window.position));
    }

    /** Takes whole records after IBM's descriptor words, to the end of the block. */
    @Override
    public void hurry(Window window, Records out, int stop, int most) {
        if (!ibm || mayBeBlock || comment.length > 0 || (blocked && !inBlock(window.offset(window.position)))) {
            return;
        }
        byte[] bytes = window.bytes;
        int at = window.position;
        int limit = blocked ? (int) Math.min(window.limit, at + blockEnd - window.offset(at)) : window.limit;
        int count = out.count;
        while (count < most && at < stop) {
            int word = Integer.reverseBytes((int) Words.at(bytes, at));
            int length = word >>> 16;
            if ((short) word != 0 || length < WORD || length > limit - at || length - WORD > maxRecordSize) {
                break;
            }
            out.starts[count] = at + WORD;
            at += length;
            out.ends[count++] = at;
        }
        out.count = count;
        window.position = at;
    }

    @Override
    public boolean next(Window window, Records out) {
        int at = window.position;
        int start = at + prefix.length();
        if (start > window.limit) {
            return window.ended && atEnd(window);
        } else if (blocked && !inBlock(window.offset(at))) {
            return enterBlock(window);
        }
        long length = prefix.recordLength(window.bytes, at);
        if (length < 0 || length > maxRecordSize || (ibm && (window.bytes[at + 2] | window.bytes[at + 3]) != 0)) {
            throw badPrefix(window, length);
        } else if (blocked && window.offset(start) + length > blockEnd) {
            throw failure(
                    window,
                    "gives a record that runs past the end of its block, at byte " + blockEnd
                            + ". If the file has no blocks, set recordPrefix=rdw.");
        } else if (length > window.limit - start) {
            if (window.ended) {
                throw pastEnd(window, length);
            }
            return false;
        }
        int end = start + (int) length;
        if (mayBeBlock) {
            refuseBlock(window, start, end);
        }
        window.position = end;
        if (!comment.isAt(window.bytes, start, end)) {
            out.add(start, end);
        }
        return true;
    }

    @Override
    public boolean sync(Window window, long offset) {
        return false;
    }

    /** A block looks like one record, and all its records but the first would be lost as text past the last field. */
    private void refuseBlock(Window window, int start, int end) {
        long at = start;
        int records = 0;
        for (; at + WORD <= end && (window.bytes[(int) at + 2] | window.bytes[(int) at + 3]) == 0; records++) {
            long length = prefix.recordLength(window.bytes, (int) at);
            at = length < 0 ? Integer.MAX_VALUE : at + WORD + length;
        }
        if (at == end && records > 1) {
            throw failure(
                    window,
                    "starts a block of " + records
                            + " records. Set recordPrefix=bdw. If it really is one record, set recordPrefix=be:0:2:4:inclusive.");
        }
        mayBeBlock = false;
    }

    private boolean inBlock(long offset) {
        if (offset <= blockStart || offset >= blockEnd) {
            Map.Entry<Long, Long> block = blocks.lowerEntry(offset);
            if (block == null || offset >= block.getValue()) {
                return false;
            }
            blockStart = block.getKey();
            blockEnd = block.getValue();
        }
        return true;
    }

    /** The length is in the first two bytes or, if the first bit is set, in all the others. */
    private boolean enterBlock(Window window) {
        int word = Integer.reverseBytes((int) Words.at(window.bytes, window.position));
        int length = word < 0 ? word & Integer.MAX_VALUE : word >>> 16;
        if (length < WORD || (word >= 0 && (short) word != 0)) {
            throw failure(window, "is not a block descriptor word. Check recordPrefix.");
        }
        blockStart = window.offset(window.position);
        blockEnd = blockStart + length;
        blocks.put(blockStart, blockEnd);
        while (blocks.firstEntry().getValue() < window.offset(0)) {
            blocks.pollFirstEntry();
        }
        window.position += WORD;
        return true;
    }

    /** Takes what is left after the last record, which may be a DOS end-of-file mark. */
    private boolean atEnd(Window window) {
        int left = window.limit - window.position;
        if (blocked && inBlock(window.offset(window.position))) {
            throw window.failure(
                    window.position,
                    "the file ends inside a block that should end at byte " + blockEnd + ". It is cut short.");
        } else if (left > 1 || (left == 1 && window.bytes[window.position] != 0x1A)) {
            throw failure(
                    window, "is not whole: the file is cut short. If these bytes are no record, set skipFooterBytes.");
        }
        window.position = window.limit;
        return left > 0;
    }

    private KerfException badPrefix(Window window, long length) {
        int at = window.position;
        if (ibm
                && length >= 0
                && window.bytes[at + 3] == 0
                && (window.bytes[at + 2] & ~3) == 0
                && window.bytes[at + 2] != 0) {
            return failure(
                    window,
                    "marks a segment of a spanned record (RECFM=VBS), which Kerf does not join. Copy the data set to RECFM=VB first. Else check recordPrefix.");
        } else if (length > maxRecordSize) {
            return failure(
                    window,
                    "gives a record of " + length
                            + " bytes. If that is right, raise maxRecordSize. Else check recordPrefix.");
        }
        return failure(
                window,
                ibm
                        ? "is not a record descriptor word. Set recordPrefix to the file's own form, such as le:2:2. If the file has no prefixes, it lost them in transfer."
                        : "gives no length that a record can have. Check recordPrefix, and whether it is inclusive.");
    }

    private KerfException pastEnd(Window window, long length) {
        int left = window.limit - window.position - prefix.length();
        return failure(
                window,
                "gives a record of " + length + " bytes, but the file ends after " + left
                        + ". It may be cut short. Else check recordPrefix.");
    }

    private KerfException failure(Window window, String predicate) {
        int end = Math.min(window.limit, window.position + Math.min(16, prefix.length()));
        String hex = HexFormat.ofDelimiter(" ").withUpperCase().formatHex(window.bytes, window.position, end);
        return window.failure(window.position, "the prefix " + hex + " " + predicate);
    }
}
