package io.kerf.cut.document;

import io.kerf.KerfException;
import io.kerf.frame.Records;
import io.kerf.text.Chars;
import io.kerf.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.EntityDeclaration;
import org.codehaus.stax2.XMLStreamReader2;

/**
 * The declarations that a document makes itself; a DTD that it only names is never read. What each entity expands to
 * is measured before any record is parsed, so that no expansion can run away.
 */
final class Doctype {
    /** Declarations may make a record this many times as long, plus the allowance. */
    private static final int GROWTH = 10;

    static final int ALLOWANCE = 16 << 10;
    private static final int LONGEST = 256 << 10;
    private static final int DEEPEST = 50;
    private static final Pattern REFERENCE = Pattern.compile("&([^&;#]++);");
    private static final Pattern PARAMETER_ENTITY = Pattern.compile("<!ENTITY\\s++%");
    /** An attribute list with a default, or with a type that changes the spaces in a value. */
    private static final Pattern ALTERING_LIST = Pattern.compile(
            "<!ATTLIST(?!\\s++[^\\s>]++(?:\\s++[^\\s>]++\\s++CDATA\\s++#(?:REQUIRED|IMPLIED))*+\\s*+>)");
    /** Text that means the same wherever it is put. */
    private static final Pattern PLAIN_TEXT = Pattern.compile("[^&\\]>\\x00-\\x1F]++");

    private static final Map<String, String> PREDEFINED =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");
    private static final String RUNAWAY = " That is refused as runaway entity expansion.";

    static final Doctype NONE = new Doctype("");

    /** What a parser must see before the records. */
    final String text;
    /** Whether an element's attributes may differ from what its tag says. */
    final boolean altersAttributes;

    private final Map<String, String> replacements = new HashMap<>();
    /** Each entity's length, in which a reference counts too, as even an empty one takes time. */
    private final Map<String, Long> sizes = new HashMap<>();

    private long largest;

    private Doctype(String text) {
        this.text = text;
        altersAttributes = ALTERING_LIST.matcher(text).find();
    }

    /** @param one holds what stands between the DOCTYPE's square brackets */
    static Doctype read(Records one) {
        String declarations = one.show(0);
        if (declarations.isBlank()) {
            return NONE;
        } else if (declarations.length() > LONGEST) {
            throw failure(one, 0, "its DOCTYPE is longer than " + LONGEST + " characters, which is the limit.");
        } else if (PARAMETER_ENTITY.matcher(declarations).find()) {
            throw failure(
                    one, 0, "its DOCTYPE declares a parameter entity. Those, and external entities, are refused.");
        }
        Doctype doctype = new Doctype("<!DOCTYPE records [" + declarations + "]>");
        for (EntityDeclaration entity : doctype.entities(one)) {
            if (entity.getNotationName() != null) {
                continue;
            } else if (entity.getSystemId() != null) {
                throw failure(
                        one,
                        0,
                        "it declares the external entity " + entity.getName()
                                + ". External entities are refused, and never fetched: put the text in the document.");
            } else if (entity.getReplacementText().contains("<")) {
                throw failure(one, 0, "the entity " + entity.getName() + " holds markup, but only text is supported.");
            }
            doctype.replacements.put(entity.getName(), entity.getReplacementText());
        }
        doctype.replacements.keySet().forEach(name -> doctype.size(name, 0, one));
        return doctype;
    }

    /** The most characters that a record may come to. */
    static long longest(Records records, int record) {
        return ALLOWANCE + (long) GROWTH * (records.ends[record] - records.starts[record]);
    }

    static KerfException runaway(Records records, int record) {
        return failure(
                records,
                record,
                "its DOCTYPE makes this record longer than " + longest(records, record) + " characters." + RUNAWAY);
    }

    /** An entity's text, unless that needs a parser or the entity is not declared. */
    Optional<String> plainEntity(String name) {
        return Optional.ofNullable(PREDEFINED.get(name))
                .or(() -> Optional.ofNullable(replacements.get(name)).filter(PLAIN_TEXT.asMatchPredicate()));
    }

    void checkExpansion(Records records, int record) {
        if (largest > 0 && largest * ampersands(records, record) > longest(records, record)) {
            long size = 0;
            for (Matcher reference = REFERENCE.matcher(records.show(record)); reference.find(); ) {
                size += sizes.getOrDefault(reference.group(1), 0L);
            }
            if (size > longest(records, record)) {
                throw runaway(records, record);
            }
        }
    }

    private static int ampersands(Records records, int record) {
        int count = 0;
        int end = records.ends[record];
        for (int i = records.starts[record]; (i = Words.indexOf((byte) '&', records.window.bytes, i, end)) < end; i++) {
            count++;
        }
        return count;
    }

    private long size(String name, int depth, Records one) {
        String replacement = replacements.get(name);
        if (replacement == null || sizes.containsKey(name)) {
            return sizes.getOrDefault(name, 0L);
        }
        long size = replacement.length();
        for (Matcher reference = REFERENCE.matcher(replacement); depth < DEEPEST && reference.find(); ) {
            size += size(reference.group(1), depth + 1, one);
        }
        if (depth == DEEPEST || size > LONGEST) {
            throw failure(
                    one,
                    0,
                    "the entity " + name + " nests over " + DEEPEST + " deep or expands to over " + LONGEST
                            + " characters." + RUNAWAY);
        }
        sizes.put(name, size);
        largest = Math.max(largest, size);
        return size;
    }

    /** The defaults of attributes expand during this parse, before anything has been measured. */
    private List<EntityDeclaration> entities(Records one) {
        Chars document = new Chars();
        document.append(text + "<records/>");
        try {
            XMLStreamReader2 parser = new XmlParsers(4L * LONGEST / text.length()).open(document);
            parser.next();
            List<?> declared = (List<?>) parser.getProperty("javax.xml.stream.entities");
            return declared == null
                    ? List.of()
                    : declared.stream().map(EntityDeclaration.class::cast).toList();
        } catch (XMLStreamException e) {
            throw failure(one, 0, "its DOCTYPE cannot be read. " + XmlParsers.reason(e));
        }
    }

    private static KerfException failure(Records records, int record, String reason) {
        return records.window.failure(records.starts[record], reason);
    }
}
