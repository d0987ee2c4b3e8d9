package io.kerf.cut.document;

import io.kerf.text.Scratch;
import org.jspecify.annotations.Nullable;

/**
 * A walk through one record, which begins after the name in its start tag. Each element is either skipped, or asked for
 * all of its attributes and then for all of its children. Names keep their prefixes, and text comes as UTF-8.
 */
sealed interface XmlCursor permits ParsedXml, PlainXml {
    /** What the next attribute's name stands for, or null at the end of the tag. */
    <T> @Nullable T nextAttribute(Names<T> names);

    /** Appends the current attribute's value. */
    void appendAttribute(Scratch out);

    /**
     * What the next child's name stands for, or null at the end of the open element.
     *
     * @param text takes the text on the way there
     */
    <T> @Nullable T nextChild(Names<T> names, @Nullable Scratch text);

    /** Moves past the end of the element that has just started. */
    void skip();

    /** The place after the start tag that was just passed. */
    int contentStart();

    /** Appends the XML from such a place up to the end tag that was just passed, as it is written. */
    void appendContent(int start, Scratch out);
}
