package io.kerf.cut.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.KerfException;
import io.kerf.frame.Records;
import io.kerf.frame.document.DocumentFraming;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Jackson, which decides whether a doubtful record is JSON, and says why not. */
final class JsonJudge {
    /** The framer has bounded sizes and depth already. NaN and Infinity are what Python writes, and Spark reads. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DocumentFraming.MAX_DEPTH)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .build();

    private JsonJudge() {}

    /** Fails unless the text of this record is one value. */
    static void check(byte[] bytes, int start, int end, Records records, int record) {
        // Bytes that are not UTF-8 would stop the parser, but must spoil only their field.
        String text = new String(bytes, start, end - start, UTF_8).replace('\uFFFD', '?');
        // Jackson guesses an encoding from the first four bytes.
        byte[] valid = ("    " + text + "\n").getBytes(UTF_8);
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), valid)) {
            parser.nextToken();
            parser.skipChildren();
            if (parser.nextToken() != null) {
                throw failure(records, record, "More follows its value");
            }
        } catch (JacksonException e) {
            throw failure(
                    records,
                    record,
                    e.getOriginalMessage().replaceAll(" \\((?:for \\w+ starting|start marker) at .*|: enable `.*", ""));
        }
    }

    static KerfException failure(Records records, int record, String reason) {
        return records.window.failure(
                records.starts[record],
                "the record that starts here is not JSON, so the document is corrupt. " + reason + ".");
    }
}
