package io.kerf.cut.document;

import static io.kerf.cut.document.Names.UNEXPECTED;
import static io.kerf.cut.document.XmlText.DOUBT;

import io.kerf.frame.document.DocumentFraming;
import io.kerf.frame.document.Space;
import io.kerf.text.Scratch;
import io.kerf.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Walks the bytes of an ordinary record, several times as fast as a parser that makes chars and events. It refuses
 * nothing: at a fault, or at anything rare, it gives up and ends every open element, and {@link ParsedXml} then reads
 * the record afresh. So it may pass only what Woodstox passes, with the same values.
 */
final class PlainXml implements XmlCursor {
    private final XmlText text = new XmlText();
    private final Names<Boolean> legalNames = new Names<>(XmlParsers::isName);
    private final Names<String> skippedChildren = new Names<>(name -> name);
    private final Names<String> skippedAttributes = new Names<>(name -> name);

    /** The names of the open elements. */
    private final int[] nameStarts = new int[DocumentFraming.MAX_DEPTH];

    private final int[] nameLengths = new int[DocumentFraming.MAX_DEPTH];

    private byte[] bytes = {};
    private int end;
    private int at;
    private int depth;
    private int contentEnd;
    private long tagNumber;
    private int attributeCount;
    /** The opening quote of the current attribute. The walk stays there until the value is wanted, or passed. */
    private int quote;
    /** Whether the last start tag is also its element's end. */
    private boolean isEmpty;

    private boolean gaveUp;

    /** Moves into the record, which is all that the buffer holds. */
    void open(Scratch record, Doctype doctype) {
        // XML never has a zero, so this one ends every loop.
        bytes = record.reserve(1);
        end = record.end;
        bytes[end] = 0;
        text.open(bytes, end, doctype);
        at = Words.PADDING;
        depth = quote = 0;
        isEmpty = gaveUp = false;
        passToChild(skippedChildren, null);
    }

    /** After a walk to the record's end, whether what it gave can be trusted. */
    boolean succeeded() {
        return !gaveUp && at == end;
    }

    @Override
    public <T> @Nullable T nextAttribute(Names<T> names) {
        if (bytes[at] == '>') {
            at++;
            return null;
        }
        return passToAttribute(names) ? names.meaning() : null;
    }

    @Override
    public void appendAttribute(Scratch out) {
        passValue(out);
    }

    @Override
    public <T> @Nullable T nextChild(Names<T> names, @Nullable Scratch out) {
        return passToChild(names, out) ? names.meaning() : null;
    }

    @Override
    public void skip() {
        for (int open = 1; open > 0; open++) {
            while (nextAttribute(skippedAttributes) != null) {
                passValue(null);
            }
            while (!passToChild(skippedChildren, null)) {
                if (--open == 0) {
                    return;
                }
            }
        }
    }

    @Override
    public int contentStart() {
        return at;
    }

    @Override
    public void appendContent(int start, Scratch out) {
        if (!gaveUp) {
            out.append(bytes, start, contentEnd);
        }
    }

    private boolean passToChild(Names<?> names, @Nullable Scratch out) {
        if (isEmpty) {
            isEmpty = false;
            depth--;
            return false;
        }
        int afterPhrase = out == null ? names.passExpected(bytes, at) : UNEXPECTED;
        if (afterPhrase != UNEXPECTED) {
            return enter(names, afterPhrase - 1);
        }
        int afterSpace = out == null ? skipSpace(at) : at;
        int tag = text.passToTag(afterSpace, out);
        if (tag == DOUBT) {
            return giveUp();
        } else if (bytes[tag + 1] != '/') {
            return passStartTag(names, afterSpace == tag ? at : tag, tag + 1);
        }
        passEndTag(tag);
        return false;
    }

    /** A child's phrase runs from the indentation to the byte after the name, which shows that the name ends there. */
    private boolean passStartTag(Names<?> names, int phrase, int start) {
        int nameEnd = passName(start);
        if (nameEnd == DOUBT) {
            return giveUp();
        }
        names.get(bytes, start, nameEnd);
        names.setPhrase(bytes, phrase, nameEnd + 1);
        return enter(names, nameEnd);
    }

    private boolean enter(Names<?> names, int nameEnd) {
        if (depth == nameStarts.length) {
            return giveUp();
        }
        nameLengths[depth] = names.length();
        nameStarts[depth++] = nameEnd - names.length();
        tagNumber++;
        attributeCount = 0;
        at = nameEnd;
        return true;
    }

    private void passEndTag(int tag) {
        int length = nameLengths[--depth];
        int close = Names.same(bytes, nameStarts[depth], bytes, tag + 2, length) ? tag + 2 + length : end;
        close = bytes[close] == '>' ? close : skipSpace(close);
        contentEnd = tag;
        at = close + 1;
        if (bytes[close] != '>') {
            giveUp();
        }
    }

    /** An attribute's phrase runs from the space before its name to its opening quote. */
    private boolean passToAttribute(Names<?> names) {
        if (at == quote) {
            passValue(null);
        }
        int value = names.passExpected(bytes, at);
        if (value == UNEXPECTED) {
            int next = skipSpace(at);
            isEmpty = bytes[next] == '/' && bytes[next + 1] == '>';
            if (isEmpty || bytes[next] == '>') {
                at = next + (isEmpty ? 2 : 1);
                return false;
            }
            value = next == at ? DOUBT : passToValue(names, next);
        }
        if (value == DOUBT || !names.addTo(tagNumber) || ++attributeCount > XmlParsers.MOST_ATTRIBUTES) {
            return giveUp();
        }
        at = quote = value - 1;
        return true;
    }

    private int passToValue(Names<?> names, int start) {
        int nameEnd = passName(start);
        int equals = nameEnd == DOUBT ? end : skipSpace(nameEnd);
        int opening = bytes[equals] == '=' ? skipSpace(equals + 1) : end;
        if (bytes[opening] != '"' && bytes[opening] != '\'') {
            return DOUBT;
        }
        names.get(bytes, start, nameEnd);
        names.setPhrase(bytes, at, opening + 1);
        return opening + 1;
    }

    private void passValue(@Nullable Scratch out) {
        at = text.passQuoted(quote, out);
        if (at == DOUBT) {
            giveUp();
        }
    }

    private int passName(int start) {
        int i = start;
        while (!endsName(bytes[i])) {
            i++;
        }
        return i > start && i < end && legalNames.get(bytes, start, i) ? i : DOUBT;
    }

    private static boolean endsName(byte b) {
        return (b & 0xFF) <= ' ' || b == '>' || b == '/' || b == '=';
    }

    private int skipSpace(int start) {
        return Space.skip(bytes, start, end);
    }

    /** Returns false, as at the end of a tag or element. */
    private boolean giveUp() {
        gaveUp = true;
        isEmpty = false;
        at = end;
        return false;
    }
}
