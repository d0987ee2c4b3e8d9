package io.kerf.cli.infer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.kerf.KerfException;
import io.kerf.cli.infer.Dialects.Fit;
import io.kerf.cli.print.Text;
import io.kerf.options.Format;
import io.kerf.options.Vocabulary;
import io.kerf.plan.SourceFile;
import io.kerf.schema.Column;
import io.kerf.schema.Type;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Tries the formats on a sample, from the one that is hardest to mistake. */
public final class Inference {
    /** A dialect that scores this well is not weighed against fixed widths. */
    private static final double CONVINCING = 0.7;

    private static final double PLAUSIBLE = 0.4;
    private static final Pattern OTHER_FORMAT = Pattern.compile(
            "(?s)PAR1.*|ORC\\W.*|Obj\\x01.*|%PDF.*|.PNG.*|PK\\x03.*|GIF8.*|.{6}JFIF.*|\\x1F\\x8B.*|BZh.1AY.*");

    private final Sample sample;
    private final Draft draft;
    private final Charset charset;
    private final String text;

    private Inference(Sample sample, @Nullable Charset given, Draft draft) {
        this.sample = sample;
        this.draft = draft;
        if (given != null) {
            draft.set(Vocabulary.ENCODING, given.name());
        }
        charset = Encodings.marked(sample.bytes())
                .orElseGet(() -> given != null ? given : Encodings.guess(sample, draft));
        text = new String(sample.bytes(), charset).replaceFirst("^\uFEFF+", "").replaceFirst("\\x1A\\z", "");
    }

    /**
     * Proposes a way to read a file.
     *
     * @param alone false if other files are to be read with it
     * @param encoding null to guess it
     */
    public static Proposal of(SourceFile file, boolean alone, @Nullable Charset encoding, Configuration conf)
            throws IOException {
        Sample sample = Sample.of(file, conf);
        String magic = new String(sample.bytes(), 0, Math.min(16, sample.bytes().length), ISO_8859_1);
        if (magic.startsWith("SEQ\u0006")) {
            return new Proposal(Format.SEQUENCEFILE, null, Map.of(), List.of());
        } else if (OTHER_FORMAT.matcher(magic).matches()) {
            return wholeFile();
        }
        Draft draft = new Draft(alone && sample.complete());
        if (!alone || !sample.complete()) {
            draft.doubt("This comes from " + Text.size(sample.bytes().length) + " at the start of "
                    + sample.name().substring(sample.name().lastIndexOf('/') + 1)
                    + ". To try it on all the data, run kerf check with the arguments of kerf cat.");
        }
        return new Inference(sample, encoding, draft).propose();
    }

    private static Proposal wholeFile() {
        return new Proposal(
                Format.WHOLEFILE,
                null,
                Map.of(),
                List.of("This is not text, and has no records that Kerf can find. If it is compressed, give it its"
                        + " usual extension. If it comes from a mainframe, use fixedwidth with its copybook."));
    }

    private Proposal propose() {
        List<byte[]> prefixed = Lengths.prefixed(sample, draft);
        if (!prefixed.isEmpty()) {
            return ofRecords(prefixed);
        }
        return Json.propose(text, draft)
                .or(() -> Xml.propose(text, draft))
                .or(() -> Logs.propose(text, draft))
                .orElseGet(this::flat);
    }

    private Proposal flat() {
        boolean binary = isBinary(text);
        Dialects dialects = new Dialects(text, sample.complete());
        List<Fit> fits = binary ? List.of() : dialects.fits();
        double best = fits.isEmpty() ? 0 : fits.getFirst().score();
        if (best >= CONVINCING) {
            return delimited(fits);
        }
        String terminator = binary ? "" : dialects.loneTerminator().orElse("");
        if (binary
                || (terminator.isEmpty()
                        && text.stripTrailing().lines().limit(2).count() < 2)) {
            List<byte[]> records = Lengths.even(sample, charset, draft);
            if (!records.isEmpty()) {
                return ofRecords(records);
            } else if (binary) {
                return wholeFile();
            }
        }
        Optional<Proposal> fixed = FixedWidth.ofLines(text, sample.complete(), terminator, charset, draft);
        if (fixed.isPresent()) {
            return fixed.get();
        } else if (best >= PLAUSIBLE) {
            return delimited(fits);
        }
        draft.doubt("No separator or alignment was found, so each record is one column.");
        return Delimited.propose(Dialect.lines(terminator), text, sample.complete(), draft);
    }

    private Proposal delimited(List<Fit> fits) {
        Fit best = fits.getFirst();
        if (fits.size() > 1 && fits.get(1).score() > 0.9 * best.score()) {
            draft.doubt(KerfException.quote(fits.get(1).dialect().separator()) + " fits nearly as well as "
                    + KerfException.quote(best.dialect().separator()) + " for sep.");
        } else if (best.score() < CONVINCING) {
            draft.doubt("The separator does not fit well. Look at the preview with care.");
        }
        return Delimited.propose(best.dialect(), text, sample.complete(), draft);
    }

    private Proposal ofRecords(List<byte[]> records) {
        List<String> texts =
                records.stream().map(record -> new String(record, charset)).toList();
        if (!isBinary(String.join("", texts))) {
            return FixedWidth.ofRecords(texts, charset, draft);
        }
        draft.set(Vocabulary.POSITIONS, "1-");
        draft.doubt("The records hold packed or binary fields, which only their description can tell apart. Set"
                + " copybook in place of positions and the schema.");
        return draft.finish(Format.FIXEDWIDTH, List.of(new Column("record", Type.Simple.BINARY)));
    }

    /** Text has a few control characters for separators and padding, but not many kinds of them. */
    private static boolean isBinary(String text) {
        return text.chars()
                        .filter(Character::isISOControl)
                        .filter(c -> "\t\n\r\f\0".indexOf(c) < 0)
                        .distinct()
                        .count()
                > 4;
    }
}
