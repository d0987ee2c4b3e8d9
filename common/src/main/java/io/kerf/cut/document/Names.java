package io.kerf.cut.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.kerf.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Remembers what each name in a document stands for, and finds that from the name's UTF-8, with no String.
 *
 * <p>Records mostly repeat their names in order, and with the same punctuation and indentation. So each name also keeps
 * the name that followed it last time, and its own <em>phrase</em>: bytes around it that its reader has checked. Where
 * the expected phrase stands, one comparison takes the place of scanning, checking and looking up.
 */
final class Names<T> {
    static final int UNEXPECTED = -1;

    /** Keys that are data, such as ids, never repeat, and must not pile up. */
    private static final int MOST_BYTES = 1 << 20;

    private static final int BYTES_PER_NAME = 256;
    private static final int LONGEST_PHRASE = 128;
    private static final long SPREAD = 0x9E3779B97F4A7C15L;
    private static final byte[] NO_PHRASE = {};

    private final Function<String, T> resolver;
    /** Links are indexes in this list, as storing a reference costs the collector's barrier. */
    private final List<Known<T>> all = new ArrayList<>();
    /** The first name of each hash, or -1. */
    private int[] slots = {-1};

    private int last;
    private int expected;
    private int heldBytes;
    private long group;
    private long groupOfForgetting = -1;

    private static final class Known<T> {
        final byte[] name;
        final int length;
        final String text;
        final T meaning;
        int sameHash;
        int follower;
        byte[] phrase = NO_PHRASE;
        int phraseLength;
        long group = -1;

        Known(byte[] bytes, int start, int end, Function<String, T> resolver) {
            name = Arrays.copyOfRange(bytes, start, end + Long.BYTES);
            length = end - start;
            text = new String(name, 0, length, UTF_8);
            meaning = resolver.apply(text);
        }
    }

    Names(Function<String, T> resolver) {
        this.resolver = resolver;
    }

    /** The meaning of a name that a parser has made a String of. */
    T get(String name) {
        if (expected < all.size() && all.get(expected).text.equals(name)) {
            return take(expected);
        }
        byte[] utf8 = name.getBytes(UTF_8);
        return get(Arrays.copyOf(utf8, utf8.length + Long.BYTES), 0, utf8.length);
    }

    /** The meaning of this name, which becomes the last. */
    T get(byte[] bytes, int start, int end) {
        int index = slots[hash(bytes, start, end)];
        while (index >= 0 && !isNamed(all.get(index), bytes, start, end)) {
            index = all.get(index).sameHash;
        }
        index = index >= 0 ? index : learn(bytes, start, end);
        all.get(last).follower = index;
        return take(index);
    }

    /** Says that these bytes, wherever a name may come, are well formed and give the last name. */
    void setPhrase(byte[] bytes, int start, int end) {
        Known<T> known = all.get(last);
        int length = end - start;
        if (length <= LONGEST_PHRASE) {
            if (known.phrase.length < length + Long.BYTES) {
                known.phrase = new byte[length + Long.BYTES];
            }
            System.arraycopy(bytes, start, known.phrase, 0, length);
            known.phraseLength = length;
        }
    }

    /** The index after the expected name's phrase, if that starts here, and then that name becomes the last. */
    int passExpected(byte[] bytes, int start) {
        if (expected < all.size()) {
            Known<T> known = all.get(expected);
            if (known.phraseLength > 0 && same(known.phrase, 0, bytes, start, known.phraseLength)) {
                take(expected);
                return start + known.phraseLength;
            }
        }
        return UNEXPECTED;
    }

    /** Of the last name. */
    T meaning() {
        return all.get(last).meaning;
    }

    /** Of the last name, in bytes. */
    int length() {
        return all.get(last).length;
    }

    /** Counts the last name in a group, such as one tag's attributes, and returns whether it is surely new there. */
    boolean addTo(long groupNumber) {
        Known<T> known = all.get(last);
        boolean isNew = known.group != groupNumber && groupOfForgetting != groupNumber;
        known.group = group = groupNumber;
        return isNew;
    }

    /** For runs of a word or two, on which the JDK's comparison spends most of its time starting. */
    static boolean same(byte[] one, int inOne, byte[] other, int inOther, int length) {
        int i = 0;
        long differences = Words.at(one, inOne) ^ Words.at(other, inOther);
        while (length - i > Long.BYTES && differences == 0) {
            i += Long.BYTES;
            differences = Words.at(one, inOne + i) ^ Words.at(other, inOther + i);
        }
        return (differences & Words.firstBytes(length - i)) == 0;
    }

    private T take(int index) {
        Known<T> known = all.get(index);
        last = index;
        expected = known.follower;
        return known.meaning;
    }

    private static boolean isNamed(Known<?> known, byte[] bytes, int start, int end) {
        return known.length == end - start && same(known.name, 0, bytes, start, known.length);
    }

    private int learn(byte[] bytes, int start, int end) {
        if (heldBytes > MOST_BYTES) {
            all.clear();
            slots = new int[] {-1};
            last = heldBytes = 0;
            groupOfForgetting = group;
        }
        all.add(new Known<>(bytes, start, end, resolver));
        heldBytes += BYTES_PER_NAME + end - start;
        int unlinked = all.size() - 1;
        if (all.size() > slots.length / 2) {
            slots = new int[4 * slots.length];
            Arrays.fill(slots, -1);
            unlinked = 0;
        }
        for (int index = unlinked; index < all.size(); index++) {
            Known<T> known = all.get(index);
            int slot = hash(known.name, 0, known.length);
            known.sameHash = slots[slot];
            slots[slot] = index;
        }
        return all.size() - 1;
    }

    private int hash(byte[] bytes, int start, int end) {
        long hash = 0;
        for (int i = start; i < end; i += Long.BYTES) {
            // Only the top bits of a product depend on every byte.
            hash = Long.reverseBytes((hash ^ (Words.at(bytes, i) & Words.firstBytes(end - i))) * SPREAD);
        }
        return (int) hash & (slots.length - 1);
    }
}
