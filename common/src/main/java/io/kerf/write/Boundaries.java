package io.kerf.write;

import static io.kerf.options.Vocabulary.COMMENT;
import static io.kerf.options.Vocabulary.LINE_SEP;

import io.kerf.KerfException;
import io.kerf.frame.FlatFraming;
import io.kerf.frame.Token;
import io.kerf.options.Options;
import io.kerf.text.Encoding;
import io.kerf.text.Words;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a record must not hold or start with, if a reader is to find it whole. */
final class Boundaries {
    /** What is written after each record; empty if records have a length. */
    final byte[] terminator;

    /** The terminator's length in the file. */
    final int terminatorSize;

    /** All that a reader takes for a terminator. */
    final List<byte[]> terminators;

    private final Encoding draft;
    private final Token[] tokens;
    private final byte[] firstBytes;
    private final Token comment;

    /** A line end after a file's first custom terminator would be taken as a part of every terminator. */
    private final Token[] leadingLineEnds;

    /** @param draft the encoding of the bytes that will be checked: the file's, or one that is later turned into it */
    Boundaries(Options options, Encoding file, Encoding draft) {
        this.draft = draft;
        UnaryOperator<byte[]> redraft = bytes -> redraft(bytes, file, draft);
        boolean terminated = FlatFraming.isTerminated(options);
        String lineSep = options.find(LINE_SEP).orElse("\n");
        boolean lineEndsCount = terminated && (!options.has(LINE_SEP) || !holdsLineEnd(lineSep));
        List<byte[]> lineEnds = Stream.of("\n", "\r")
                .filter(end -> lineEndsCount && file.charset().newEncoder().canEncode(end))
                .flatMap(end -> file.spellings(end, "lineSep").stream())
                .map(redraft)
                .toList();

        byte[] inFile = terminated ? file.encode(lineSep, "lineSep") : new byte[0];
        terminator = redraft.apply(inFile);
        terminatorSize = inFile.length;
        terminators = options.has(LINE_SEP)
                ? file.spellings(lineSep, "lineSep").stream().map(redraft).toList()
                : lineEnds;
        tokens = terminators.stream().map(Token::of).toArray(Token[]::new);
        firstBytes = new byte[tokens.length];
        for (int i = 0; i < tokens.length; i++) {
            firstBytes[i] = terminators.get(i)[0];
        }
        comment = Token.of(redraft.apply(file.encode(options.get(COMMENT), "comment")));
        leadingLineEnds =
                options.has(LINE_SEP) ? lineEnds.stream().map(Token::of).toArray(Token[]::new) : new Token[0];
    }

    /** An option's bytes go by way of the file's encoding, which may give one byte to two characters. */
    static byte[] redraft(byte[] bytes, Encoding file, Encoding draft) {
        return file.equals(draft) ? bytes : file.show(bytes, 0, bytes.length).getBytes(draft.charset());
    }

    static boolean holdsLineEnd(String text) {
        return text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0;
    }

    boolean isTerminatorAt(byte[] bytes, int index, int limit) {
        return anyAt(tokens, bytes, index, limit);
    }

    /** The index of a terminator that starts before {@code end}, where the true one stands; or -1. */
    int earlyTerminator(byte[] bytes, int start, int end) {
        for (byte first : firstBytes) {
            int known = start;
            for (int i = start; (i = Words.indexOf(first, bytes, i, end)) < end; i++) {
                while (draft.canHide(first) && known < i) {
                    known += draft.charLength(bytes, known, end);
                }
                if (known <= i && isTerminatorAt(bytes, i, end + terminator.length)) {
                    return i;
                }
            }
        }
        return -1;
    }

    /** Why no record may start like this, or null. */
    @Nullable
    Unwritable badStart(byte[] bytes, int start, int end) {
        // A quote opens nothing in a comment, and the reader looks for the prefix before the terminator.
        if (comment.length > 0 && comment.isAt(bytes, start, end + terminator.length)) {
            String prefix = KerfException.quote(draft.show(bytes, start, start + comment.length));
            return new Unwritable("would start a record with " + prefix + ", which marks a comment. Change comment.");
        } else if (anyAt(leadingLineEnds, bytes, start, end)) {
            return new Unwritable("would start a record with a line end, which reads as a part of the lineSep before"
                    + " it. Remove the line end, or add one to lineSep.");
        }
        return null;
    }

    private static boolean anyAt(Token[] tokens, byte[] bytes, int index, int limit) {
        for (Token token : tokens) {
            if (token.isAt(bytes, index, limit)) {
                return true;
            }
        }
        return false;
    }
}
