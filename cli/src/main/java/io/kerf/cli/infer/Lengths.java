package io.kerf.cli.infer;

import io.kerf.layout.RecordPrefix;
import io.kerf.options.Vocabulary;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds records that have no terminator: those after a length prefix, and those of one length. */
final class Lengths {
    private static final int LONGEST = 4096;
    private static final int COMPARED = 4096;
    private static final int DESCRIPTOR = 4;
    private static final double FAINTEST_ECHO = 0.03;

    private Lengths() {}

    /** The records after IBM's record descriptor words, or after a common variant. None if there are none such. */
    static List<byte[]> prefixed(Sample sample, Draft draft) {
        byte[] bytes = sample.bytes();
        for (String name : List.of("rdw", "be:0:2:4", "be:0:4", "le:2:2", "le:2:2:inclusive", "le:0:4")) {
            RecordPrefix prefix = RecordPrefix.parse(name);
            // Lengths are taken to be under 64 KiB, which leaves two of the four bytes zero.
            int lowBytes = prefix.offset() + (prefix.bigEndian() ? prefix.size() - 2 : 0);
            int zeros = 2 - lowBytes;
            List<byte[]> records = new ArrayList<>();
            int at = 0;
            while (at + DESCRIPTOR <= bytes.length && bytes[at + zeros] == 0 && bytes[at + zeros + 1] == 0) {
                int length = DESCRIPTOR + (int) prefix.recordLength(bytes, at);
                if (length <= DESCRIPTOR) {
                    break;
                } else if (at + length <= bytes.length) {
                    records.add(Arrays.copyOfRange(bytes, at + DESCRIPTOR, at + length));
                }
                at += length;
            }
            if (records.size() > 1 && (sample.complete() ? at == bytes.length : at + DESCRIPTOR > bytes.length)) {
                draft.set(Vocabulary.RECORD_PREFIX, name);
                return records;
            }
        }
        return List.of();
    }

    /** The records of the length at which the bytes repeat their pattern. None if they do not. */
    static List<byte[]> even(Sample sample, Charset charset, Draft draft) {
        byte[] bytes = sample.bytes();
        byte[] kinds = kinds(bytes, charset);
        int tail = 0;
        while (sample.complete()
                && tail < Math.min(2, bytes.length)
                && "\r\n\u001A".indexOf(bytes[bytes.length - 1 - tail]) >= 0) {
            tail++;
        }
        long total = sample.length();
        int slack = sample.complete() ? tail : 2;
        int[] lengths = IntStream.rangeClosed(4, Math.min(LONGEST, bytes.length / 2))
                .filter(length -> total < 0 || total % length <= slack)
                .toArray();
        // Runs of blanks agree at any distance, so what counts is how far a length stands out from its neighbours.
        double[] echoes = Arrays.stream(lengths)
                .mapToDouble(length -> agreement(bytes, kinds, length)
                        - (agreement(bytes, kinds, length - 1) + agreement(bytes, kinds, length + 1)) / 2)
                .toArray();
        double loudest = Arrays.stream(echoes).max().orElse(0);
        if (loudest < FAINTEST_ECHO) {
            return List.of();
        }
        int length = lengths[
                IntStream.range(0, lengths.length)
                        .filter(i -> echoes[i] >= 0.7 * loudest)
                        .findFirst()
                        .orElseThrow()];
        draft.set(Vocabulary.RECORD_LENGTH, length);
        draft.doubt("Nothing ends the records, but the bytes repeat their pattern every " + length
                + ". If the preview's rows do not line up, change recordLength.");
        return IntStream.range(0, bytes.length / length)
                .mapToObj(i -> Arrays.copyOfRange(bytes, i * length, (i + 1) * length))
                .toList();
    }

    private static byte[] kinds(byte[] bytes, Charset charset) {
        byte[] kindOfByte = new byte[256];
        for (int b = 0; b < kindOfByte.length; b++) {
            char c = new String(new byte[] {(byte) b}, charset).charAt(0);
            kindOfByte[b] = (byte) (c == ' ' ? 0 : Character.isDigit(c) ? 1 : Character.isISOControl(c) ? 2 : 3);
        }
        byte[] kinds = new byte[bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            kinds[i] = kindOfByte[bytes[i] & 0xFF];
        }
        return kinds;
    }

    private static double agreement(byte[] bytes, byte[] kinds, int distance) {
        int count = Math.min(COMPARED, bytes.length - distance);
        int same = 0;
        for (int i = 0; i < count; i++) {
            same += (bytes[i] == bytes[i + distance] ? 1 : 0) + (kinds[i] == kinds[i + distance] ? 1 : 0);
        }
        return same / (2.0 * count);
    }
}
