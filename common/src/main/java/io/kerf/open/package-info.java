/**
 * Turns a slice of a file into plain bytes: file systems, codecs and archives.
 */
@NullMarked
package io.kerf.open;

import org.jspecify.annotations.NullMarked;
