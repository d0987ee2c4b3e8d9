package io.kerf.cli.infer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.frame.ByteOrderMark;
import io.kerf.options.Vocabulary;
import io.kerf.text.Words;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Guesses a sample's encoding. */
final class Encodings {
    static final Charset EBCDIC = Charset.forName("IBM037");

    private static final Pattern XML_DECLARATION = Pattern.compile("\\s*<\\?xml[^>]*encoding *= *[\"'](\\w[\\w.-]*)");

    /** An encoding with the first bytes of its everyday characters. Text in another encoding strays outside them. */
    private record Script(String charset, double share, IntPredicate everyday) {}

    /** The narrowest come first: Korean would pass for Chinese, but not the other way round. */
    private static final List<Script> SCRIPTS = List.of(
            new Script("EUC-KR", 1, first -> first >= 0xB0 && first <= 0xC8),
            new Script("GBK", 0.9, first -> (first >= 0xA1 && first <= 0xA3) || (first >= 0xB0 && first <= 0xD7)),
            new Script("Big5", 0.9, first -> first >= 0xA1 && first <= 0xC6),
            new Script("Shift_JIS", 0.9, first -> first <= 0x98 || (first >= 0xA6 && first <= 0xDF)),
            new Script("windows-1251", 0.9, first -> first >= 0xC0));

    private Encodings() {}

    /** The encoding that a byte-order mark names, which readers follow with no option. */
    static Optional<Charset> marked(byte[] bytes) {
        return ByteOrderMark.at(Arrays.copyOf(bytes, Words.PADDING), 0, Math.min(bytes.length, Integer.BYTES));
    }

    static Charset guess(Sample sample, Draft draft) {
        byte[] bytes = sample.bytes();
        Matcher declaration = XML_DECLARATION.matcher(new String(bytes, 0, Math.min(200, bytes.length), ISO_8859_1));
        boolean declared = declaration.lookingAt()
                && Charset.isSupported(declaration.group(1))
                && !declaration.group(1).matches("(?i)utf.*");
        Charset charset = declared ? Charset.forName(declaration.group(1)) : byContent(sample);
        if (!charset.equals(UTF_8)) {
            draft.set(Vocabulary.ENCODING, charset.name());
            if (!declared) {
                draft.doubt("The encoding is a guess. If the preview's letters are wrong, give --encoding.");
            }
        }
        return charset;
    }

    private static Charset byContent(Sample sample) {
        byte[] bytes = sample.bytes();
        int head = Math.min(bytes.length, 4096);
        long[] zeros = new long[2];
        IntStream.range(0, head).filter(i -> bytes[i] == 0).forEach(i -> zeros[i % 2]++);
        if (Math.max(zeros[0], zeros[1]) > head / 4 && Math.min(zeros[0], zeros[1]) <= head / 50) {
            return zeros[1] > zeros[0] ? UTF_16LE : UTF_16BE;
        } else if (decodes(sample, UTF_8)) {
            return UTF_8;
        } else if (plainCharacters(bytes, head, EBCDIC) > 1.5 * plainCharacters(bytes, head, ISO_8859_1)
                && hasEbcdicBlanksAndDigits(bytes, head)) {
            return EBCDIC;
        }
        // In Latin scripts an accented letter mostly stands between plain ones.
        long high = IntStream.range(0, bytes.length).filter(i -> bytes[i] < 0).count();
        long paired = IntStream.range(1, bytes.length)
                .filter(i -> bytes[i] < 0 && bytes[i - 1] < 0)
                .count();
        return SCRIPTS.stream()
                .filter(script -> 3 * paired > high && fits(sample, script))
                .map(script -> Charset.forName(script.charset()))
                .findFirst()
                .or(() -> Optional.of(Charset.forName("windows-1252")).filter(western -> decodes(sample, western)))
                .orElse(ISO_8859_1);
    }

    private static long plainCharacters(byte[] bytes, int count, Charset charset) {
        return new String(bytes, 0, count, charset)
                .chars()
                .filter(c -> c == ' ' || (c < 0x80 && Character.isLetterOrDigit(c)))
                .count();
    }

    /** Tells EBCDIC from dense Chinese or Russian, whose bytes are letters in it too. */
    private static boolean hasEbcdicBlanksAndDigits(byte[] bytes, int count) {
        String text = new String(bytes, 0, count, EBCDIC);
        long blanks = text.chars().filter(c -> c == ' ').count();
        long digits = text.chars().filter(Character::isDigit).count();
        long asciiBlanks = IntStream.range(0, count)
                .filter(i -> bytes[i] == ' ' || bytes[i] == '\n')
                .count();
        return blanks + digits > count / 6 && 4 * asciiBlanks <= blanks + digits / 4;
    }

    private static boolean fits(Sample sample, Script script) {
        Charset charset = Charset.forName(script.charset());
        int[] firsts = new String(sample.bytes(), charset)
                .chars()
                .filter(c -> c >= 0x80)
                .limit(2000)
                .map(c -> Character.toString(c).getBytes(charset)[0] & 0xFF)
                .toArray();
        return decodes(sample, charset)
                && IntStream.of(firsts).filter(script.everyday()).count() >= script.share() * firsts.length;
    }

    /** A character that the sample's end cuts in two does not count against it. */
    private static boolean decodes(Sample sample, Charset charset) {
        return charset.newDecoder()
                .decode(ByteBuffer.wrap(sample.bytes()), CharBuffer.allocate(sample.bytes().length), sample.complete())
                .isUnderflow();
    }
}
