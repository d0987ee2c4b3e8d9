/**
 * Bytes as text: what a charset's characters look like, conversion to UTF-8, and searching a word at a time.
 */
@NullMarked
package io.kerf.text;

import org.jspecify.annotations.NullMarked;
