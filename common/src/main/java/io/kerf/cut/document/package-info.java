/**
 * Finds the fields of XML elements, JSON values and log events. One parser passes over each batch, and notes where the
 * text of every wanted value lies; the decoders then read those a column at a time.
 */
@NullMarked
package io.kerf.cut.document;

import org.jspecify.annotations.NullMarked;
