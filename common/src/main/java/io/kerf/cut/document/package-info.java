/**
 * Finds the fields of XML elements, JSON values and log events. One walk through each record checks it, and notes where
 * the text of every wanted value lies; the decoders then read those a column at a time. Kerf's own cursors walk ordinary
 * XML and JSON, and leave what is rare or wrong to Woodstox and Jackson.
 */
@NullMarked
package io.kerf.cut.document;

import org.jspecify.annotations.NullMarked;
