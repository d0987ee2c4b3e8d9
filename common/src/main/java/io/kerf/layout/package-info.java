/**
 * Where the fields of a fixed-width record lie. Widths, positions, layout tables and copybooks all become one {@link
 * io.kerf.layout.Layout}, which serves reading and writing. Nothing here opens a file.
 */
@NullMarked
package io.kerf.layout;

import org.jspecify.annotations.NullMarked;
