package io.kerf.write;

import static io.kerf.options.Vocabulary.RECORD_LENGTH;
import static io.kerf.options.Vocabulary.RECORD_PREFIX;

import io.kerf.layout.RecordPrefix;
import io.kerf.options.Options;

/** The most bytes in a record, and a sentence on what would allow more. */
record Limit(int bytes, String remedy) {
    static Limit of(Options options) {
        Limit general = new Limit(options.maxRecordSize(), "Raise maxRecordSize.");
        Limit own = general;
        if (options.has(RECORD_LENGTH)) {
            own = new Limit(options.get(RECORD_LENGTH).intValue(), "Raise recordLength.");
        } else if (options.has(RECORD_PREFIX)) {
            own = new Limit(
                    Prefixes.longestRecord(RecordPrefix.parse(options.get(RECORD_PREFIX))),
                    "Set a recordPrefix with a wider length, such as be:0:4.");
        }
        return own.bytes <= general.bytes ? own : general;
    }

    Unwritable exceededBy(int length) {
        return new Unwritable("makes a record of " + length + " bytes, and the most is " + bytes + ". " + remedy);
    }
}
